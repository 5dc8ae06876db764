import { type Ground, sameTile, TERRAIN, type Tile } from "./terrain.ts";
import { type Field, foesOf, ROLES, type Unit, unitAt } from "./units.ts";

/** The cheapest ways between one tile and all others, for one unit: past friends, around foes. */
export class Routes {
  readonly #width: number;
  readonly #costs: number[];
  readonly #previous: number[];

  private constructor(field: Field, unit: Unit, origin: Tile, limit: number, inward: boolean) {
    const width = this.#width = field.ground[0].length;
    const entry = entryCosts(field.ground, unit);
    for (const { x, y } of foesOf(field, unit)) entry[y * width + x] = Infinity;
    const costs = this.#costs = entry.map(() => Infinity);
    const previous = this.#previous = entry.map(() => -1);
    const start = origin.y * width + origin.x;
    costs[start] = 0;

    // Dijkstra's search. Costs are small integers, so a list for each serves as its queue.
    const queue: number[][] = [[start]];
    for (let cost = 0; cost < queue.length; cost++) {
      for (const at of queue[cost] ?? []) {
        if (costs[at] < cost) continue;
        const x = at % width;
        for (
          const next of [at - width, x + 1 < width ? at + 1 : -1, at + width, x > 0 ? at - 1 : -1]
        ) {
          if (next < 0 || next >= entry.length || entry[next] === Infinity) continue;
          const total = cost + (!inward ? entry[next] : at === start ? 1 : entry[at]);
          if (total > limit || total >= costs[next]) continue;
          costs[next] = total;
          previous[next] = at;
          (queue[total] ??= []).push(next);
        }
      }
    }
  }

  /** From where `unit` stands, as far as it can move this phase or up to `limit`. */
  static from(field: Field, unit: Unit, limit: number = ROLES[unit.role].move): Routes {
    return new Routes(field, unit, unit, limit, false);
  }

  /** From everywhere to `goal`, the last step onto which counts as 1 whoever stands there. */
  static toward(field: Field, unit: Unit, goal: Tile): Routes {
    return new Routes(field, unit, goal, Infinity, true);
  }

  /** Infinite if there is no way. */
  costOf({ x, y }: Tile): number {
    return x >= 0 && x < this.#width ? this.#costs[y * this.#width + x] ?? Infinity : Infinity;
  }

  /** Every tile that has a way, cheapest first. */
  tiles(): Tile[] {
    const costs = this.#costs;
    const reached: number[] = [];
    costs.forEach((cost, index) => cost < Infinity && reached.push(index));
    return reached.sort((a, b) => costs[a] - costs[b]).map((index) => this.#tileAt(index));
  }

  /** The tiles walked on the way out to `tile`, without the origin. */
  pathTo({ x, y }: Tile): Tile[] {
    const path: Tile[] = [];
    for (let at = y * this.#width + x; this.#previous[at] >= 0; at = this.#previous[at]) {
      path.unshift(this.#tileAt(at));
    }
    return path;
  }

  #tileAt(index: number): Tile {
    return { x: index % this.#width, y: Math.floor(index / this.#width) };
  }
}

function entryCosts(ground: Ground, { role }: Unit): number[] {
  const { gait } = ROLES[role];
  const costs: number[] = [];
  for (const row of ground) {
    for (const mark of row) costs.push(TERRAIN[mark].cost[gait] ?? Infinity);
  }
  return costs;
}

/** Where `unit` can end its move, nearest first. An occupied tile is no destination. */
export function destinations(field: Field, unit: Unit, limit?: number): Tile[] {
  return Routes.from(field, unit, limit).tiles()
    .filter((tile) => sameTile(tile, unit) || !unitAt(field, tile));
}
