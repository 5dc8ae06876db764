import { Timestep } from "@/client/canvas/loop.ts";
import type { Input, Mode, Move } from "@/core/mode.ts";
import { advance, outcomeOf, type Progress, unpack } from "@/core/run.ts";
import type { Gesture } from "@/core/scene.ts";
import { findMode } from "@/server/games.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import type { Client } from "@/tests/support/client.ts";
import type { GameScene } from "./scenes.ts";

/** About 60 frames a second. A whole number keeps the rehearsal and the browser in step. */
export const FRAME_MS = 17;

/** The server picks each seed, and a bot does not survive them all. */
const ATTEMPTS = 200;

const AT_REST: Gesture = { x: -1000, y: -1000, pressed: false };

/** A saved run, and what the player does in each frame that follows. */
export interface ScenePlan {
  token: string;
  run: string;
  gestures: Gesture[];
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
    if (!gestures || !client.token) continue;
    if (racing) await addRival(client, save.run, rules, moves);
    return { token: client.token, run: save.run, gestures };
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
): Gesture[] | null {
  const timestep = new Timestep();
  const gestures: Gesture[] = [];
  while (!outcomeOf(rules, progress)) {
    if (cut(progress.state, gestures.length)) return gestures;
    if (!scene.gesture) {
      gestures.push(AT_REST);
      continue;
    }
    const move = scene.move(progress.state);
    gestures.push(scene.gesture(move));
    timestep.run(FRAME_MS, () => rules.stepMs?.(progress.state) ?? FRAME_MS, () => {
      if (outcomeOf(rules, progress)) return false;
      advance(rules, progress, move);
      moves.push(move);
      return true;
    });
  }
  return null;
}
