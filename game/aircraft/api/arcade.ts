import type { ModeApi } from "@/core/listing.ts";
import { form, HELD_FOR, inputOf, part } from "@/schemas/mode_api.ts";
import { ENEMIES } from "../rules/arcade/enemy_kinds.ts";
import { STAGES } from "../rules/arcade/stages.ts";
import type { ArcadeState } from "../rules/arcade/state.ts";
import { BUTTON_BOMB, ENEMY_SHELL_REACH, SCORING, SHIP } from "../rules/arcade/tuning.ts";
import type { BlitzState } from "../rules/blitz/state.ts";
import { BLITZ_TABLES, CLOSE_REACH, POWER_LEVELS, RUN_TICKS } from "../rules/blitz/tuning.ts";
import { BUTTON_FIRE, FIELD } from "../rules/field.ts";
import { arcadeState, blitzState } from "./arcade_state.ts";
import { FIELD_SIZES } from "./field.ts";

const FLYING = "Enemies come from the right. Kills in quick succession raise the multiplier, and " +
  "grazing a shell scores too. Positions are centres, a reach is how far a box extends from its " +
  "centre, and a tick is a step.";

const { topSpeed, hitReach, grazeReach } = SHIP;
const SIZES = { ...FIELD_SIZES, topSpeed, hitReach, grazeReach, shellReach: ENEMY_SHELL_REACH };

const ENEMY_TABLE = Object.fromEntries(
  Object.entries(ENEMIES).map((
    [kind, { health, points, reach }],
  ) => [kind, { health, points, reach }]),
);

const input = inputOf(
  "Input",
  form([
    HELD_FOR,
    part("y", 0, FIELD.height - 1, "In pixels from the top."),
    part(
      "buttons",
      0,
      BUTTON_FIRE | BUTTON_BOMB,
      `${BUTTON_FIRE} fires, plus ${BUTTON_BOMB} to bomb.`,
    ),
    part("x", 0, FIELD.width - 1, "In pixels from the left."),
  ], "Flies toward a point, at up to `topSpeed` pixels a step."),
);

const example = [[250, 300, 0, 200], [10, 300, BUTTON_FIRE, 200]];

function stages(ending: string): ModeApi<ArcadeState> {
  return {
    howToPlay: `A stage is its waves and then a boss. A hit costs a life. ${ending} ${FLYING}`,
    sizes: { ...SIZES, stages: STAGES.length },
    tables: { enemies: ENEMY_TABLE, scoring: SCORING },
    input,
    state: arcadeState,
    example,
  };
}

export const arcade = stages("The stages loop, harder each time, until no life is left.");
export const oneLoop = stages("Clearing the last stage wins.");
export const practice = stages("Clearing the chosen stage wins.");

export const blitz: ModeApi<BlitzState> = {
  howToPlay: "A run always lasts `runSteps`, and is won if the boss is down by then. A hit costs " +
    "power, not a life. A formation that is wiped out whole leaves a power cell, and a kill " +
    `within \`closeReach\` of the ship pays double. ${FLYING}`,
  sizes: { ...SIZES, runSteps: RUN_TICKS, closeReach: CLOSE_REACH },
  tables: {
    enemies: ENEMY_TABLE,
    scoring: BLITZ_TABLES.scoring,
    powerLevels: POWER_LEVELS.map(({ name, cells }) => ({ name, cells })),
  },
  input,
  state: blitzState,
  example: [[40, 300, 0, 200], [10, 300, BUTTON_FIRE, 200]],
};
