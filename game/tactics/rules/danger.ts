import { blow, threatOf } from "./combat.ts";
import { sameTile, type Tile } from "./terrain.ts";
import { type Field, type Unit, unitsOf } from "./units.ts";

/**
 * By enemy's id, every tile that it might strike if its phase began now. That can be more than it
 * reaches as things stand: those who act before it may leave their tiles, or kill a unit in its way.
 */
export function enemyReach(field: Field): Map<number, Tile[]> {
  const scripted = unitsOf(field, "enemy").every(({ behaviour }) => behaviour);
  return scripted ? reachInOrder(field) : reachInAnyOrder(field);
}

function reachInOrder(field: Field): Map<number, Tile[]> {
  const reach = new Map<number, Tile[]>();
  const enemies = unitsOf(field, "enemy");
  /** Each as it would be had it taken every blow that could land so far. */
  let survivors = unitsOf(field, "player");
  enemies.forEach((enemy, order) => {
    const units = [...survivors, ...enemies.slice(order)];
    const tiles = threatOf({ ground: field.ground, units }, enemy);
    reach.set(enemy.id, tiles);
    survivors = survivors
      .map((unit) => ({ ...unit, health: unit.health - damageTo(unit, field, enemy, tiles) }))
      .filter(({ health }) => health > 0);
  });
  return reach;
}

/** Any enemy may act last. A longer reach may kill more, so it repeats until no reach grows. */
function reachInAnyOrder(field: Field): Map<number, Tile[]> {
  const enemies = unitsOf(field, "enemy");
  const reach = new Map<number, Tile[]>();
  for (let grown = true; grown;) {
    grown = false;
    for (const enemy of enemies) {
      const others = enemies.filter((other) => other !== enemy);
      const survivors = unitsOf(field, "player").filter((unit) =>
        unit.health >
          others.reduce((sum, other) => sum + damageTo(unit, field, other, reach.get(other.id)), 0)
      );
      const tiles = threatOf({ ground: field.ground, units: [...survivors, enemy] }, enemy);
      grown ||= tiles.length !== reach.get(enemy.id)?.length;
      reach.set(enemy.id, tiles);
    }
  }
  return reach;
}

function damageTo(unit: Unit, field: Field, enemy: Unit, reach: Tile[] = []): number {
  return reach.some((tile) => sameTile(tile, unit)) ? blow(field, enemy, unit, unit) : 0;
}

/** No unit outside these tiles can be struck, if the enemy's phase begins now. */
export function dangerZone(field: Field): Tile[] {
  const tiles = [...enemyReach(field).values()].flat();
  return [...new Map(tiles.map((tile) => [`${tile.x} ${tile.y}`, tile])).values()];
}
