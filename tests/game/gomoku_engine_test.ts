import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seedRandom } from "@/core/random.ts";
import { Grid } from "@/game/gomoku/engine/grid.ts";
import { movesOf } from "@/game/gomoku/engine/moves.ts";
import { analyse, chooseMove, WIN_SCORE, winChance } from "@/game/gomoku/engine/players.ts";
import {
  DOUBLE_FOUR,
  LONE_FOUR,
  MAKES_FIVE,
  QUIET,
  THREAT_KINDS,
} from "@/game/gomoku/engine/profiles.ts";
import {
  AXES,
  BLACK,
  colourOfMove,
  coordinates,
  fiveThrough,
  isFree,
  pointName,
  type Position,
  stepFrom,
  stonesOf,
  WHITE,
} from "@/game/gomoku/rules/board.ts";
import { type Level, LEVELS } from "@/game/gomoku/rules/levels.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { numberedSeed } from "../support/bot_runs.ts";

const ALL_LEVELS = Object.keys(LEVELS) as Level[];
const SIZE = 15;

/** From the names of points, such as "H8 J9". White's surplus stones become a handicap. */
function position(black: string, white: string): Position {
  const points = Array.from({ length: SIZE * SIZE }, (_, point) => pointName(point, SIZE));
  const [blacks, whites] = [black, white]
    .map((names) => names.match(/\w+/g)?.map((name) => points.indexOf(name)) ?? []);
  const moves = blacks.flatMap((point, index) => [point, ...whites.slice(index, index + 1)]);
  return { size: SIZE, moves, handicap: whites.slice(blacks.length) };
}

/** A fixed effort in place of a clock. */
function afterPolls(polls: number) {
  return () => polls-- <= 0;
}

function reply(from: Position, level: Level, seed = 1, shouldStop = afterPolls(100)) {
  return pointName(chooseMove(from, level, seedRandom(numberedSeed(seed)), shouldStop), from.size);
}

function playOut(game: Position, black: Level, white: Level, seed: number, polls: number) {
  const random = seedRandom(numberedSeed(seed));
  while (!resultOf(game)) {
    const level = colourOfMove(game.moves.length) === BLACK ? black : white;
    const move = chooseMove(
      game,
      level,
      random,
      afterPolls(level === "master" ? 3 * polls : polls),
    );
    assert.ok(move >= 0 && move < game.size ** 2 && isFree(game, move));
    game.moves.push(move);
  }
  return resultOf(game)?.winner;
}

function fours(grid: Grid, side: number, least: number) {
  const list = new Int32Array(grid.cells.length);
  return [...list.subarray(0, grid.listFours(side, least, list, 0))];
}

function patterns(grid: Grid) {
  const kinds = Array.from({ length: THREAT_KINDS - QUIET }, (_, index) => QUIET + index);
  const { profiles, free, side, freeCount, hash, checkHash } = grid;
  return {
    state: { profiles, free, side, freeCount, hash, checkHash, score: grid.evaluate() },
    counts: [0, 1].map((side) => kinds.map((kind) => grid.count(kind, side))),
    fours: [0, 1].map((side) => fours(grid, side, LONE_FOUR)),
  };
}

/** By the rules alone: how many ways to five through `point` a stone there leaves `side`. */
function waysToFive(stones: Uint8Array, size: number, point: number, side: number) {
  const colour = side === 0 ? BLACK : WHITE;
  if (fiveThrough(stones, size, point, colour)) return Infinity;
  const after = stones.with(point, colour);
  return AXES.flatMap(([dx, dy]) =>
    [-4, -3, -2, -1, 1, 2, 3, 4].map((steps) => stepFrom(point, dx, dy, steps, size))
      .filter((other) => stones[other] === 0)
      .filter((other) => {
        const line = after.map((stone, at) => onLine(at, point, dx, dy, size) ? stone : 0);
        const ends = fiveThrough(line, size, other, colour);
        return ends && Math.min(...ends) <= point && point <= Math.max(...ends);
      })
  ).length;
}

function onLine(point: number, through: number, dx: number, dy: number, size: number) {
  const [[x, y], [x0, y0]] = [coordinates(point, size), coordinates(through, size)];
  return (x - x0) * dy === (y - y0) * dx;
}

const crowdedBoards = fc.uniqueArray(fc.nat(80), { minLength: 15, maxLength: 45 })
  .map((moves): Position => ({ size: 9, moves }));

Deno.test("the incremental patterns equal a recount after any moves and undos", async () => {
  const steps = fc.array(fc.option(fc.nat(), { freq: 3 }), { maxLength: 150, size: "max" });
  const property = fc.property(fc.constantFrom(5, 9, 15, 26), steps, (size, steps) => {
    const game: Position = { size, moves: [] };
    const grid = new Grid(game);
    for (const step of steps) {
      if (step === null) {
        if (game.moves.pop() !== undefined) grid.undo();
      } else if (isFree(game, step % size ** 2)) {
        game.moves.push(step % size ** 2);
        grid.play(grid.cells[step % size ** 2]);
      }
    }
    assert.deepEqual(patterns(grid), patterns(new Grid(game)));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("the fives, fours and double fours that the engine sees are those of the rules", async () => {
  const property = fc.property(crowdedBoards, fc.nat(1), (board, side) => {
    const grid = new Grid(board);
    const stones = stonesOf(board);
    const ways = [...stones].map((stone, point) =>
      stone ? 0 : waysToFive(stones, board.size, point, side)
    );
    for (const [least, needed] of [[LONE_FOUR, 1], [DOUBLE_FOUR, 2], [MAKES_FIVE, Infinity]]) {
      const expected = [...grid.cells].filter((_, point) => ways[point] >= needed);
      assert.deepEqual(fours(grid, side, least), expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

Deno.test("against a three, the moves listed are exactly the blocks that work and the fours", async () => {
  const property = fc.property(crowdedBoards, (board) => {
    const grid = new Grid(board);
    const { side } = grid;
    fc.pre(grid.count(MAKES_FIVE, 0) + grid.count(MAKES_FIVE, 1) === 0);
    fc.pre(grid.count(DOUBLE_FOUR, side ^ 1) > 0 && grid.count(DOUBLE_FOUR, side) === 0);
    const expected = [...grid.cells].filter((cell) => {
      if (!grid.free[cell]) return false;
      if (grid.threat(cell, side) >= LONE_FOUR) return true;
      grid.play(cell);
      const threatsLeft = grid.count(DOUBLE_FOUR, side ^ 1);
      grid.undo();
      return threatsLeft === 0;
    });
    assert.deepEqual(movesOf(grid).sort((a, b) => a - b), expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("every level takes a five rather than block one, without thinking", () => {
  const race = position("D4 E4 F4 G4 C9", "C4 D9 E9 F9 G9");
  for (const level of ALL_LEVELS) assert.equal(reply(race, level, 1, assert.fail), "H4");
});

Deno.test("every level blocks a four at once, even when it is lost anyway", () => {
  const openFour = position("D4 E4 F4 G4", "K10 L10 M10");
  for (const level of ALL_LEVELS) assert.match(reply(openFour, level, 1, assert.fail), /^[CH]4$/);
});

Deno.test("every level above Novice blocks a split three", () => {
  const three = position("F8 G8 I8", "A1 O1");
  for (const level of ALL_LEVELS.slice(1)) assert.match(reply(three, level), /^[EHJ]8$/);
});

Deno.test("every level above Novice turns its open three into an open four", () => {
  const threes = position("F8 G8 H8", "F3 G3 H3");
  for (const level of ALL_LEVELS.slice(1)) assert.match(reply(threes, level), /^[EI]8$/);
});

Deno.test("handicap stones count as White's", () => {
  const fourAhead = position("", "A1 B2 C3 D4");
  for (const level of ALL_LEVELS) assert.equal(reply(fourAhead, level), "E5");
});

Deno.test("a corner opening gets a reply clear of the edge", () => {
  for (const level of ALL_LEVELS.slice(1)) {
    assert.match(reply(position("A1", ""), level), /^[B-N]([2-9]|1[0-4])$/);
  }
});

Deno.test("a win by continuous fours is found in spite of the opponent's open three", () => {
  const ladder = position("B2 C2 D2 F3 F4 G6 H7 O15", "A2 F1 K12 L12 M12 A15 O1 O8");
  const { move, score } = analyse(ladder, afterPolls(100));
  assert.equal(pointName(move, SIZE), "F2");
  assert.ok(score >= WIN_SCORE);
});

Deno.test("a double three is proved a win for one side and a loss for the other", () => {
  const { score } = analyse(position("F8 G8 H9 H10", "A1 O1 A15 O15"), afterPolls(100));
  assert.ok(score >= WIN_SCORE);
  const lost = analyse(position("F8 G8 H9 H10 H8", "A1 O1 A15 O15"), afterPolls(100));
  assert.ok(lost.score <= -WIN_SCORE);
});

Deno.test("a win that the analysis proves is won against Master", () => {
  for (let seed = 0; seed < 10; seed++) {
    const game = position("H8", "");
    const random = seedRandom(numberedSeed(seed));
    while (true) {
      game.moves.push(chooseMove(game, "casual", random, afterPolls(0)));
      const { move, score } = analyse(game, afterPolls(50));
      if (score >= WIN_SCORE) break;
      game.moves.push(move);
    }
    assert.equal(playOut(game, "master", "master", seed, 50), BLACK);
  }
});

Deno.test("the chance of winning rises with the score, from none to certain", () => {
  const chances = [-WIN_SCORE, -300, 0, 300, WIN_SCORE].map(winChance);
  assert.deepEqual([chances[0], chances[2], chances[4]], [0, 0.5, 1]);
  assert.ok(chances.slice(1).every((chance, index) => chance > chances[index]));
});

Deno.test("games are played to their end on the smallest and largest boards, even with no time", () => {
  assert.equal(playOut({ size: 5, moves: [] }, "master", "expert", 1, 5), null);
  assert.notEqual(playOut({ size: 26, moves: [25] }, "master", "club", 1, 0), undefined);
});

Deno.test("every level's reply to the first move varies with the seed", () => {
  for (const level of ALL_LEVELS) {
    const replies = [1, 2, 3, 4, 5, 6].map((seed) => reply(position("H8", ""), level, seed));
    assert.ok(new Set(replies).size > 1, level);
  }
});

for (const [index, level] of ALL_LEVELS.slice(1).entries()) {
  const below = ALL_LEVELS[index];
  Deno.test(`${LEVELS[level].title} beats ${LEVELS[below].title} over both colours`, () => {
    const wins = Array.from({ length: 12 }, (_, seed) => {
      const [black, white] = seed % 2 ? [level, below] : [below, level];
      return playOut(position("H8", ""), black, white, seed, 100) === (seed % 2 ? BLACK : WHITE);
    }).filter(Boolean).length;
    assert.ok(wins >= 8, `won ${wins} of 12`);
  });
}
