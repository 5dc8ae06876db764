import assert from "node:assert/strict";
import { seedRandom } from "@/core/random.ts";
import { gardener, keyOf, stepsToCells } from "@/game/snake/maze_bot.ts";
import { straightSnake } from "@/game/snake/rules/body.ts";
import { distance } from "@/game/snake/rules/grid.ts";
import {
  type Garden,
  isLawn,
  layGarden,
  MAZE_CELLS,
  portalChoices,
  unfold,
  VARIANTS,
} from "@/game/snake/rules/maze/garden.ts";
import { MOTIFS } from "@/game/snake/rules/maze/motifs.ts";
import { atGardenStart, maze, type MazeState } from "@/game/snake/rules/maze/rules.ts";
import { ARRIVAL, GARDEN_MS, GARDENS, GATE } from "@/game/snake/rules/maze/tuning.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";

const OPEN_LAWN = Array(17).fill(".".repeat(23));
const orange = (x: number, y = 8) => ({ x, y, kind: "normal" as const });

function game(changes: Partial<MazeState> = {}, garden: Partial<Garden> = {}): MazeState {
  return {
    ...maze.start(numberedSeed(1)),
    garden: { number: 1, name: "Lawn", rows: OPEN_LAWN, portals: [], ...garden },
    food: [orange(21, 15)],
    ...changes,
  };
}

/** Steps once for each of U, R, D and L in `path`, and names what happened. */
function go(state: MazeState, path: string) {
  return [...path].flatMap((letter) => maze.step(state, ["URDL".indexOf(letter)]))
    .map(({ type }) => type);
}

const atGate = (length = 4) => straightSnake({ x: 22, y: 8 }, length);

Deno.test("every variant of every motif is symmetric, connected, and wide enough to turn in", () => {
  const faults = new Set<string>();
  for (const motif of MOTIFS.flat()) {
    for (const [falling, rising] of VARIANTS.flatMap((a) => VARIANTS.map((b) => [a, b]))) {
      const rows = unfold(motif, falling, rising);
      const expect = (sound: boolean, fault: string) =>
        sound || faults.add(`${motif.name} ${fault}`);
      const lawn = (x: number, y: number) => isLawn(rows, { x, y });
      const reached = stepsToCells(game({}, { rows }));
      expect(rows.join("") === [...rows.join("")].reverse().join(""), "is lopsided");
      expect(rows[8].startsWith("......."), "has no run-up");
      const opensRun = MOTIFS[0].includes(motif);
      expect(!opensRun || rows.every((row) => row[3] === "."), "is hedged beside the start");
      expect(portalChoices(rows).length > 0, "has no place for portals");
      for (const { x, y } of MAZE_CELLS.filter((cell) => isLawn(rows, cell))) {
        expect(reached.has(keyOf({ x, y })), `cuts off ${x},${y}`);
        const narrow = [[1, 0], [0, 1], [1, 1], [1, -1]].some(([dx, dy]) =>
          !lawn(x - dx, y - dy) && !lawn(x + dx, y + dy) &&
          (dx * dy === 0 ||
            (lawn(x + dx, y) && lawn(x - dx, y) && lawn(x, y + 1) && lawn(x, y - 1)))
        );
        expect(!narrow, `is narrow at ${x},${y}`);
      }
    }
  }
  assert.deepEqual([...faults], []);
});

Deno.test("a seed lays eight different gardens, with food on the lawn and clear of portals", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seedRandom(numberedSeed(seed));
    const gardens: Garden[] = [];
    for (const { oranges, portalPairs } of GARDENS) {
      const { garden, food } = layGarden(random, gardens.at(-1));
      gardens.push(garden);
      assert.deepEqual([food.length, garden.portals.length], [oranges + 1, portalPairs]);
      const things = [...food, ...garden.portals.flat()];
      for (const thing of things) {
        assert.ok(isLawn(garden.rows, thing));
        assert.equal(things.filter((other) => distance(thing, other) < 2).length, 1);
      }
    }
    assert.equal(new Set(gardens.map(({ name }) => name)).size, 8);
  }
});

Deno.test("each garden is quicker than the last, each tier has more hedge, and all fit five minutes", () => {
  const hedge = MOTIFS.map((tier) => tier.flatMap(({ rows }) => rows).join("").split("#").length);
  assert.deepEqual(hedge, hedge.toSorted((a, b) => a - b));
  GARDENS.slice(1).forEach(({ stepMs }, before) => assert.ok(stepMs < GARDENS[before].stepMs));
  const longest = GARDEN_MS + GARDENS[0].stepMs + ARRIVAL.steps * ARRIVAL.stepMs;
  assert.ok(GARDENS.length * longest <= 300_000);
});

Deno.test("a hedge, a wall, the way in and a shut gate each end the run", () => {
  const hedged = game({}, { rows: OPEN_LAWN.with(8, ".....#".padEnd(23, ".")) });
  const crashes = [[hedged, "RR"], [game(), "U".repeat(9)], [game(), "ULLLDL"], [
    game({ snake: atGate() }),
    "R",
  ]] as const;
  for (const [state, path] of crashes) {
    assert.deepEqual(go(state, path.slice(0, -1)), [], path);
    assert.deepEqual([go(state, path.slice(-1)), state.outcome], [["crashed"], "lost"], path);
  }
});

Deno.test("a portal leads to its twin, either way, unless the body is still in it", () => {
  const [near, far] = [{ x: 4, y: 8 }, { x: 18, y: 3 }];
  for (const pair of [[near, far], [far, near]] as Garden["portals"]) {
    const state = game({}, { portals: [pair] });
    assert.deepEqual(go(state, "RR"), ["teleported"]);
    assert.deepEqual(state.snake.slice(0, 3), [{ x: 19, y: 3 }, far, { x: 3, y: 8 }]);
    assert.deepEqual([go(state, "ULD"), state.snake[0]], [["teleported"], near]);
    assert.deepEqual(go(game({ growth: 5 }, { portals: [pair] }), "RRULD"), [
      "teleported",
      "crashed",
    ]);
  }
});

Deno.test("quick meals multiply points up to five times, and grapes are worth three oranges", () => {
  const food = [4, 5, 6, 7, 8, 9].map((x) => orange(x));
  const state = game({ food: [...food, { x: 10, y: 8, kind: "long" }] });
  assert.deepEqual(go(state, "RRRRRR").slice(-2), ["ate", "opened"]);
  assert.equal(state.score, 10 + 20 + 30 + 40 + 50 + 50);
  assert.deepEqual([go(state, "RRR"), state.score, state.snake.length], [["ate"], 350, 13]);
});

Deno.test("a chain lasts 14 steps, and a portal renews it", () => {
  const scoreAfter = (x: number, path: string, portals: Garden["portals"] = []) => {
    const state = game({ food: [orange(4), orange(x)] }, { portals });
    go(state, path);
    return state.score;
  };
  assert.deepEqual([scoreAfter(18, "R".repeat(15)), scoreAfter(19, "R".repeat(16))], [30, 20]);
  assert.equal(scoreAfter(21, "R".repeat(16), [[{ x: 10, y: 8 }, { x: 12, y: 8 }]]), 30);
});

Deno.test("the gate pays for the seconds left, and the snake glides in with the clock stopped", () => {
  const state = game({ snake: atGate(9), food: [], msLeft: 12_000 });
  assert.deepEqual([go(state, "R"), state.score, state.garden.number], [["cleared"], 120, 2]);
  go(state, "UDL");
  assert.equal(atGardenStart(state), false);
  go(state, "U");
  assert.deepEqual([atGardenStart(state), state.snake], [true, straightSnake({ x: 3, y: 8 }, 9)]);
});

Deno.test("the last gate wins, and the clock running out loses", () => {
  const last = game({ snake: atGate(), food: [], msLeft: 1000 }, { number: 8 });
  go(last, "R");
  assert.deepEqual([last.outcome, last.score, last.snake[0]], ["won", 510, GATE]);
  const idle = game();
  assert.deepEqual(go(idle, "ULDR".repeat(55).slice(0, 218)), []);
  assert.deepEqual([go(idle, "D"), idle.outcome], [["timedOut"], "lost"]);
});

Deno.test("two ways of playing one seed meet the same gardens and food", () => {
  const [one, other] = [true, false].map((usesPortals) => {
    const bot = gardener({ usesPortals });
    const met: string[] = [];
    playRun(maze, numberedSeed(2), (state: MazeState) => {
      if (atGardenStart(state)) met.push(JSON.stringify([state.garden, state.food]));
      return bot(state);
    });
    return met;
  });
  assert.equal(one.length, 8);
  assert.deepEqual(one, other);
});
