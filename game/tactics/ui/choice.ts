import { act, type Plan } from "../rules/actions.ts";
import { type Forecast, forecast, inRange, targetsFrom, threatOf } from "../rules/combat.ts";
import { enemyReach } from "../rules/danger.ts";
import { best } from "../rules/enemy.ts";
import { destinations, Routes } from "../rules/paths.ts";
import { sameTile, terrainAt, type Tile, tilesOf } from "../rules/terrain.ts";
import { type Field, type Unit, unitAt } from "../rules/units.ts";
import type { Marks } from "./marks.ts";

export type Aim = "move" | "attack" | "heal";

/** A selected unit, and as much of its action as has been chosen. */
export class Choice {
  /** `at` is where it has walked, for now; `aim` is the menu's entry in use. */
  constructor(
    readonly field: Field,
    readonly unit: Unit,
    readonly at: Tile = unit,
    readonly aim?: Aim,
  ) {}

  get ready(): boolean {
    return this.unit.side === "player" && !this.unit.acted;
  }

  get moved(): boolean {
    return !sameTile(this.at, this.unit);
  }

  get #choosingTile(): boolean {
    return this.ready && !this.moved && (!this.aim || this.aim === "move");
  }

  aiming(aim?: Aim): Choice {
    return new Choice(this.field, this.unit, this.at, aim);
  }

  occupant(tile: Tile): Unit | undefined {
    if (sameTile(tile, this.at)) return this.unit;
    return sameTile(tile, this.unit) ? undefined : unitAt(this.field, tile);
  }

  /** Until a healer moves or chooses Heal, a click on a friend selects the friend. */
  targets(from = this.at): Unit[] {
    const { aim } = this;
    if (!this.ready || aim === "move") return [];
    return targetsFrom(this.field, this.unit, from).filter(({ side }) =>
      side === "enemy" ? aim !== "heal" : aim === "heal" || (this.moved && !aim)
    );
  }

  /** What a click on `tile` would do. To reach a target, it takes the safest place. */
  planAt(tile: Tile): Plan | undefined {
    const { field, unit } = this;
    const positions = this.#choosingTile ? destinations(field, unit) : [this.at];
    const target = this.occupant(tile);
    if (!target) return positions.some((to) => sameTile(to, tile)) ? { to: tile } : undefined;
    const to = best(positions.filter((from) => this.targets(from).includes(target)), (from) => {
      const counter = counterOf(forecast(field, unit, from, target));
      return [-counter, terrainAt(field.ground, from).cover];
    });
    return to && { to, target };
  }

  forecastOf({ to, target }: Plan): Forecast | undefined {
    return target && forecast(this.field, this.unit, to, target);
  }

  pathTo(tile: Tile): Tile[] {
    return Routes.from(this.field, this.unit).pathTo(tile);
  }

  /**
   * The field that the enemy would find after this action, as far as `plan` and the move settle it.
   * A unit that has yet to pick its tile is left off, so that what holds here holds for any tile.
   */
  fieldAfter(plan?: Plan): Field {
    const { ground, units } = this.field;
    if (!this.ready) return this.field;
    const others = units.filter((unit) => unit !== this.unit).map((unit) => ({ ...unit }));
    if (this.#choosingTile && !plan?.target) return { ground, units: others };
    const actor = { ...this.unit };
    const field = { ground, units: [actor, ...others] };
    const target = others.find(({ id }) => id === plan?.target?.id);
    act(field, actor, { to: plan?.to ?? this.at, target });
    return field;
  }

  /** The enemy whose reach is on show: the one selected, or one pointed at that is no target. */
  watchedEnemy(cursor?: Tile): Unit | undefined {
    if (this.unit.side === "enemy") return this.unit;
    const pointed = cursor && this.moved ? this.occupant(cursor) : undefined;
    return pointed?.side === "enemy" && !this.targets().includes(pointed) ? pointed : undefined;
  }

  marks(cursor?: Tile, plan?: Plan): Marks {
    const enemy = this.watchedEnemy(cursor);
    if (enemy) return { selected: enemy, strike: enemyReach(this.fieldAfter()).get(enemy.id) };
    const marks: Marks = { selected: this.at, ...this.#ranges() };
    if (plan && !this.moved) marks.path = [this.unit, ...this.pathTo(plan.to)];
    const result = plan && this.forecastOf(plan);
    if (!result || !plan.target) return marks;
    const change = result.kind === "mend" ? result.amount : -result.damage;
    return { ...marks, changes: { [plan.target.id]: change, [this.unit.id]: -counterOf(result) } };
  }

  #ranges(): Marks {
    const { field, unit, at, aim } = this;
    if (!this.ready) return {};
    if (this.#choosingTile) {
      const reach = destinations(field, unit);
      const beyond = (tile: Tile): boolean =>
        !reach.some((to) => sameTile(to, tile)) && unitAt(field, tile)?.side !== "player";
      return { reach, strike: aim ? [] : threatOf(field, unit).filter(beyond) };
    }
    const range = tilesOf(field.ground).filter((tile) => inRange(unit, at, tile));
    if (aim === "heal") return { mend: range };
    return {
      strike: range.filter((tile) => this.occupant(tile)?.side !== "player"),
      mend: this.targets().filter(({ side }) => side === "player"),
    };
  }
}

function counterOf(result: Forecast): number {
  return result.kind === "attack" ? result.counter ?? 0 : 0;
}
