import assert from "node:assert/strict";
import { BLACK, coordinates, WHITE } from "@/game/gomoku/rules/board.ts";
import { computer, computersSeat, lastMove, UNDO } from "@/game/gomoku/rules/friendly.ts";
import { online } from "@/game/gomoku/rules/online.ts";
import { forbiddenPoints, foulAt } from "@/game/gomoku/rules/renju.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { ADD_TWO, TAKE_BLACK, TAKE_WHITE } from "@/game/gomoku/rules/swap2.ts";
import { findMode, findVersus, resolveOptions } from "@/server/games.ts";
import { numberedSeed } from "../support/bot_runs.ts";

const row = (y: number, ...xs: number[]) => xs.map((x) => [x, y]);
/** Far apart, so that they never matter. */
const IDLE = [...row(14, 0, 2, 4, 6, 8, 10, 12, 14), ...row(12, 1, 5, 9, 13)];
const SWAP2 = { opening: "swap2" };

function play(moves: (readonly number[])[], options = {}) {
  const state = online.start(numberedSeed(1), options);
  for (const move of moves) online.step(state, move);
  return state;
}

function pointsOf(rows: string[], mark: string) {
  return rows.flatMap((line, y) => [...line].flatMap((at, x) => at === mark ? [y * 15 + x] : []));
}

/** The board's top left corner under Renju, with Black (X) to move on the star. */
function drawn(...rows: string[]) {
  const white = [...pointsOf(rows, "O"), ...IDLE.map(([x, y]) => y * 15 + x)];
  const moves = pointsOf(rows, "X").flatMap((point, index) => [point, white[index]]);
  const state = play([], { rule: "renju" });
  return { state: { ...state, moves }, star: pointsOf(rows, "*")[0] };
}

function foulOf(...rows: string[]) {
  const { state, star } = drawn(...rows);
  return foulAt(state, star);
}

Deno.test("five wins under every rule, and six only where the rule says so", () => {
  const five = row(3, 1, 2, 3, 4, 5);
  const six = row(3, 1, 2, 3, 5, 6, 4);
  const byBlack = (line: number[][]) => line.flatMap((stone, at) => [stone, IDLE[at]]).slice(0, -1);
  const byWhite = (line: number[][]) => line.flatMap((stone, at) => [IDLE[at], stone]);
  for (const rule of ["freestyle", "standard", "renju"]) {
    assert.deepEqual(online.result(play(byBlack(five), { rule })), { winner: 0 });
    assert.deepEqual(online.result(play(byWhite(five), { rule })), { winner: 1 });
    const expected = rule === "standard" ? null : { winner: 1 };
    assert.deepEqual(online.result(play(byWhite(six), { rule })), expected);
  }
  assert.deepEqual(online.result(play(byBlack(six))), { winner: 0 });
  assert.equal(online.result(play(byBlack(six), { rule: "standard" })), null);
  assert.throws(() => play(byBlack(six), { rule: "renju" }), /may not make six or more/);
  assert.throws(() => play([...byBlack(five), [9, 9]]), /decided/);
});

Deno.test("Renju is refused on the large board, in every mode that has it", () => {
  for (const mode of [findVersus("gomoku", "online"), findMode("gomoku", "computer")]) {
    assert.throws(
      () => resolveOptions(mode, { rule: "renju", size: 19 }),
      /only with the 15 × 15 board/,
    );
    assert.equal(resolveOptions(mode, { rule: "standard", size: 19 }).size, 19);
  }
});

Deno.test("Renju forbids an overline, two fours and two open threes, unless they make five", () => {
  assert.equal(foulOf("XXX*XX"), "overline");
  assert.equal(foulOf("*XXX", "X", "X", "X"), "double-four");
  assert.equal(foulOf("X.X*X.X"), "double-four");
  assert.equal(foulOf("", "", "..*XX", "..X", "..X"), "double-three");
  assert.equal(foulOf("", "", "..*X.X", "", "..X", "..X"), "double-three");
  assert.equal(foulOf("*XXXX", "X", "X", "X", "X", "X"), null);
});

Deno.test("Renju allows one four, a four with a three, and threes that are not open", () => {
  assert.equal(foulOf(".X*XX."), null);
  assert.equal(foulOf("", "", "..*XXX", "..X", "..X"), null);
  assert.equal(foulOf("", "", ".O*XX", "..X", "..X"), null);
  assert.equal(foulOf("", "", "O.*XX.O", "..X", "..X"), null);
  // One end of the row's four would make six.
  assert.equal(foulOf("", "", "O.*XX..X", "..X", "..X"), null);
});

Deno.test("a three does not count if only a forbidden point makes it an open four", () => {
  const rows = ["....X", "....X", "..*X.X", "..X.X", "..X.X", "....X"];
  assert.equal(foulOf("", "", "..*X.X", "..X", "..X"), "double-three");
  assert.equal(foulOf(...rows), null);
});

Deno.test("a forbidden point is refused in play, loses in a record, and is free to White", () => {
  const { state, star } = drawn("", "", "..*XX", "..X", "..X");
  const before = structuredClone(state);
  assert.deepEqual(forbiddenPoints(state), [star]);
  assert.throws(() => online.step(state, coordinates(star, 15)), /two open threes/);
  assert.deepEqual(state, before);
  assert.equal(resultOf({ ...state, moves: [...state.moves, star] })?.winner, WHITE);
  online.step(state, [10, 0]);
  assert.deepEqual(forbiddenPoints(state), []);
  online.step(state, coordinates(star, 15));
});

Deno.test("with only a forbidden point left, White wins if it makes five, or else it is a draw", () => {
  function lastPointBelow(column: string) {
    const filler = (y: number) => "XXOO".repeat(5).slice(y % 2 * 2).slice(0, 15);
    const rows = Array.from({ length: 15 }, (_, y) => filler(y));
    rows[0] = "XXX*XXO" + rows[0].slice(7);
    [...column].forEach((mark, y) => rows[y + 1] = [...rows[y + 1]].with(3, mark).join(""));
    const stones = [...pointsOf(rows, "X"), ...pointsOf(rows, "O").reverse()];
    const moves = stones.slice(0, 112).flatMap((point, index) => [point, stones[112 + index]]);
    return resultOf({ size: 15, rule: "renju", moves });
  }
  assert.deepEqual(lastPointBelow("OOOO"), { winner: WHITE, line: null });
  assert.deepEqual(lastPointBelow("OOOX"), { winner: null, line: null });
});

Deno.test("each branch of Swap2 gives the turns and the colours to the right seats", () => {
  const three = row(7, 5, 6, 7);
  const two = [ADD_TWO, ...row(8, 5, 6)];
  const branches = [
    { moves: [...three, TAKE_BLACK], turns: "0001" + "01", sides: ["White", "Black"] },
    { moves: [...three, TAKE_WHITE], turns: "0001" + "10", sides: ["Black", "White"] },
    { moves: [...three, ...two, TAKE_BLACK], turns: "0001110" + "10", sides: ["Black", "White"] },
    { moves: [...three, ...two, TAKE_WHITE], turns: "0001110" + "01", sides: ["White", "Black"] },
  ];
  for (const { moves, turns, sides } of branches) {
    const state = play([], SWAP2);
    const seats = [...moves, [0, 0], [1, 1]].map((move, index) => {
      assert.equal(online.sideOf(state, 0) === "", index < moves.length);
      const seat = online.toMove(state);
      online.step(state, move);
      return seat;
    });
    assert.equal(seats.join(""), turns);
    assert.deepEqual([online.sideOf(state, 0), online.sideOf(state, 1)], sides);
  }
});

Deno.test("the winner is the seat that took the winning colour", () => {
  const rest = row(7, 2, 3, 4).flatMap((stone, index) => [IDLE[index + 1], stone]);
  const state = play([[0, 7], IDLE[0], [1, 7], TAKE_BLACK, ...rest], SWAP2);
  assert.equal(state.result?.winner, BLACK);
  assert.deepEqual(online.result(state), { winner: 1 });
  assert.equal(online.summary(state), "Freestyle, 15 × 15: Black wins");
});

Deno.test("a choice is refused where a stone is due, and the other way round", () => {
  const three = row(7, 5, 6, 7);
  const five = [...three, ADD_TWO, ...row(8, 5, 6)];
  assert.throws(() => play([TAKE_BLACK]), /a move is \[x, y\]/);
  assert.throws(() => play([TAKE_BLACK], SWAP2), /a move is \[x, y\]/);
  assert.throws(() => play([...three, ADD_TWO, TAKE_WHITE], SWAP2), /a move is \[x, y\]/);
  assert.throws(() => play([...three, [1, 1]], SWAP2), /add two stones with \[3\]/);
  for (const move of [ADD_TWO, [], [0], [2, 2]]) {
    assert.throws(() => play([...five, move], SWAP2), /White with \[2\]$/);
  }
});

Deno.test("against the computer, each step of Swap2 can be taken back, and it keeps its seat", () => {
  const [three, two] = [row(7, 5, 6, 7), [ADD_TWO, ...row(8, 5, 6)]];
  for (const opening of [three, [...three, ...two]]) {
    for (const choice of [TAKE_BLACK, TAKE_WHITE]) {
      const moves = [...opening, choice, [0, 0]];
      const state = computer.start(numberedSeed(1), { ...SWAP2, side: "black" });
      const before = moves.map((move) => {
        const copy = structuredClone(state);
        computer.step(state, move);
        assert.deepEqual([lastMove(state), computersSeat(state)], [move, 1]);
        return copy;
      });
      const takesBlack = (choice === TAKE_BLACK) === (opening === three);
      assert.equal(state.computer?.colour, takesBlack ? BLACK : WHITE);
      for (const earlier of before.reverse()) {
        computer.step(state, UNDO);
        assert.deepEqual(state, earlier);
      }
    }
  }
});
