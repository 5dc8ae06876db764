import type { Mode } from "@/core/mode.ts";
import { applyInputs, type Progress, startRun } from "@/core/run.ts";
import { findMode } from "@/server/games.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { numberedSeed, playWithBot } from "@/tests/support/bot_runs.ts";
import { type Answer, Client } from "@/tests/support/client.ts";
import type { Figure } from "./figure.ts";
import { type GameScene, SCENES } from "./scenes.ts";

const RUNS = 20;
/** A bot can linger for hours on an empty field, which would flatter the figures. */
const LONGEST_RUN_MS = 120_000;

/** How many times faster than real time the server applies a bot's play. */
export async function* apply(): AsyncIterable<Figure> {
  for (const scene of SCENES) {
    const { rules } = findMode(scene.game, scene.mode);
    if (!rules.stepMs) continue;
    const name = `${scene.game}/${scene.mode}`;
    const target = { unit: "×", goal: { atLeast: scene.goals?.timesRealTime ?? 2000 } };
    yield { name: `${name}, the rules alone`, value: speedOfRules(rules, scene), ...target };
    const value = await speedOfSaves(scene);
    yield { name: `${name}, POST /api/save of up to a minute`, value, ...target };
  }
}

function longEnough({ playMs }: Progress): boolean {
  return playMs >= LONGEST_RUN_MS;
}

function speedOfRules(rules: Mode, scene: GameScene): number {
  let playMs = 0;
  let spentMs = 0;
  for (let run = 0; run < RUNS; run++) {
    const start = (): Progress => startRun(rules, numberedSeed(run), scene.options ?? {});
    const { inputs } = playWithBot(rules, start(), scene.move, longEnough);
    const progress = start();
    const began = performance.now();
    applyInputs(rules, progress, inputs);
    spentMs += performance.now() - began;
    playMs += progress.playMs;
  }
  return playMs / spentMs;
}

/** Covers routing, validation, the rules and SQLite, and each run's start and end, but no socket. */
async function speedOfSaves(scene: GameScene): Promise<number> {
  await using site = await TestArcade.open({ RATE_LIMIT: "off" });
  let playMs = 0;
  let spentMs = 0;
  for (let run = 0; run < RUNS; run++) {
    const client = new TimedClient(site);
    const save = await client.start(scene.game, scene.mode, { options: scene.options });
    const { progress } = await client.play(save, scene.move, longEnough);
    playMs += progress.playMs;
    spentMs += client.waitedMs;
  }
  return playMs / spentMs;
}

/** Times its calls, which leaves the bot's thinking out. */
class TimedClient extends Client {
  waitedMs = 0;

  override async call(method: string, path: string, body?: unknown): Promise<Answer> {
    const began = performance.now();
    const answer = await super.call(method, path, body);
    this.waitedMs += performance.now() - began;
    return answer;
  }
}
