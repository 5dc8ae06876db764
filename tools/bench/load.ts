import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { percentile } from "./figure.ts";

const SCRIPT = fileURLToPath(new URL("wrk.lua", import.meta.url));
const ROUNDS = 5;

export const ROUND_SECONDS = 1;

/** Measures something for one round, and returns how often it happened each second. */
export type Trial = () => Promise<number> | number;

/**
 * Each trial's median rate, after a round in which its code is compiled. They take turns, so that
 * a busy spell slows them all alike.
 */
export async function interleave<Name extends string>(
  trials: Record<Name, Trial>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Trial>(trials)
    .map(([name, trial]) => ({ name, trial, rates: [] as number[] }));
  for (const { trial } of runs) await trial();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { trial, rates } of runs) rates.push(await trial());
  }
  const medians = runs.map(({ name, rates }) => [name, percentile(rates, 50)]);
  return Object.fromEntries(medians);
}

/** Sends `requests` (see wrk.lua) over and over for one round. Throws if any is refused. */
export async function load(
  origin: string,
  requests: string[],
  connections: number,
): Promise<{ answered: number; perSecond: number }> {
  const wrk = spawnWrk([`-c${connections}`, `-d${ROUND_SECONDS}`, origin, "--", "/dev/stdin"]);
  const [{ stdout }] = await Promise.all([
    wrk.output(),
    new Blob([requests.join("\n")]).stream().pipeTo(wrk.stdin),
  ]);
  const report = new TextDecoder().decode(stdout);
  const { answered, failed, microseconds } = JSON.parse(report.slice(report.lastIndexOf("{")));
  assert.equal(failed, 0, `${failed} requests such as ${requests[0].split(" ")[0]} failed.`);
  return { answered, perSecond: answered / microseconds * 1e6 };
}

/** Two rates, for a figure's name. */
export function describeRatio(rate: number, other: number): string {
  return `(${Math.round(rate)} : ${Math.round(other)}/s)`;
}

function spawnWrk(args: string[]): Deno.ChildProcess {
  try {
    return new Deno.Command("wrk", {
      args: ["-t1", "-s", SCRIPT, ...args],
      stdin: "piped",
      stdout: "piped",
    }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    console.error("This benchmark needs wrk. Install it with `apt install wrk`.");
    Deno.exit(2);
  }
}
