import { type Random, randomItem } from "@/core/random.ts";
import { destinations } from "./paths.ts";
import type { Tile } from "./terrain.ts";
import { type Behaviour, type Field, type Member, type Role, statsOf, type Unit } from "./units.ts";

export type Foe = readonly [role: Role, level: number, behaviour: Behaviour, name?: string];

export interface Scenario {
  title: string;
  /** What it teaches or tests, said before it begins. */
  briefing: string;
  /**
   * Rows of cells with spaces between. A cell is a terrain's character, then maybe who starts
   * there: a digit for that member of the party, or a letter from `foes`.
   */
  map: string;
  foes: Record<string, Foe>;
}

/** How far a seed may move an enemy from its place on the map, in movement points. */
const SCATTER = 2;

/** The field as drawn. The party's ids are their places in it; enemies follow in reading order. */
export function drawUp({ map, foes }: Pick<Scenario, "map" | "foes">, party: Member[]): Field {
  const rows = map.trim().split("\n").map((row) => row.trim().split(/\s+/));
  const own: Unit[] = [];
  const enemies: Unit[] = [];
  rows.forEach((row, y) =>
    row.forEach(([, mark], x) => {
      const place = Number(mark) - 1;
      if (party[place]) own.push(createUnit(party[place], place, "player", { x, y }));
      if (!foes[mark]) return;
      const [role, level, behaviour, name] = foes[mark];
      const member = { role, level, experience: 0, ...name && { name } };
      enemies.push({
        ...createUnit(member, party.length + enemies.length, "enemy", { x, y }),
        behaviour,
      });
    })
  );
  return {
    ground: rows.map((row) => row.map(([terrain]) => terrain).join("")),
    units: [...own.sort((a, b) => a.id - b.id), ...enemies],
  };
}

export function createUnit(member: Member, id: number, side: Unit["side"], tile: Tile): Unit {
  return { ...member, ...tile, id, side, health: statsOf(member).health, acted: false };
}

/** Varies the deployment at equal strength: all but the guards shift a step or two. */
export function scatter(field: Field, random: Random): void {
  for (const unit of field.units) {
    if (unit.side === "player" || unit.behaviour === "guard") continue;
    Object.assign(unit, randomItem(random, destinations(field, unit, SCATTER)));
  }
}
