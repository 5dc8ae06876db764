import * as v from "valibot";
import type { ModeApi } from "@/core/listing.ts";
import { described } from "@/schemas/common.ts";
import {
  Ending,
  form,
  HELD_FOR,
  inputOf,
  Integer,
  integer,
  keyOf,
  listOf,
  objectOf,
  part,
  Random,
  range,
} from "@/schemas/mode_api.ts";
import type { Food } from "./rules/body.ts";
import { type Cell, DOWN, GRID, RIGHT } from "./rules/grid.ts";
import type { Garden } from "./rules/maze/garden.ts";
import type { MazeState } from "./rules/maze/rules.ts";
import { CHAIN, GARDEN_MS, GARDENS, GATE, MAZE_GRID, POINTS } from "./rules/maze/tuning.ts";
import type { SnakeState } from "./rules/rules.ts";
import { ARCADE_PACE, EFFECTS, FOODS, SPECIAL, SPEEDS } from "./rules/tuning.ts";

const DIRECTIONS = "0 up, 1 right, 2 down, 3 left.";

const input = inputOf(
  "Input",
  form(
    [HELD_FOR, part("direction", 0, 3, `${DIRECTIONS} A reversal is ignored.`)],
    "Moves the head one cell a step.",
  ),
);

const CELL = { x: integer("From 0 at the left."), y: integer("From 0 at the top.") };
const cell = objectOf<Cell>()("Cell", CELL);

const food = objectOf<Food>()("Food", {
  ...CELL,
  kind: keyOf(FOODS),
  stepsLeft: v.optional(integer("Of food that goes away.")),
});

const COMMON = {
  snake: listOf(cell, "Head first."),
  direction: range(0, 3, DIRECTIONS),
  food: v.array(food),
  score: Integer,
  growth: integer("Cells still to grow, one a step."),
  outcome: Ending,
  random: Random,
};

const state = objectOf<SnakeState>()("State", {
  ...COMMON,
  meals: integer("Normal food eaten."),
  effect: described(
    v.nullable(v.object({ kind: keyOf(EFFECTS), stepsLeft: Integer })),
    "Of fast or slow food.",
  ),
});

const garden = objectOf<Garden>()("Garden", {
  number: range(1, GARDENS.length),
  name: v.string(),
  rows: listOf(v.string(), "From the top, with `#` for hedge and `.` for lawn."),
  portals: listOf(v.strictTuple([cell, cell]), "A step into either of a pair ends on the other."),
});

const mazeState = objectOf<MazeState>()("MazeState", {
  ...COMMON,
  garden,
  msLeft: range(0, GARDEN_MS, "In this garden."),
  arriving: integer("Steps for which the snake still glides in from the left, whatever the move."),
  chain: described(
    v.nullable(v.object({ factor: range(1, CHAIN.maxFactor), stepsLeft: Integer })),
    "The last meal's factor, and the steps left in which to raise it.",
  ),
});

const BASICS = `Eat to score and grow, on a grid of ${GRID.width} × ${GRID.height} cells. ` +
  "A step off the grid or into your own body loses, and filling the grid wins.";

const example = [[2, RIGHT], [3, DOWN]];

function original(stepMs: number): ModeApi<SnakeState> {
  return { howToPlay: BASICS, sizes: { ...GRID, stepMs }, input, state, example };
}

const arcade: ModeApi<SnakeState> = {
  howToPlay: `${BASICS} A step takes 1 ms less for each cell grown. Special food appears with ` +
    `every ${SPECIAL.every} normal meals, and stays for ${SPECIAL.steps} steps.`,
  sizes: { ...GRID, firstStepMs: ARCADE_PACE.firstMs, quickestStepMs: ARCADE_PACE.quickestMs },
  tables: { foods: FOODS, effects: EFFECTS },
  input,
  state,
  example,
};

const maze: ModeApi<MazeState> = {
  howToPlay: "Eat a garden's normal food to open its gate, and leave by it before time is up. " +
    "Meals in quick succession raise the factor on their points, and each second left scores. " +
    "A wall, a hedge, a shut gate or your own body loses, and the last gate wins.",
  sizes: {
    ...MAZE_GRID,
    gateX: GATE.x,
    gateY: GATE.y,
    gardens: GARDENS.length,
    gardenMs: GARDEN_MS,
  },
  tables: { stepMs: GARDENS.map(({ stepMs }) => stepMs), points: POINTS, chain: CHAIN },
  input,
  state: mazeState,
  example: [[1, RIGHT]],
};

export const MODE_APIS = {
  arcade,
  maze,
  daily: arcade,
  slow: original(SPEEDS.slow),
  normal: original(SPEEDS.normal),
  fast: original(SPEEDS.fast),
};
