import { type Figure, NUMBER, percentile } from "./figure.ts";
import { inBrowser } from "./survey/browser.ts";
import { COMMAND_PROBES } from "./survey/commands.ts";
import { recordRuns } from "./survey/recorded_runs.ts";
import { requestProbes } from "./survey/requests.ts";
import { type Probe, SeededSite } from "./survey/seeded_site.ts";

const SCALE = 10;
const MAX_SAMPLES = 21;
/** No probe starts another round after this long, so the slowest have only one sample. */
const PROBE_MS = 800;
/** Room for noise and colder caches. */
const SLACK = 2;

/**
 * Everything that the server does, at a usual size and at ten times that. BENCH_ONLY is a pattern
 * for the names to time.
 */
export async function* survey(): AsyncIterable<Figure> {
  const recordings = recordRuns();
  await using usual = await SeededSite.open(recordings, 1);
  await using large = await SeededSite.open(recordings, SCALE);
  const wanted = new RegExp(Deno.env.get("BENCH_ONLY") ?? "");
  for (const probe of [...requestProbes(recordings), ...COMMAND_PROBES]) {
    if (!wanted.test(probe.name)) continue;
    yield await compare(probe, [usual, large]);
  }
  // Nothing that it times in a browser depends on the database.
  if (!Deno.env.get("BENCH_POSTGRES") && wanted.test("browser")) yield* inBrowser(large);
}

/** The sites take turns, so that a busy spell slows them alike. */
async function compare(probe: Probe, sites: SeededSite[]): Promise<Figure> {
  const timesMs = sites.map((): number[] => []);
  const deadline = performance.now() + PROBE_MS;
  for (let round = 0; round < MAX_SAMPLES && performance.now() < deadline; round++) {
    for (const [index, seeded] of sites.entries()) timesMs[index].push(await probe.sample(seeded));
  }
  const [usual, large] = timesMs.map((samples) => percentile(samples, 50));
  const name = `${probe.name.trim()} (${NUMBER.format(usual)} → ${NUMBER.format(large)} ms)`;
  if (probe.atMostMs) return { name, value: large, unit: "ms", goal: { atMost: probe.atMostMs } };
  const atMost = probe.grows ? SCALE * SLACK : SLACK;
  return { name, value: large / usual, unit: "×", goal: { atMost } };
}
