import type { Bot } from "@/core/bot.ts";
import { clamp } from "@/core/geometry.ts";
import { randomInt, seedRandom } from "@/core/random.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import { AIRSPACE } from "@/game/aircraft/rules/arcade/ship.ts";
import type { ArcadeState } from "@/game/aircraft/rules/arcade/state.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import { type RecordedRun, recordRun } from "./recorded_run.ts";

/** Each tick the hand is drawn to its goal, slowed, and shaken by up to `tremor` field units. */
const HAND = { pull: 0.08, drag: 0.4, tremor: 3 };

/** Whole runs with a mouse that never rests, so that nearly every tick is an input of its own. */
export function recordWithMouse(): { name: string; recorded: RecordedRun }[] {
  return ["aircraft/arcade", "aircraft/blitz"].map((id) => {
    const bot = byHand(pilot(SKILLS.middling));
    return { name: `${id}, by mouse`, recorded: recordRun(id, () => bot) };
  });
}

function byHand(bot: Bot<ArcadeState>): Bot<ArcadeState> {
  const random = seedRandom(numberedSeed(1));
  const [followX, followY] = (["x", "y"] as const).map((axis) => {
    const [min, max] = [AIRSPACE.min[axis], AIRSPACE.max[axis]];
    let [place, speed] = [min, 0];
    return (goal: number): number => {
      const shake = randomInt(random, -HAND.tremor, HAND.tremor);
      speed += (goal - place) * HAND.pull - speed * HAND.drag + shake;
      return Math.round(place = clamp(place + speed, min, max));
    };
  });
  return (state) => {
    const [y, buttons, x] = bot(state);
    return [followY(y), buttons, followX(x)];
  };
}
