import { IllegalMove, type Move } from "@/core/mode.ts";
import type { Plan } from "./actions.ts";
import { targetsFrom } from "./combat.ts";
import { destinations } from "./paths.ts";
import { sameTile } from "./terrain.ts";
import { type Field, type Side, type Unit, unitsOf } from "./units.ts";

export const END_PHASE = [0];
const ACT = 1;

export function isEndPhase(move: Move): boolean {
  return move.length === 1 && move[0] === END_PHASE[0];
}

/** The move that makes `unit` carry out `plan`. */
export function order(unit: Unit, { to, target }: Plan): Move {
  return [ACT, unit.id, to.x, to.y, ...target ? [target.id] : []];
}

/** The reverse of `order`. Throws `IllegalMove` unless `side` may give that order now. */
export function readOrder(field: Field, side: Side, move: Move): [Unit, Plan] {
  const [kind, id, x, y, targetId] = move;
  if (kind !== ACT || move.length < 4 || move.length > 5) {
    throw new IllegalMove("in battle, a move is [0] or [1, unit, x, y] with maybe a target");
  }
  const unit = unitsOf(field, side).find((own) => own.id === id);
  if (!unit || unit.acted) throw new IllegalMove(`you have no unit ${id} that has yet to act`);
  const to = { x, y };
  if (!destinations(field, unit).some((tile) => sameTile(tile, to))) {
    throw new IllegalMove(`unit ${id} cannot move to ${x}, ${y}`);
  }
  const target = targetsFrom(field, unit, to).find((other) => other.id === targetId);
  if (move.length === 5 && !target) {
    throw new IllegalMove(`unit ${targetId} is no target from there`);
  }
  return [unit, { to, target }];
}
