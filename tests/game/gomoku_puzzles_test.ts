import assert from "node:assert/strict";
import { IllegalMove } from "@/core/mode.ts";
import { puzzleSolver } from "@/game/gomoku/bot.ts";
import { shortestWin } from "@/game/gomoku/puzzle_solver.ts";
import { coordinates, stonesOf } from "@/game/gomoku/rules/board.ts";
import { PUZZLE_BANK } from "@/game/gomoku/rules/puzzle_bank.ts";
import { decodeStones, encodeStones } from "@/game/gomoku/rules/puzzle_codes.ts";
import {
  GIVE_UP,
  hasFour,
  positionOf,
  puzzles,
  START_OVER,
  stonesPlaced,
} from "@/game/gomoku/rules/puzzles.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";
import { points } from "../support/gomoku.ts";

/** A run whose first puzzle is this one. */
function puzzleOf(black: string, white: string, length: number) {
  const state = puzzles.start(numberedSeed(1), {});
  state.puzzles[0] = { black: points(black), white: points(white), length };
  Object.assign(state, positionOf(state.puzzles[0]));
  const play = (names: string) =>
    points(names).flatMap((point) => puzzles.step(state, coordinates(point, 15)));
  return { state, play };
}

/** H8 makes a four and an open three. The bottom row holds a four that leads nowhere. */
const FOUR_THREE = ["E8 F8 G8 H9 H10 A1 B1 C1", "D8 O1 O3 O5 O7 O9 O11 O13", 3] as const;

Deno.test("each of the bank's thousand puzzles is won by fours in its length, and no sooner", () => {
  const codes = PUZZLE_BANK.flatMap(({ codes }) => codes);
  assert.ok(new Set(codes).size >= 1000);
  assert.deepEqual(PUZZLE_BANK.map(({ length }) => length), [3, 4, 5, 6, 7]);
  for (const { length, codes } of PUZZLE_BANK) {
    for (const code of codes) {
      const stones = decodeStones(code);
      assert.equal(encodeStones(stones), code);
      const position = positionOf(stones);
      const win = shortestWin(stonesOf(position), length) ?? [];
      assert.equal(win.length, length, code);
      // The rules of an ordinary game agree.
      const state = { ...puzzles.start(numberedSeed(1), {}), ...position };
      state.puzzles[0] = { ...stones, length };
      const last = win.flatMap((point) => puzzles.step(state, coordinates(point, 15))).at(-1);
      assert.equal(last?.type === "roundWon" && resultOf(last.board)?.winner, 1, code);
    }
  }
});

Deno.test("the seed picks and mirrors the five, and the shortest ways score 1,000", () => {
  const firsts = new Set<string>();
  for (let seed = 0; seed < 10; seed++) {
    const { progress: { state }, outcome } = playRun(puzzles, numberedSeed(seed), puzzleSolver());
    assert.deepEqual([outcome, state.score, puzzles.summary(state)], [
      "won",
      1000,
      "5 of 5 solved",
    ]);
    firsts.add(encodeStones(state.puzzles[0]));
  }
  assert.equal(firsts.size, 10);
  assert.ok([...firsts].some((code) => !PUZZLE_BANK[0].codes.includes(code)));
});

Deno.test("any winning line counts, less its mistakes and its extra stones", () => {
  const direct = puzzleOf(...FOUR_THREE);
  direct.play("H8 H11 H7");
  assert.deepEqual([direct.state.points, direct.state.round], [[100], 2]);

  const { state, play } = puzzleOf(...FOUR_THREE);
  assert.deepEqual(play("K3").map(({ type }) => type), ["missed"]);
  assert.equal(stonesPlaced(state), 0);
  play("D1 H8 H11 H7");
  assert.deepEqual(state.points, [100 - 15 - 5]);
});

Deno.test("a four that leaves White a five is a mistake", () => {
  const { state, play } = puzzleOf("A1 B1 C1 A8 B8 C8 E6", "E2 E3 E4 O9 O11 O13 O15", 3);
  play("D1");
  assert.deepEqual([play("D8")[0].type, hasFour(state)], ["missed", false]);
  puzzles.step(state, START_OVER);
  assert.deepEqual([stonesPlaced(state), state.mistakes, hasFour(state)], [0, 2, true]);
  assert.throws(() => puzzles.step(state, START_OVER), IllegalMove);
});

Deno.test("five mistakes or a skip lose a puzzle, and a run that solves none is unranked", () => {
  const { state, play } = puzzleOf(...FOUR_THREE);
  play("K3 K3 K3 K3 K3");
  assert.deepEqual([state.points, state.round, state.mistakes], [[0], 2, 0]);
  while (!puzzles.outcome(state)) puzzles.step(state, GIVE_UP);
  assert.deepEqual([puzzles.outcome(state), puzzles.ranked?.(state)], ["lost", false]);
});
