import type { Bot } from "@/core/bot.ts";
import { AXES, BLACK, coordinates, stepFrom, stonesOf } from "./rules/board.ts";
import type { GauntletState } from "./rules/gauntlet.ts";

/** What five points in a row are worth, by the stones of one colour in them. */
const WORTH = { own: [1, 12, 150, 2000, 1e6], theirs: [0, 10, 110, 1400, 1e5] };

/**
 * Plays where the most rows of five are still to be made or stopped. It is no part of the engine,
 * so the golden run does not change when that does.
 */
export function rowCounter(): Bot<GauntletState> {
  return (state) => {
    const stones = stonesOf(state);
    const worths = [...stones].map((stone, point) =>
      stone ? -1 : worthOf(stones, state.size, point)
    );
    return coordinates(worths.indexOf(Math.max(...worths)), state.size);
  };
}

function worthOf(stones: Uint8Array, size: number, point: number): number {
  let worth = 0;
  for (const [dx, dy] of AXES) {
    for (let start = -4; start <= 0; start++) {
      const row = [0, 1, 2, 3, 4].map((step) =>
        stones[stepFrom(point, dx, dy, start + step, size)]
      );
      if (row.some((stone) => stone === undefined)) continue;
      const own = row.filter((stone) => stone === BLACK).length;
      const theirs = row.filter(Boolean).length - own;
      if (theirs === 0) worth += WORTH.own[own];
      else if (own === 0) worth += WORTH.theirs[theirs];
    }
  }
  return worth;
}
