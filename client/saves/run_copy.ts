import type { Input } from "@/core/mode.ts";
import type { Save } from "@/schemas/runs.ts";

/** A few seconds of the log, or one turn. */
export interface Piece {
  from: number;
  inputs: Input[];
  playMs: number;
}

/** A run as the browser stores it. */
export interface RunCopy extends Save {
  /** The end of the log, which the server has not acknowledged. */
  unsent: Piece[];
  ended: boolean;
  /** The server does not know this run, so it is unranked. */
  deviceOnly: boolean;
  /** How far each tab that has played it took the log, in order. Two lengths alone hide a fork. */
  writers: Record<string, number>;
}

export function copyOf(save: Save): RunCopy {
  return { ...save, unsent: [], ended: false, deviceOnly: false, writers: {} };
}

/** The same play under an id that the server never hears of. */
export function unrankedCopy(copy: RunCopy, run: string): RunCopy {
  return { ...copy, run, slot: null, expired: false, unsent: [], deviceOnly: true };
}

export function isOnServer(copy: RunCopy): boolean {
  return !copy.deviceOnly && copy.unsent.length === 0;
}

/** Whether `copy` has all the play that `other`, a copy of the same run, has. */
export function contains(copy: RunCopy, other: RunCopy): boolean {
  const acknowledged = copy.unsent[0]?.from ?? copy.inputCount;
  if (isOnServer(other) && other.inputCount <= acknowledged) return true;
  return copy.inputCount >= other.inputCount &&
    Object.entries(other.writers).every(([writer, count]) => copy.writers[writer] >= count);
}
