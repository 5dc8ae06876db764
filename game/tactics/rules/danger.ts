import { blow, threatOf } from "./combat.ts";
import { sameTile, type Tile } from "./terrain.ts";
import { type Field, unitsOf } from "./units.ts";

/**
 * By enemy's id, every tile that it might strike if its phase began now. That can be more than it
 * reaches as things stand: those who act before it may leave their tiles, or kill whoever bars its way.
 */
export function enemyReach(field: Field): Map<number, Tile[]> {
  const reach = new Map<number, Tile[]>();
  const enemies = unitsOf(field, "enemy");
  /** Each as it would be had it taken every blow that could land so far. */
  let survivors = unitsOf(field, "player");
  enemies.forEach((enemy, order) => {
    const units = [...survivors, ...enemies.slice(order)];
    const tiles = threatOf({ ground: field.ground, units }, enemy);
    reach.set(enemy.id, tiles);
    survivors = survivors
      .map((unit) =>
        tiles.some((tile) => sameTile(tile, unit))
          ? { ...unit, health: unit.health - blow(field, enemy, unit, unit) }
          : unit
      )
      .filter(({ health }) => health > 0);
  });
  return reach;
}

/** No unit outside these tiles can be struck, if the enemy's phase begins now. */
export function dangerZone(field: Field): Tile[] {
  const tiles = [...enemyReach(field).values()].flat();
  return [...new Map(tiles.map((tile) => [`${tile.x} ${tile.y}`, tile])).values()];
}
