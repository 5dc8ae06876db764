import { Timestep } from "@/client/canvas/loop.ts";
import type { Mode } from "@/core/mode.ts";
import { advance, outcomeOf, type Progress } from "@/core/run.ts";
import type { Gesture } from "@/core/scene.ts";
import { findMode } from "@/server/games.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import type { GameScene } from "./scenes.ts";

/** About 60 frames a second. A whole number keeps the rehearsal and the browser in step. */
export const FRAME_MS = 17;

/** The server picks each seed, and a bot does not survive them all. */
const ATTEMPTS = 200;

const AT_REST: Gesture = { x: -1000, y: -1000, pressed: false };

/** A saved run, and what the player does in each frame that follows. */
export interface ScenePlan {
  token: string;
  gestures: Gesture[];
}

export type StopCondition = (state: unknown, frames: number) => boolean;

/** Has a bot save at the beginning of `scene`, then works out its play from there until `cut`. */
export async function planScene(
  site: TestArcade,
  scene: GameScene,
  cut: StopCondition,
): Promise<ScenePlan> {
  const { rules } = findMode(scene.game, scene.mode);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const client = site.client();
    const save = await client.start(scene.game, scene.mode, { options: scene.options });
    const { progress } = await client.play(save, scene.move, ({ state }) => scene.begins(state));
    const gestures = gesturesUntil(cut, scene, rules, progress);
    if (gestures && client.token) return { token: client.token, gestures };
  }
  throw new Error(`The bot did not get through ${scene.title} in ${ATTEMPTS} runs.`);
}

/** Null if the run ends first. */
function gesturesUntil(
  cut: StopCondition,
  scene: GameScene,
  rules: Mode,
  progress: Progress,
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
      return true;
    });
  }
  return null;
}
