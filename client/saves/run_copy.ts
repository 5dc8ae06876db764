import { type Input, type Mode, stateVersionOf } from "@/core/mode.ts";
import { applyInputs, startRun } from "@/core/run.ts";
import type { Save } from "@/schemas/runs.ts";

/** A few seconds of the log, or one turn. */
export interface Piece {
  from: number;
  inputs: Input[];
  playMs: number;
}

/** A run as the browser stores it. */
export interface RunCopy extends Save {
  /** The whole log, as JSON text, which storage copies far faster than arrays. Format 1 has none. */
  log: string | null;
  /** The end of the log, which the server has not acknowledged. */
  unsent: Piece[];
  ended: boolean;
  /** The server does not know this run, so it is unranked. */
  deviceOnly: boolean;
  /** How far each tab that has played it took the log, in order. Two lengths alone hide a fork. */
  writers: Record<string, number>;
}

export function copyOf(save: Save, inputs: readonly Input[] = []): RunCopy {
  const log = inputs.length === save.inputCount ? JSON.stringify(inputs) : null;
  return { ...save, log, unsent: [], ended: false, deviceOnly: false, writers: {} };
}

export function extendLog(log: string | null, inputs: readonly Input[]): string | null {
  return log && `${log.slice(0, -1)}${log === "[]" ? "" : ","}${JSON.stringify(inputs).slice(1)}`;
}

/** `copy` with a state of the shape that `mode` takes, or null if that needs a log that it lacks. */
export function withCurrentState(copy: RunCopy, mode: Mode): RunCopy | null {
  const stateVersion = stateVersionOf(mode);
  if (copy.stateVersion === stateVersion) return copy;
  if (!copy.log) return null;
  const progress = startRun(mode, copy.seed, copy.options);
  applyInputs(mode, progress, JSON.parse(copy.log));
  return { ...copy, state: progress.state, stateVersion };
}

/** The same play under an id that the server never hears of. */
export function unrankedCopy(copy: RunCopy, run: string): RunCopy {
  return { ...copy, run, slot: null, contest: null, expired: false, unsent: [], deviceOnly: true };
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
