import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seedRandom } from "@/core/random.ts";
import { evaluate } from "@/game/gomoku/engine/evaluation.ts";
import {
  cellOf,
  CELLS,
  checkHashes,
  free,
  grid,
  kinds,
  listThreats,
  play,
  pointOf,
  repeatedThreatsOf,
  setUp,
  threatOn,
  threatsOf,
  undo,
} from "@/game/gomoku/engine/grid.ts";
import { candidateMoves } from "@/game/gomoku/engine/moves.ts";
import { analyse, chooseMove } from "@/game/gomoku/engine/players.ts";
import { DOUBLE_FOUR, DOUBLE_THREE, LONE_FOUR, MAKES_FIVE } from "@/game/gomoku/engine/profiles.ts";
import { stonesToFive, WIN_SCORE, winChance } from "@/game/gomoku/engine/scores.ts";
import { chooseInput } from "@/game/gomoku/engine/swap2.ts";
import { isForbidden, threatens } from "@/game/gomoku/engine/tactics.ts";
import type { Analysis } from "@/game/gomoku/engine/think.ts";
import {
  AXES,
  BLACK,
  colourOfMove,
  coordinates,
  fiveThrough,
  isFree,
  PLAYED_RULES,
  pointName,
  type Position,
  type Rule,
  stepFrom,
  stonesOf,
  WHITE,
} from "@/game/gomoku/rules/board.ts";
import { makeMove, startGame } from "@/game/gomoku/rules/game.ts";
import { type Level, LEVELS } from "@/game/gomoku/rules/levels.ts";
import { forbiddenPoints } from "@/game/gomoku/rules/renju.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { TAKE_BLACK, TAKE_WHITE } from "@/game/gomoku/rules/swap2.ts";
import { numberedSeed } from "../support/bot_runs.ts";
import { position } from "../support/gomoku.ts";

const ALL_LEVELS = Object.keys(LEVELS) as Level[];
const SIZE = 15;

/** A fixed effort in place of a clock. */
function afterPolls(polls: number) {
  return { shouldStop: () => polls-- <= 0 };
}

function reply(from: Position, level: Level, seed = 1, limits = afterPolls(100)) {
  return pointName(chooseMove(from, level, seedRandom(numberedSeed(seed)), limits), from.size);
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
    assert.ok(!forbiddenPoints(game).includes(move));
    game.moves.push(move);
  }
  return resultOf(game)?.winner;
}

function threatPoints(side: number, least: number) {
  const list = new Int32Array(CELLS);
  return [...list.subarray(0, listThreats(side, least, list, 0))].map(pointOf).sort(rising);
}

const rising = (a: number, b: number) => a - b;

function patterns() {
  return structuredClone({
    state: [kinds, free, grid.side, grid.freeCount, checkHashes[grid.level], evaluate()],
    threats: [0, 1].map((side) => [
      threatsOf(side) >> DOUBLE_THREE,
      repeatedThreatsOf(side) >> DOUBLE_THREE,
      threatPoints(side, DOUBLE_THREE),
    ]),
  });
}

/** By the rules alone: how many ways to five through `point` a stone there leaves `side`. */
function waysToFive(stones: Uint8Array, size: number, point: number, side: number, rule?: Rule) {
  const colour = side === 0 ? BLACK : WHITE;
  if (fiveThrough(stones, size, point, colour, rule)) return Infinity;
  const after = stones.with(point, colour);
  return AXES.flatMap(([dx, dy]) =>
    [-4, -3, -2, -1, 1, 2, 3, 4].map((steps) => stepFrom(point, dx, dy, steps, size))
      .filter((other) => stones[other] === 0)
      .filter((other) => {
        const line = after.map((stone, at) => onLine(at, point, dx, dy, size) ? stone : 0);
        const ends = fiveThrough(line, size, other, colour, rule);
        return ends && Math.min(...ends) <= point && point <= Math.max(...ends);
      })
  ).length;
}

function onLine(point: number, through: number, dx: number, dy: number, size: number) {
  const [[x, y], [x0, y0]] = [coordinates(point, size), coordinates(through, size)];
  return (x - x0) * dy === (y - y0) * dx;
}

const crowdedBoards = fc.record({
  size: fc.constant(9),
  moves: fc.uniqueArray(fc.nat(80), { minLength: 15, maxLength: 45 }),
  rule: fc.constantFrom<Rule>("freestyle", "standard"),
});

Deno.test("the incremental patterns and score equal a recount after any moves and undos", async () => {
  const steps = fc.array(fc.option(fc.nat(), { freq: 3 }), { maxLength: 150, size: "max" });
  for (
    const [rule, size] of [["freestyle", 5], ["freestyle", 26], ["standard", 9], [
      "renju",
      15,
    ]] as const
  ) {
    const property = fc.property(steps, (steps) => {
      const game: Position = { size, rule, moves: [] };
      setUp(game);
      for (const step of steps) {
        if (step === null) {
          if (game.moves.pop() !== undefined) undo();
        } else if (isFree(game, step % size ** 2)) {
          game.moves.push(step % size ** 2);
          play(cellOf(step % size ** 2));
          if (step % 3) evaluate();
        }
      }
      const incremental = patterns();
      setUp({ size, rule, moves: [] });
      for (const side of [0, 1]) grid.side = side, evaluate();
      setUp(game);
      assert.deepEqual(incremental, patterns());
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  }
});

Deno.test("the fives, fours and double fours that the engine sees are those of the rules", async () => {
  const property = fc.property(crowdedBoards, fc.nat(1), (board, side) => {
    setUp(board);
    const stones = stonesOf(board);
    const ways = [...stones].map((stone, point) =>
      stone ? 0 : waysToFive(stones, board.size, point, side, board.rule)
    );
    for (const [least, needed] of [[LONE_FOUR, 1], [DOUBLE_FOUR, 2], [MAKES_FIVE, Infinity]]) {
      const expected = [...ways.keys()].filter((point) => ways[point] >= needed);
      assert.deepEqual(threatPoints(side, least), expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

Deno.test("the points that the engine finds forbidden are those of Renju", async () => {
  let forbidden = 0;
  const blacks = fc.uniqueArray(fc.nat(80), { minLength: 20, maxLength: 30 });
  const property = fc.property(blacks, (inCorner) => {
    // White's stones stand apart, below.
    const moves = inCorner.flatMap((
      at,
      index,
    ) => [Math.floor(at / 9) * 15 + at % 9, 164 + 2 * index]);
    const board: Position = { size: SIZE, rule: "renju", moves };
    setUp(board);
    const seen = [...stonesOf(board).keys()].filter((point) => isForbidden(cellOf(point)));
    assert.deepEqual(seen, forbiddenPoints(board));
    forbidden += seen.length;
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  assert.ok(forbidden > 300);
});

Deno.test("against a three, the moves listed are exactly the blocks that work and the fours", async () => {
  const property = fc.property(crowdedBoards, (board) => {
    setUp(board);
    const { side } = grid;
    fc.pre(threatens(side ^ 1, DOUBLE_FOUR) && !threatens(side ^ 1, MAKES_FIVE));
    fc.pre(!threatens(side, DOUBLE_FOUR));
    const expected = [...stonesOf(board).keys()].map(cellOf).filter((cell) => {
      if (!free[cell]) return false;
      if (threatOn(cell, side) >= LONE_FOUR) return true;
      play(cell);
      const stillThreatens = threatens(side ^ 1, DOUBLE_FOUR);
      undo();
      return !stillThreatens;
    });
    assert.deepEqual(candidateMoves().sort(rising), expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

Deno.test("six in a row is a win to take or to block only where the rule says so", () => {
  const six = (rule: Rule) => position("B8 C8 D8 F8 G8", "A1 O1 A15 O15 H1", rule);
  for (const level of ALL_LEVELS) {
    assert.equal(reply(six("freestyle"), level), "E8");
    assert.notEqual(reply(six("renju"), level), "E8");
  }
  assert.ok(analyse(six("standard"), afterPolls(20)).score < WIN_SCORE);
});

Deno.test("in Renju, White wins by a four that Black may not block", () => {
  const [black, white] = ["F8 G8 H9 H10 D4", "E5 F6 A1 G7"];
  const { move, score } = analyse(position(black, white, "renju"), afterPolls(100));
  assert.deepEqual([pointName(move, SIZE), stonesToFive(score), score > 0], ["I9", 2, true]);
});

Deno.test("every level plays every rule to the end with no illegal move", () => {
  for (const rule of PLAYED_RULES) {
    for (const [seed, level] of ALL_LEVELS.entries()) {
      const game = { size: SIZE, rule, moves: [] };
      assert.notEqual(playOut(game, level, "club", seed, 5), undefined);
    }
  }
});

Deno.test("an analysis reports three different lines, best first, at each depth", () => {
  const reports: Analysis[] = [];
  const from = position("H8 J9", "H9 I8");
  analyse(from, {
    ...afterPolls(300),
    lines: { count: 3, report: (found) => reports.push(found) },
  });
  assert.deepEqual(reports.map(({ depth }) => depth), reports.map((_, index) => index + 1));
  assert.ok(reports.length >= 4);
  for (const { lines } of reports) {
    assert.equal(new Set(lines.map(({ moves }) => moves[0])).size, 3);
    assert.ok(lines[0].score >= lines[1].score && lines[1].score >= lines[2].score);
    for (const { moves } of lines) {
      assert.equal(new Set([...from.moves, ...moves]).size, from.moves.length + moves.length);
    }
  }
});

Deno.test("under Swap2 Master places an even opening, and takes the colour that is ahead", () => {
  const random = seedRandom(numberedSeed(1));
  const inputFor = (game: Position) => chooseInput(game, "master", random, afterPolls(3000));
  const game = startGame({ rule: "standard", opening: "swap2" });
  while (game.moves.length < 3) makeMove(game, inputFor(game));
  assert.ok(Math.abs(winChance(analyse(game, afterPolls(200)).score) - 0.5) < 0.2);

  const swap2 = { black: null, addsTwo: false };
  assert.deepEqual(
    inputFor({ ...game, ...position("H8 H9", "A1"), swap2 } as Position),
    TAKE_BLACK,
  );
  assert.deepEqual(
    inputFor({ ...game, ...position("A1 O1", "H8"), swap2 } as Position),
    TAKE_WHITE,
  );
});

Deno.test("every level takes a five rather than block one, without thinking", () => {
  const race = position("D4 E4 F4 G4 C9", "C4 D9 E9 F9 G9");
  for (const level of ALL_LEVELS) {
    assert.equal(reply(race, level, 1, { shouldStop: assert.fail }), "H4");
  }
});

Deno.test("every level blocks a four at once, even when it is lost anyway", () => {
  const openFour = position("D4 E4 F4 G4", "K10 L10 M10");
  for (const level of ALL_LEVELS) {
    assert.match(reply(openFour, level, 1, { shouldStop: assert.fail }), /^[CH]4$/);
  }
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
