import assert from "node:assert/strict";
import { IllegalMove, type Mode } from "@/core/mode.ts";
import { seedRandom } from "@/core/random.ts";
import { startRun } from "@/core/run.ts";
import { rowCounter } from "@/game/gomoku/bot.ts";
import { BLACK, coordinates, stonesOf, WHITE } from "@/game/gomoku/rules/board.ts";
import { CLOSE, computer, local, UNDO } from "@/game/gomoku/rules/friendly.ts";
import { dealHandicap, gauntlet, pointsFor } from "@/game/gomoku/rules/gauntlet.ts";
import { noviceMove, weightOf } from "@/game/gomoku/rules/novice.ts";
import { numberedSeed, playWithBot } from "../support/bot_runs.ts";

type Points = number[][];

const random = (seed = 1) => seedRandom(numberedSeed(seed));
const row = (y: number, ...xs: number[]): Points => xs.map((x) => [x, y]);
/** Far apart, so that they never matter. */
const IDLE = row(14, 0, 2, 4, 6, 8, 10);

function play<State>(mode: Mode<State>, moves: Points, options = {}) {
  const state = mode.start(numberedSeed(1), options);
  for (const move of moves) mode.step(state, move);
  return state;
}

/** Black's and White's stones, played in turn until Black has none left. */
function inTurn(black: Points, white: Points = IDLE): Points {
  return black.flatMap((stone, index) => [stone, white[index]]).slice(0, -1);
}

Deno.test("five or more in a row wins, in each of the four directions and on both boards", () => {
  const steps = [0, 1, 2, 3, 4];
  const lines = [
    row(0, 0, 1, 2, 3, 4),
    row(5, 1, 2, 3, 5, 6, 4),
    steps.map((step) => [14, step]),
    steps.map((step) => [step, step]),
    steps.map((step) => [4 - step, 7 + step]),
  ];
  for (const size of [15, 19]) {
    for (const line of lines) {
      assert.equal(play(local, inTurn(line.slice(0, -1)), { size }).result, null);
      assert.equal(play(local, inTurn(line), { size }).result?.winner, BLACK);
    }
  }
});

Deno.test("a row does not wrap round the edge", () => {
  assert.equal(play(local, inTurn([...row(0, 12, 13, 14), ...row(1, 0, 1)])).result, null);
});

Deno.test("a full board is a draw", () => {
  const points = Array.from({ length: 225 }, (_, point) => coordinates(point, 15));
  const isBlack = ([x, y]: number[]) => (x + 2 * y) % 4 < 2;
  const state = play(local, inTurn(points.filter(isBlack), points.filter((at) => !isBlack(at))));
  assert.deepEqual([state.moves.length, state.result], [225, { winner: null, line: null }]);
  local.step(state, CLOSE);
  assert.equal(local.outcome(state), "drawn");
});

Deno.test("a taken point, one off the board, and a stone after the end are illegal", () => {
  const won = inTurn(row(0, 0, 1, 2, 3, 4));
  for (const moves of [[[7, 7], [7, 7]], [[15, 0]], [UNDO], [CLOSE], [...won, [9, 9]]]) {
    assert.throws(() => play(local, moves), IllegalMove);
  }
  assert.deepEqual(play(local, [[18, 18]], { size: 19 }).moves, [360]);
});

Deno.test("a five leaves the run open, to be undone, until it is closed", () => {
  const won = inTurn(row(0, 0, 1, 2, 3, 4));
  assert.equal(computer.outcome(play(computer, won)), null);
  assert.equal(play(computer, [...won, UNDO]).result, null);
  assert.equal(computer.outcome(play(computer, [...won, CLOSE])), "won");
  assert.equal(computer.outcome(play(computer, [...won, CLOSE], { side: "white" })), "lost");
});

Deno.test("a stone that was taken back counts for nothing", () => {
  const state = play(local, [[2, 0], UNDO, ...inTurn(row(0, 0, 1, 3, 4, 5))]);
  assert.equal(state.result, null);
  assert.deepEqual(play(local, [[7, 7], [8, 8], UNDO, UNDO]), play(local, []));
});

Deno.test("the weight player adds up the given weights, with the edge as the other colour", () => {
  const weight = (line: string) => {
    const stones = new Uint8Array(225);
    [...line].forEach((mark, x) => stones[105 + x] = ".xo".indexOf(mark === "?" ? "." : mark));
    return weightOf(stones, 15, 105 + line.indexOf("?"));
  };
  assert.deepEqual(["?x", "?oo", "?xxx", "?oooo"].map(weight), [20, 40, 200, 6000]);
  const closed = ["?xo", "?oox", "?xxxo", "?xxxxo", "?xxxxxo", "?xxxxxxo"];
  assert.deepEqual(closed.map(weight), [2, 20, 40, 4000, 8000, 9000]);
  assert.deepEqual(["xxx?", ".xx?ooo", "?.xx"].map(weight), [40, 240, 0]);
});

Deno.test("Novice plays the highest weight, but first takes a five, and then blocks one", () => {
  const reply = (black: Points, white?: Points) =>
    `${coordinates(noviceMove(play(local, inTurn(black, white)), random()), 15)}`;
  assert.match(reply(row(7, 5, 6, 7)), /^[48],7$/);
  assert.equal(reply([...row(0, 3, 4, 6, 7), [0, 9]], [...row(9, 5, 6, 7), [12, 12]]), "5,0");
  assert.equal(reply([...row(7, 5, 6, 7, 8), [0, 9]], row(0, 0, 1, 3, 4)), "2,0");
});

Deno.test("Novice breaks ties by the seed", () => {
  const state = play(local, [[7, 7]]);
  const replies = Array.from({ length: 60 }, (_, seed) => noviceMove(state, random(seed)));
  assert.equal(new Set(replies).size, 8);
});

Deno.test("in round n, Novice starts with n stones in the central 7 × 7 and no threat", () => {
  for (let round = 1; round <= 12; round++) {
    const handicap = dealHandicap(random(round), round);
    assert.equal(new Set(handicap).size, round);
    assert.ok(
      handicap.flatMap((point) => coordinates(point, 15)).every((at) => at >= 4 && at <= 10),
    );
    const stones = stonesOf({ size: 15, moves: [], handicap });
    for (const stride of [1, 14, 15, 16]) {
      for (const start of handicap) {
        assert.ok(
          [0, 1, 2, 3, 4].filter((step) => stones[start + step * stride] === WHITE).length <= 2,
        );
      }
    }
  }
});

Deno.test("a gauntlet win scores 100 × n less your moves, at least 10, and starts the next round", () => {
  const state = { ...gauntlet.start(numberedSeed(1), {}), round: 3, score: 7 };
  state.moves = play(local, [...inTurn(row(0, 0, 1, 2, 3)), [13, 13]]).moves;
  gauntlet.step(state, [4, 0]);
  assert.deepEqual([state.score, state.round, state.moves, state.handicap.length], [302, 4, [], 4]);
  assert.equal(pointsFor(1, 95), 10);
});

Deno.test("the gauntlet has no undo, and its first round not won ends the run", () => {
  const state = play(gauntlet, [[0, 0]]);
  assert.throws(() => gauntlet.step(state, UNDO), IllegalMove);
  state.moves = play(local, [...inTurn(IDLE.slice(0, 4), row(0, 0, 1, 2)), [3, 0]]).moves;
  gauntlet.step(state, [12, 12]);
  assert.deepEqual([gauntlet.outcome(state), state.result?.winner], ["lost", WHITE]);
});

Deno.test("a memorised line rarely wins a gauntlet round on another seed", () => {
  let [tries, wins] = [0, 0];
  for (let seed = 0; seed < 10; seed++) {
    const start = startRun(gauntlet, numberedSeed(seed), {});
    const { inputs } = playWithBot(gauntlet, start, rowCounter(), ({ state }) => state.round > 1);
    for (let other = 100; other < 130; other++, tries++) {
      const state = gauntlet.start(numberedSeed(other), {});
      for (const [x, y] of inputs) {
        if (state.round === 1 && !state.result && !stonesOf(state)[y * 15 + x]) {
          gauntlet.step(state, [x, y]);
        }
      }
      wins += state.round - 1;
    }
  }
  assert.ok(wins / tries < 0.05, `${wins} of ${tries}`);
});
