import { LEFT, UNIT } from "../arcade/angles.ts";
import { createFlyer, inField, moveFlyer } from "../arcade/flight.ts";
import { award, breakChain, multiplier } from "../arcade/scoring.ts";
import { type Point, retain, touches } from "../field.ts";
import type { BlitzEvent, BlitzState } from "./state.ts";
import { CELL, POINTS, POWER_LEVELS, SAFE_TICKS } from "./tuning.ts";
import { WAVES } from "./waves.ts";

/** A cell that the ship pulls covers this part of the way each tick. */
const PULL = UNIT / 8;

export function dropCell({ blitz }: BlitzState, at: Point): void {
  blitz.cells.push(createFlyer(at, LEFT, CELL.speed));
}

export function collectCells(state: BlitzState, events: BlitzEvent[]): void {
  const { blitz, ship } = state;
  retain(blitz.cells, (cell) => {
    if (touches(cell, ship, CELL.pullReach)) {
      cell.dx = (ship.x - cell.x) * PULL;
      cell.dy = (ship.y - cell.y) * PULL;
    }
    moveFlyer(cell);
    if (!touches(cell, ship, CELL.collectReach)) return inField(cell, CELL.collectReach);
    const points = award(state, POINTS.cell * multiplier(state));
    events.push({ type: "cellCollected", at: { x: cell.x, y: cell.y }, points });
    const { cells } = POWER_LEVELS[blitz.power];
    if (cells > 0 && ++blitz.charge === cells) setPower(state, blitz.power + 1, events);
    return false;
  });
}

/** Moves the gun to `power`, or to the least that the wave allows. */
export function setPower({ blitz }: BlitzState, power: number, events: BlitzEvent[]): void {
  const level = Math.max(power, WAVES[blitz.wave].leastPower);
  if (level === blitz.power) return;
  events.push({ type: level > blitz.power ? "powerUp" : "powerDown" });
  // A lost level is half won back already, or a late hit could never be made good.
  blitz.charge = level < blitz.power ? Math.floor(POWER_LEVELS[level].cells / 2) : 0;
  blitz.power = level;
}

/** A hit costs the chain and a level of power, never the run. */
export function takeHit(state: BlitzState, events: BlitzEvent[]): void {
  const { blitz, ship, boss } = state;
  ship.safeFor = SAFE_TICKS;
  if (boss) boss.flawless = false;
  blitz.tally.hits += 1;
  breakChain(state);
  events.push({ type: "shipHit" });
  setPower(state, blitz.power - 1, events);
}
