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
  listOf,
  objectOf,
  part,
  Random,
} from "@/schemas/mode_api.ts";
import type { Boss, BossShell, ClassicState, Gun } from "../rules/classic.ts";
import {
  AIRCRAFT,
  BOSS,
  BOSS_SHELL,
  FAN,
  GUN,
  LEVELS,
  MONSTER,
  SHELL,
} from "../rules/classic_tuning.ts";
import { BUTTON_FIRE, FIELD } from "../rules/field.ts";
import { FIELD_SIZES, POINT, point } from "./field.ts";

const gun = objectOf<Gun>()("ClassicGun", {
  held: v.boolean(),
  clicked: described(v.boolean(), "A click that came too soon after the last shell is waiting."),
  ticksSinceShot: Integer,
});

const boss = objectOf<Boss>()("ClassicBoss", {
  ...POINT,
  health: Integer,
  age: integer("Steps since it arrived."),
  attacks: integer("So far. They are a fan and a wall by turns."),
  cooldown: integer("Steps until its next attack."),
});

const bossShell = objectOf<BossShell>()("ClassicBossShell", {
  ...POINT,
  startY: Integer,
  slope: integer(`Pixels down for every ${FAN.slopeUnit} to the left.`),
});

export const classic: ModeApi<ClassicState> = {
  howToPlay:
    "Move up and down the left edge, and shoot monsters for a point each. Level 2 starts " +
    "the score afresh and brings the boss. Destroy it to win, which alone is ranked. One hit " +
    "loses. Positions are top-left corners, speeds are pixels a step, and a tick is a step.",
  sizes: FIELD_SIZES,
  tables: {
    aircraft: AIRCRAFT,
    gun: GUN,
    shell: SHELL,
    monster: MONSTER,
    levels: LEVELS,
    boss: BOSS,
    bossShell: BOSS_SHELL,
  },
  input: inputOf(
    "ClassicInput",
    form([
      HELD_FOR,
      part("y", 0, FIELD.height - 1, "Where the aircraft's middle goes, at once."),
      part("buttons", 0, BUTTON_FIRE, `${BUTTON_FIRE} fires.`),
    ], "Steers and fires."),
  ),
  state: objectOf<ClassicState>()("ClassicState", {
    level: v.picklist([1, 2]),
    score: Integer,
    aircraft: point,
    gun,
    shells: listOf(point, "Your own."),
    monsters: v.array(point),
    spawnIn: integer("Steps until the next monster."),
    boss: v.nullable(boss),
    bossShells: v.array(bossShell),
    outcome: Ending,
    random: Random,
  }),
  example: [[80, 300, BUTTON_FIRE]],
};
