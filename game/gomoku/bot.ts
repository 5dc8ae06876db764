import type { Bot } from "@/core/bot.ts";
import { shortestWin } from "./puzzle_solver.ts";
import { AXES, BLACK, coordinates, type Position, stepFrom, stonesOf } from "./rules/board.ts";
import { CLOSE, type FriendlyState } from "./rules/friendly.ts";
import type { GameState } from "./rules/game.ts";
import type { PuzzlesState } from "./rules/puzzles.ts";
import { foulAt } from "./rules/renju.ts";
import { swap2Choices } from "./rules/swap2.ts";

/** What five points in a row are worth, by the stones of one colour in them. */
const WORTH = { own: [1, 12, 150, 2000, 1e6], theirs: [0, 10, 110, 1400, 1e5] };

/**
 * Plays where the most rows of five are still to be made or stopped. It is no part of the engine,
 * so tests do not change when that does.
 */
export function rowCounter(): Bot<Position> {
  return (state) => {
    const stones = stonesOf(state);
    const worths = [...stones].map((stone, point) =>
      stone || foulAt(state, point) ? -1 : worthOf(stones, state.size, point)
    );
    return coordinates(worths.indexOf(Math.max(...worths)), state.size);
  };
}

/** Plays both colours, takes its tenth stone back once, and closes the game when it is decided. */
export function friendlyPlayer(): Bot<FriendlyState> {
  const place = onlinePlayer();
  let tookBack = false;
  return (state) => {
    if (state.result) return CLOSE;
    if (tookBack || state.moves.length < 10) return place(state);
    tookBack = true;
    return [];
  };
}

/** Plays both seats, and takes Swap2 through all its stages. */
export function onlinePlayer(): Bot<GameState> {
  const place = rowCounter();
  return (state) => swap2Choices(state).at(-1) ?? place(state);
}

/** Takes the shortest way in every puzzle. */
export function puzzleSolver(): Bot<PuzzlesState> {
  return (state) => {
    const [point] = shortestWin(stonesOf(state), state.puzzles[state.round - 1].length) ?? [];
    return coordinates(point, state.size);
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
