import { moveWeight } from "./evaluation.ts";
import { CELLS, grid, inLine, LEVELS, threatOn } from "./grid.ts";
import { listMoves } from "./moves.ts";
import { MAKES_THREE } from "./profiles.ts";
const BONUS = { threat: 100, followUp: 90, killer: 180, counter: 120, history: 280 } as const;
const line = new Int32Array(LEVELS + 2);
const killers = new Int32Array(LEVELS);
const counters = new Int32Array(CELLS * 2);
const history = new Int32Array(CELLS * 2);
const entries = new Int32Array(LEVELS * CELLS);
const ends = new Int32Array(LEVELS), splits = new Int32Array(LEVELS);
export function forget(): void {
  for (const a of [line, killers, counters, history]) a.fill(0);
}
export function notePlayed(cell: number, ply: number): void {
  line[ply + 2] = cell;
}
export function noteTried(cell: number, depth: number, refuted: boolean): void {
  const slot = cell * 2 + grid.side;
  const target = refuted ? BONUS.history : -BONUS.history;
  history[slot] += (target - history[slot]) * Math.min(depth, 32) >> 7;
}
export function noteRefutation(cell: number, ply: number): void {
  killers[ply] = cell;
  counters[line[ply + 1] * 2 + grid.side] = cell;
}
/** Promising moves at the end of the list. */
export function fill(ply: number): void {
  const start = ply * CELLS, end = listMoves(entries, start), { side } = grid;
  const killer = killers[ply], counter = counters[line[ply + 1] * 2 + side], own = line[ply];
  let best = -1 << 28;
  for (let i = start; i < end; i++) {
    const cell = entries[i];
    const p = moveWeight(cell) + history[cell * 2 + side] +
        (MAKES_THREE - 1 - threatOn(cell, side) >> 31 & BONUS.threat) +
        +inLine(cell, own) * BONUS.followUp + +(cell === killer) * BONUS.killer +
        +(cell === counter) * BONUS.counter | 0;
    const e = p << 11 | cell;
    entries[i] = e;
    best ^= (best ^ e) & best - e >> 31;
  }
  const limit = best - (450 << 11);
  let split = start;
  for (let i = start; i < end; i++) {
    const e = entries[i];
    entries[i] = entries[split];
    entries[split] = e;
    split += e - limit >>> 31;
  }
  ends[ply] = end;
  splits[ply] = split;
}
export function take(ply: number): number {
  const last = ends[ply] - 1;
  if (last < ply * CELLS) return 0;
  const from = splits[ply] <= last ? splits[ply] : ply * CELLS;
  let best = entries[last];
  for (let i = from; i < last; i++) {
    const e = entries[i], swap = (best ^ e) & best - e >> 31;
    best ^= swap;
    entries[i] = e ^ swap;
  }
  ends[ply] = last;
  return best & 2047;
}
