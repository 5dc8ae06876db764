// The browser's own copies of unfinished runs. Storage may be full or blocked at any time.

import { createStore, del, get, update, type UseStore, values } from "idb-keyval";
import type { Input } from "@/game/mode.ts";
import type { Save } from "@/schemas/runs.ts";

/** A few seconds of the log, or one turn. */
export interface Piece {
  from: number;
  inputs: Input[];
  playMs: number;
}

export interface RunCopy extends Save {
  /** The end of the log, which the server has not acknowledged. */
  unsent: Piece[];
  ended: boolean;
  /** The server does not know this run, so it is unranked. */
  deviceOnly: boolean;
}

export type StoreResult = "stored" | "superseded" | "failed";

let store: UseStore | undefined;
const runs = (): UseStore => store ??= createStore("replay-arcade", "runs");

export function copyOf(save: Save, deviceOnly = false): RunCopy {
  return { ...save, unsent: [], ended: false, deviceOnly };
}

export async function listCopies(): Promise<RunCopy[]> {
  try {
    return await values(runs());
  } catch {
    return [];
  }
}

/**
 * Stores `copy`, which continues a log of `from` inputs. As on the server, it is refused if the
 * stored log has gone past that, checked in the same transaction.
 */
export async function storeCopy(copy: RunCopy, from: number): Promise<StoreResult> {
  let superseded = false;
  try {
    await update<RunCopy>(copy.run, (stored = copy) => {
      superseded = stored !== copy && stored.inputCount > from;
      return superseded ? stored : copy;
    }, runs());
    return superseded ? "superseded" : "stored";
  } catch {
    return superseded ? "superseded" : "failed";
  }
}

/** Deletes the copy, unless another tab has taken it past `inputCount`. */
export async function discardCopy(run: string, inputCount: number): Promise<void> {
  try {
    const stored = await get<RunCopy>(run, runs());
    if (stored && stored.inputCount <= inputCount) await del(run, runs());
  } catch {
    // Nothing could be stored either.
  }
}
