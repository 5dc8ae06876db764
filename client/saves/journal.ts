import { signal } from "@preact/signals";
import type { Mode, Move } from "@/game/mode.ts";
import { logMove, outcomeOf, type Progress } from "@/game/run.ts";
import type { RunResult } from "@/schemas/runs.ts";
import { ApiError } from "../api.ts";
import { discardCopy, type RunCopy, storeCopy } from "./copies.ts";
import { uploadNext } from "./upload.ts";

const AUTOSAVE_MS = 3000;
const RETRY_MS = 3000;

/** Where the latest save is: on the server, on its way, only in this browser, or nowhere. */
export type SaveStatus = "saved" | "saving" | "device" | "unsaved";

/** Why this tab's version of a run can never reach the server. */
export type Conflict = "superseded" | "gone";

/** Logs one run's moves, and gets them into the browser's storage and then to the server. */
export class Journal {
  readonly status = signal<SaveStatus>("saved");
  readonly conflict = signal<Conflict | null>(null);
  readonly result = signal<RunResult | null>(null);

  /** Moves since the last piece was sealed. Only these may still be merged. */
  #open: number[][] = [];
  /** The log's length when this tab last loaded or stored it. */
  #storedCount: number;
  #inBrowser = true;
  #offline = false;
  #closed = false;
  #syncing = Promise.resolve();
  #retry?: ReturnType<typeof setTimeout>;

  /** `copy` is replaced, never changed, so a write under way keeps its own moment. */
  constructor(public copy: RunCopy) {
    this.#storedCount = copy.inputCount;
    this.#report();
  }

  /** Logs the step that has just led to `progress`, and saves when it is time. */
  record(mode: Mode, progress: Progress, move: Move): void {
    logMove(mode, this.#open, move);
    const due = !mode.stepMs || progress.playMs - this.copy.playMs >= AUTOSAVE_MS;
    if (due || outcomeOf(mode, progress)) {
      this.seal(mode, progress);
      this.flush();
    }
  }

  /** Turns the open moves into a piece. From here on they never change. */
  seal(mode: Mode, { state, steps, playMs }: Progress): void {
    const { copy } = this;
    const inputs = this.#open.splice(0);
    if (inputs.length === 0) return;
    const piece = { from: copy.inputCount, inputs, playMs: playMs - copy.playMs };
    this.copy = {
      ...copy,
      state: structuredClone(state),
      steps,
      playMs,
      score: mode.score(state),
      summary: mode.summary(state),
      inputCount: copy.inputCount + inputs.length,
      savedAt: new Date().toISOString(),
      unsent: copy.deviceOnly ? [] : [...copy.unsent, piece],
      ended: outcomeOf(mode, { state, steps, playMs }) !== null,
    };
  }

  /** Stores and sends what is sealed. With `probe`, asks the server even if nothing is new. */
  async flush(probe = false): Promise<void> {
    if (this.copy.deviceOnly && this.copy.ended) return this.discard();
    await this.#store();
    // While offline only the timer tries, so that requests that hang cannot pile up.
    if (!this.#offline || probe) await this.#queueSync(probe);
  }

  /** The page is going away and cannot wait its turn. Sending twice is harmless. */
  flushAtOnce(): void {
    this.#store();
    if (this.#active && this.copy.unsent.length > 0) uploadNext(this.copy);
  }

  /** Stops saving, and deletes the browser's copy unless another tab has gone on with it. */
  discard(): Promise<void> {
    this.#closed = true;
    return discardCopy(this.copy.run, this.#storedCount);
  }

  get #active(): boolean {
    return !this.#closed && !this.conflict.peek();
  }

  async #store(): Promise<void> {
    if (!this.#active) return;
    const from = this.#storedCount;
    this.#storedCount = this.copy.inputCount;
    const result = await storeCopy(this.copy, from);
    if (result === "superseded") {
      this.#storedCount = Math.min(from, this.#storedCount);
      this.conflict.value = "superseded";
    }
    this.#inBrowser = result === "stored";
    this.#report();
  }

  #queueSync(probe: boolean): Promise<void> {
    return this.#syncing = this.#syncing.then(() => this.#sync(probe));
  }

  async #sync(probe: boolean): Promise<void> {
    clearTimeout(this.#retry);
    while (this.#active && !this.copy.deviceOnly && (this.copy.unsent.length > 0 || probe)) {
      probe = false;
      const { upTo, answer } = await uploadNext(this.copy);
      if (answer instanceof ApiError) return this.#refused(answer);

      this.#offline = false;
      this.copy = { ...this.copy, unsent: this.copy.unsent.filter(({ from }) => from >= upTo) };
      if ("outcome" in answer) {
        await this.discard();
        this.result.value = answer;
      } else if (answer.inputCount > this.copy.inputCount) {
        this.conflict.value = "superseded";
      }
      await this.#store();
      this.#report();
    }
  }

  #refused({ code, retryAfterMs }: ApiError): void {
    if (retryAfterMs === undefined) {
      this.conflict.value = code === "not_found" || code === "unauthorized" ? "gone" : "superseded";
    } else {
      this.#offline = true;
      this.#retry = setTimeout(() => this.#queueSync(false), retryAfterMs || RETRY_MS);
    }
    this.#report();
  }

  #report(): void {
    const { deviceOnly, unsent } = this.copy;
    const waiting = unsent.length > 0;
    const stuck = deviceOnly || (waiting && (this.#offline || !this.#active));
    if (stuck) this.status.value = this.#inBrowser ? "device" : "unsaved";
    else this.status.value = waiting ? "saving" : "saved";
  }
}
