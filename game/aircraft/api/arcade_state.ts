import * as v from "valibot";
import { described } from "@/schemas/common.ts";
import { Ending, Integer, integer, keyOf, listOf, objectOf, Random } from "@/schemas/mode_api.ts";
import { UNIT } from "../rules/arcade/angles.ts";
import { ENEMIES } from "../rules/arcade/enemy_kinds.ts";
import { type Course, ROUTES } from "../rules/arcade/routes.ts";
import type {
  ArcadeState,
  Boss,
  Enemy,
  EnemyShell,
  Flyer,
  Pickup,
  Shell,
  Ship,
} from "../rules/arcade/state.ts";
import { PICKUP_KINDS } from "../rules/arcade/tuning.ts";
import type { Blitz, BlitzState, Formation } from "../rules/blitz/state.ts";
import { POINT } from "./field.ts";

const FLYER = {
  ...POINT,
  dx: integer(`Rightward, in ${UNIT}ths of a pixel a step.`),
  dy: integer("Downward, likewise."),
  age: integer("In steps."),
};

const ENTRANT = {
  kind: keyOf(ENEMIES),
  y: POINT.y,
  formation: v.optional(integer("In Blitz, the `id` of the formation that it flies in.")),
  course: v.optional(described(
    objectOf<Course>()("Course", { route: keyOf(ROUTES), side: integer("1, or -1 if mirrored.") }),
    "It flies this instead of its kind's own way.",
  )),
};

const ship = objectOf<Ship>()("Ship", {
  ...POINT,
  lives: Integer,
  bombs: Integer,
  spread: integer("The level of that pickup, from 0."),
  rapid: integer("Likewise."),
  pierce: v.boolean(),
  shield: v.boolean(),
  safeFor: integer("Steps in which nothing can hurt it."),
  reloadIn: integer("Steps until it can fire."),
  bombHeld: described(v.boolean(), "The button must be let go before the next bomb."),
});

const shell = objectOf<Shell>()("Shell", {
  ...FLYER,
  damage: Integer,
  pierced: described(v.nullable(v.array(Integer)), "If it pierces: the ids that it has passed."),
});

const boss = objectOf<Boss>()("Boss", {
  ...FLYER,
  phase: integer("From 0."),
  health: integer("Of this phase."),
  phaseAge: integer("Negative while it neither fires nor takes damage."),
  flawless: described(v.boolean(), "The ship has not been hit in this fight."),
});

const formation = objectOf<Formation>()("Formation", {
  id: Integer,
  size: Integer,
  left: integer("Members not yet shot down."),
});

const blitz = objectOf<Blitz>()("Blitz", {
  ticksLeft: integer("Steps until the run ends."),
  wave: integer("From 0."),
  waveAge: integer("In steps."),
  waveRandom: Random,
  deck: listOf(Integer, "Which of the wave's plans are still to come."),
  nextIn: integer("Steps until the next formation, at the latest."),
  formations: listOf(formation, "Those that can still be wiped out whole."),
  cells: listOf(objectOf<Flyer>()("PowerCell", FLYER), "Power cells adrift."),
  power: integer("The gun's level: an index into the table `powerLevels`."),
  charge: integer("Cells collected toward the next level."),
  tally: described(
    v.object({ sent: Integer, cleared: Integer, hits: Integer }),
    "Formations sent and wiped out whole, and hits taken.",
  ),
});

const ARCADE = {
  stage: integer("From 1."),
  lastStage: described(v.nullable(Integer), "Null if the stages loop for ever."),
  act: v.picklist(["waves", "warning", "boss", "cleared"]),
  actAge: integer("Steps since the act began."),
  hitStop: integer("Steps for which everything holds still."),
  ship,
  shells: listOf(shell, "Your own."),
  enemies: v.array(
    objectOf<Enemy>()("Enemy", { id: Integer, ...FLYER, ...ENTRANT, health: Integer }),
  ),
  waiting: listOf(
    v.object({ ...ENTRANT, health: v.optional(Integer), at: integer("When it enters.") }),
    "Members of a wave that have yet to enter.",
  ),
  enemyShells: v.array(objectOf<EnemyShell>()("EnemyShell", { ...FLYER, grazed: v.boolean() })),
  pickups: v.array(objectOf<Pickup>()("Pickup", { ...FLYER, kind: v.picklist(PICKUP_KINDS) })),
  gifts: listOf(v.picklist(PICKUP_KINDS), "What the next carriers hold."),
  boss: v.nullable(boss),
  nextId: Integer,
  score: Integer,
  chain: described(
    v.object({ kills: Integer, ticksLeft: Integer, best: Integer }),
    "Kills in quick succession, which raise the multiplier on points.",
  ),
  accuracy: v.object({ fired: Integer, hit: Integer }),
  outcome: Ending,
  random: Random,
};

export const arcadeState = objectOf<Omit<ArcadeState, "blitz">>()("State", ARCADE);

export const blitzState = objectOf<BlitzState>()("BlitzState", { ...ARCADE, blitz });
