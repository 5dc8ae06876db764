import * as v from "valibot";
import type { ModeApi } from "@/core/listing.ts";
import { described } from "@/schemas/common.ts";
import { Seat } from "@/schemas/matches.ts";
import {
  Ending,
  form,
  inputOf,
  Integer,
  integer,
  keyOf,
  listOf,
  objectOf,
  Random,
  range,
} from "@/schemas/mode_api.ts";
import { CAMPAIGN } from "./rules/campaign.ts";
import { DUEL, type DuelState, type Flag } from "./rules/duel.ts";
import { END_PHASE } from "./rules/orders.ts";
import { MARCH_ON, SCORING, STOP, type TacticsState, TURN_LIMIT } from "./rules/rules.ts";
import { TERRAIN } from "./rules/terrain.ts";
import { BONUS_DAMAGE, EXPERIENCE, type Member, ROLES, type Unit } from "./rules/units.ts";

const TILE = { x: integer("From 0 at the left."), y: integer("From 0 at the top.") };

const ORDER = [
  1,
  v.pipe(integer("The `id` of a unit of yours that has yet to act."), v.title("unit")),
  v.pipe(TILE.x, v.title("x")),
  v.pipe(TILE.y, v.title("y")),
];

const BATTLE_FORMS = [
  form(ORDER, "Moves a unit, maybe to where it stands, and waits."),
  form(
    [...ORDER, v.pipe(integer("The `id` of a unit in range from there."), v.title("target"))],
    "Moves a unit, and then attacks a foe or mends a friend.",
  ),
  form(END_PHASE, "Ends your turn. It also ends once every unit has acted."),
];

const MEMBER = {
  role: keyOf(ROLES),
  level: range(1, EXPERIENCE.topLevel),
  experience: described(v.nullable(Integer), "Toward the next level. Null if it gains none."),
  name: v.optional(v.string()),
};

const unit = objectOf<Unit>()("Unit", {
  id: Integer,
  side: described(v.picklist(["player", "enemy"]), "In a duel, `player` is seat 0."),
  ...TILE,
  ...MEMBER,
  health: Integer,
  acted: described(v.boolean(), "In this turn."),
  behaviour: v.optional(described(
    v.picklist(["troop", "guard", "veteran"]),
    "Of a unit that the server plays. Troops chase the nearest, guards wait until someone is in " +
      "reach, and veterans choose their targets.",
  )),
});

const FIELD = {
  ground: v.pipe(
    listOf(v.string(), "Rows from the top, of the characters in the table `terrain`."),
    v.readonly(),
  ),
  units: v.array(unit),
};

const FIGHTING = "Each unit acts once a turn. It spends up to its role's `move` on the `cost` of " +
  "the tiles that it enters, and cannot pass a foe or stop on a friend. Range counts tiles along " +
  "rows and columns. A blow deals attack less armour less cover, and at least 1, and a survivor " +
  "in range strikes back. Each level adds 2 health and 1 attack, and every second one 1 armour.";

const TABLES = { roles: ROLES, terrain: TERRAIN };

const campaign: ModeApi<TacticsState> = {
  howToPlay: "Defeat every enemy within the limit of turns. The server plays their turn as yours " +
    `ends. A win scores more with few turns and few losses. ${FIGHTING}`,
  sizes: { battles: CAMPAIGN.length, turnLimit: TURN_LIMIT, bonusDamage: BONUS_DAMAGE },
  tables: { ...TABLES, scoring: SCORING },
  input: inputOf(
    "Input",
    ...BATTLE_FORMS,
    form(MARCH_ON, "After a battle: goes on to the next, or tries a lost one again."),
    form(STOP, "After a lost battle: ends the run."),
  ),
  state: objectOf<TacticsState>()("State", {
    ...FIELD,
    battle: integer("From 1."),
    title: v.string(),
    turn: range(1, TURN_LIMIT),
    phase: described(v.picklist(["player", "won", "lost"]), "Of this battle."),
    party: listOf(objectOf<Member>()("Member", MEMBER), "As they entered this battle, by `id`."),
    fallen: listOf(unit, "Yours, in this battle."),
    kills: integer("In this battle."),
    earned: integer("Points from battles, before the cost of retries."),
    retries: Integer,
    outcome: Ending,
    random: Random,
  }),
  example: [END_PHASE],
};

export const MODE_APIS = {
  campaign,
  daily: { ...campaign, sizes: { ...campaign.sizes, battles: 1 } },
};

const flag = objectOf<Flag>()("Flag", {
  ...TILE,
  holder: described(v.nullable(Seat), "The last to end an action here."),
});

export const DUEL_API: ModeApi<DuelState> = {
  howToPlay: "A kill scores a point, and so does each flag that you hold as the other seat's " +
    "turn ends. The first to reach the `goal` wins, or else the leader after the last turn. In " +
    `the very first turn only ${DUEL.openingActions} units act. ${FIGHTING}`,
  sizes: { ...DUEL, bonusDamage: BONUS_DAMAGE },
  tables: TABLES,
  input: inputOf("DuelInput", ...BATTLE_FORMS),
  state: objectOf<DuelState>()("DuelState", {
    ...FIELD,
    turn: range(1, DUEL.turns, "Each seat has one of each number."),
    toMove: Seat,
    flags: v.array(flag),
    points: listOf(Integer, "By seat."),
    fallen: listOf(unit, "They return when their army's turn ends."),
    result: described(
      v.nullable(v.object({ winner: described(v.nullable(Seat), "Null for a draw.") })),
      "Null while the duel goes on.",
    ),
  }),
  example: [[1, 0, 2, 4], END_PHASE],
};
