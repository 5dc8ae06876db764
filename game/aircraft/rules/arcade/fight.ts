import type { Move } from "@/core/mode.ts";
import { BUTTON_FIRE, FIELD } from "../field.ts";
import { moveBoss } from "./boss.ts";
import { moveEnemies, removeDeadEnemies } from "./enemies.ts";
import { ageChain } from "./scoring.ts";
import { bomb, moveShells, shoot, steer } from "./ship.ts";
import type { ArcadeEvent, ArcadeState } from "./state.ts";
import { BUTTON_BOMB, type Gun } from "./tuning.ts";

export const MOVE_FIELDS = [
  ["y", FIELD.height - 1],
  ["buttons", BUTTON_FIRE | BUTTON_BOMB],
  ["x", FIELD.width - 1],
] as const;

/** The part of a tick that Arcade and Blitz share: both sides move and fire, and enemies fall. */
export function fight(state: ArcadeState, gun: Gun, move: Move, events: ArcadeEvent[]): void {
  steer(state.ship, { x: move[2], y: move[0] });
  shoot(state, gun, (move[1] & BUTTON_FIRE) !== 0, events);
  bomb(state, (move[1] & BUTTON_BOMB) !== 0, events);
  moveEnemies(state, events);
  if (state.boss) moveBoss(state, state.boss, events);
  moveShells(state, events);
  ageChain(state);
  removeDeadEnemies(state, events);
}
