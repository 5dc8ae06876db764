// What /api tells programs about each mode. The compiler and the shared tests hold it to the rules.

import * as v from "valibot";
import type { ModeApi } from "@/core/listing.ts";
import {
  form,
  inputOf,
  Integer,
  integer,
  listOf,
  objectOf,
  part,
  range,
} from "@/schemas/mode_api.ts";
import { HOLE, SIZE, type State, STEPS, type Tile } from "./rules/rules.ts";

const tile = objectOf<Tile>()("Tile", {
  x: range(0, SIZE - 1, "From the left."),
  y: range(0, SIZE - 1, "From the top."),
});

const api: ModeApi<State> = {
  howToPlay: "Step from tile to tile, and score each gem's points. The tile that you leave is " +
    "gone. Take every step to win; with no floor beside you, the run is lost.",
  sizes: { size: SIZE, steps: STEPS },
  input: inputOf(
    "Input",
    form([part("direction", 0, 3, "0 up, 1 right, 2 down, 3 left.")], "Steps onto a gem."),
  ),
  state: objectOf<State>()("State", {
    floor: listOf(v.array(Integer), `By row, then column: a gem's points, or ${HOLE} for a hole.`),
    player: tile,
    stepsLeft: range(0, STEPS),
    score: integer("The points gathered."),
  }),
  example: [[0], [1]],
};

export const MODE_APIS = { classic: api, daily: api };
