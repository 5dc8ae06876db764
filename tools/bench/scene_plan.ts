import { Timestep } from "@/client/canvas/loop.ts";
import type { Input, Mode, Move } from "@/core/mode.ts";
import { advance, outcomeOf, type Progress, unpack } from "@/core/run.ts";
import { findMode } from "@/server/games.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import type { Client } from "@/tests/support/client.ts";
import { FRAME_MS, type Gestures } from "./frame_timer.ts";
import type { GameScene } from "./scenes.ts";

/** The server picks each seed, and a bot does not survive them all. */
const ATTEMPTS = 200;

/** A board that has just been uncovered takes no press at first. */
const FIRST_TURN_MS = 700;

/** A saved run, and what the player does in each frame that follows. */
export interface ScenePlan {
  client: Client;
  run: string;
  gestures: Gestures;
  /** How many the run has taken by the end. */
  steps: number;
}

export type StopCondition = (state: unknown, frames: number) => boolean;

/** Has a bot save at the beginning of `scene`, then works out its play from there until `cut`. */
export async function planScene(
  site: TestArcade,
  scene: GameScene,
  cut: StopCondition,
  { racing = false } = {},
): Promise<ScenePlan> {
  const { rules } = findMode(scene.game, scene.mode);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const client = site.client();
    const save = await client.start(scene.game, scene.mode, { options: scene.options });
    const { progress } = await client.play(save, scene.move, ({ state }) => scene.begins(state));
    const moves: Move[] = [];
    const gestures = gesturesUntil(cut, scene, rules, progress, moves);
    if (!gestures) continue;
    if (racing) await addRival(client, save.run, rules, moves);
    return { client, run: save.run, gestures, steps: progress.steps };
  }
  throw new Error(`The bot did not get through ${scene.title} in ${ATTEMPTS} runs.`);
}

/** Makes `run` a race against one that plays the same, so that the ghost is as busy as the player. */
async function addRival(
  client: Client,
  run: string,
  rules: Mode,
  movesToCome: Move[],
): Promise<void> {
  const { site } = client;
  const { game, mode, options, seed, inputs } = await client.get(`/api/runs/${run}?include=inputs`);
  const moves: Move[] = inputs.flatMap((input: Input) => {
    const { move, steps } = unpack(rules, input);
    return Array(steps).fill(move);
  }).concat(movesToCome);
  const [rival, { newSeed }] = [site.client(), site.arcade];
  site.arcade.newSeed = () => seed;
  const save = await rival.start(game, mode, { options });
  site.arcade.newSeed = newSeed;
  let step = 0;
  await rival.play(save, () => moves[Math.min(step++, moves.length - 1)]);
  await site.arcade.db.updateTable("runs").set({ rivalId: save.run }).where("id", "=", run)
    .execute();
}

/** Null if the run ends first. Adds each step's move to `moves`. */
function gesturesUntil(
  cut: StopCondition,
  scene: GameScene,
  rules: Mode,
  progress: Progress,
  moves: Move[],
): Gestures | null {
  const timestep = new Timestep();
  const gestures: Gestures = scene.turn ? rest(FIRST_TURN_MS) : [];
  const step = (move: Move): unknown[] => {
    moves.push(move);
    return advance(rules, progress, move);
  };
  while (!outcomeOf(rules, progress)) {
    if (cut(progress.state, gestures.length)) return gestures;
    const move = scene.move(progress.state);
    if (scene.turn) {
      const before = structuredClone(progress.state);
      for (const part of scene.turn(before, move, step(move))) {
        gestures.push(...typeof part === "number" ? rest(part) : [part]);
      }
      continue;
    }
    gestures.push(scene.gesture?.(move) ?? null);
    timestep.run(FRAME_MS, () => rules.stepMs?.(progress.state) ?? FRAME_MS, () => {
      if (outcomeOf(rules, progress)) return false;
      step(move);
      return true;
    });
  }
  return null;
}

function rest(ms: number): Gestures {
  return Array(Math.ceil(ms / FRAME_MS)).fill(null);
}
