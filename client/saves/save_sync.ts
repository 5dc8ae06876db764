import { signal } from "@preact/signals";
import type { Mode, Move } from "@/core/mode.ts";
import { drawSeed } from "@/core/random.ts";
import { logMove, outcomeOf, type Progress } from "@/core/run.ts";
import type { RunResult } from "@/schemas/runs.ts";
import { ApiError } from "../api.ts";
import { type Conflict, findConflict } from "./conflict.ts";
import { CopyStore } from "./copy_store.ts";
import { contains, extendLog, isOnServer, type RunCopy } from "./run_copy.ts";
import type { SaveServices } from "./services.ts";
import { uploadNext } from "./upload.ts";

const AUTOSAVE_MS = 3000;
export const RETRY_MS = 3000;

/** Where the latest save is: on the server, on its way, only in this browser, or nowhere. */
export type SaveStatus = "saved" | "saving" | "device" | "unsaved";

/** Logs one run's moves, and gets them into the browser's storage and to the server. */
export class SaveSync {
  readonly status = signal<SaveStatus>("saved");
  readonly conflict = signal<Conflict | null>(null);
  readonly result = signal<RunResult | null>(null);
  /** Replaced, never changed, so that a write under way keeps its own moment. */
  copy: RunCopy;
  closed = false;

  readonly #writer = drawSeed(crypto);
  readonly #copies: CopyStore;
  /** Moves since the last piece was sealed. Only these may still be merged. */
  #open: number[][] = [];
  /** The last copy given to storage, and how long a log storage is known to have. */
  #offered?: RunCopy;
  #storedCount = -1;
  #storing = Promise.resolve();
  #storageFailed = false;
  #sending = Promise.resolve();
  /** Set while the server is out of reach: the wait before the next try. */
  #retry?: Promise<void>;

  constructor(private readonly services: SaveServices, copy: RunCopy, { stored = false } = {}) {
    this.#copies = new CopyStore(services.storage);
    this.copy = copy;
    if (stored) [this.#offered, this.#storedCount] = [copy, copy.inputCount];
    this.#report();
  }

  /** Logs the step that has just led to `progress`, and saves when it is time. */
  record(mode: Mode, progress: Progress, move: Move): void {
    logMove(mode, this.#open, move);
    const due = !mode.stepMs || progress.playMs - this.copy.playMs >= AUTOSAVE_MS;
    if (!due && !outcomeOf(mode, progress)) return;
    this.seal(mode, progress);
    // An unranked run that has ended has nothing to send and nothing to resume.
    if (this.copy.deviceOnly && this.copy.ended) this.discard();
    else this.flush();
  }

  /** Turns the open moves into a piece. From here on they never change. */
  seal(mode: Mode, { state, steps, playMs }: Progress): void {
    const { copy } = this;
    const inputs = this.#open.splice(0);
    if (inputs.length === 0) return;
    const inputCount = copy.inputCount + inputs.length;
    const piece = { from: copy.inputCount, inputs, playMs: playMs - copy.playMs };
    this.copy = {
      ...copy,
      state: structuredClone(state),
      steps,
      playMs,
      score: mode.score(state),
      summary: mode.summary(state),
      inputCount,
      log: extendLog(copy.log, inputs),
      savedAt: new Date().toISOString(),
      unsent: copy.deviceOnly ? [] : [...copy.unsent, piece],
      ended: outcomeOf(mode, { state, steps, playMs }) !== null,
      writers: { ...copy.writers, [this.#writer]: inputCount },
    };
    this.#report();
  }

  /** Stores and sends what is sealed. While offline only the timer sends, so nothing piles up. */
  async flush(): Promise<void> {
    await this.#store();
    if (!this.#retry) await this.#send(false);
  }

  /** Stores and sends now, and finds out whether another tab or device has gone on. */
  async check(): Promise<void> {
    await this.#store();
    const stored = (await this.#copies.list()).find(({ run }) => run === this.copy.run);
    if (this.#active && stored && !contains(this.copy, stored)) {
      this.#stop({ kind: "elsewhere", other: stored });
    }
    await this.#send(true);
  }

  /** The page is going away and cannot wait its turn. Sending twice is harmless. */
  flushOnParting(): void {
    if (this.closed || isOnServer(this.copy)) return;
    if (!this.isStored) this.#copies.storeOnParting(this.copy);
    if (this.#active && !this.copy.deviceOnly) uploadNext(this.services.api, this.copy);
  }

  /** Stops saving, and deletes the browser's copy unless another tab has gone on with it. */
  async discard(): Promise<void> {
    this.closed = true;
    this.#report();
    await this.#storing;
    await this.#copies.remove(this.copy);
    // After a fork, this tab's version is stored under its own name.
    if (this.conflict.peek()) await this.#copies.remove(this.copy, this.#writer);
  }

  get isStored(): boolean {
    return this.#storedCount === this.copy.inputCount;
  }

  get #active(): boolean {
    return !this.closed && !this.conflict.peek();
  }

  #store(): Promise<void> {
    const { copy } = this;
    if (this.closed || (copy === this.#offered && !this.#storageFailed)) return this.#storing;
    this.#offered = copy;
    return this.#storing = this.#copies.store(copy).then(({ kept, other }) => {
      this.#storageFailed = !kept;
      if (kept) this.#storedCount = Math.max(this.#storedCount, copy.inputCount);
      // What is stored may be this tab's own later write.
      if (other && !contains(this.copy, other)) this.#stop({ kind: "elsewhere", other });
      this.#report();
    });
  }

  /** With `probe`, asks the server even if nothing is new. */
  #send(probe: boolean): Promise<void> {
    return this.#sending = this.#sending.then(async () => {
      while (this.#active && !this.copy.deviceOnly && (this.copy.unsent.length > 0 || probe)) {
        probe = false;
        const failure = await this.#sendNext();
        if (failure) return this.#retryLater(failure);
        this.#retry = undefined;
        this.#report();
      }
    });
  }

  /** Returns an error if the same is worth trying again. */
  async #sendNext(): Promise<ApiError | undefined> {
    const { api } = this.services;
    const { upTo, answer } = await uploadNext(api, this.copy);
    const refusal = answer instanceof ApiError ? answer : undefined;
    if (refusal?.retryAfterMs !== undefined) return refusal;

    const overtaken = "inputCount" in answer && answer.inputCount > this.copy.inputCount;
    const conflict = refusal || overtaken ? await findConflict(api, this.copy.run, refusal) : null;
    if (conflict instanceof ApiError) return conflict;
    // A run that was finished elsewhere refuses even the inputs that it holds.
    const held = !refusal || (refusal.code === "run_finished" && conflict?.kind === "elsewhere");
    if (held && this.copy.unsent[0]?.from < upTo) {
      this.copy = { ...this.copy, unsent: this.copy.unsent.filter(({ from }) => from >= upTo) };
    }

    if ("outcome" in answer) {
      await this.discard();
      this.result.value = answer;
    } else if (conflict) {
      this.#stop(conflict);
      if (isOnServer(this.copy)) await this.#copies.remove(this.copy);
    } else this.#store();
  }

  #retryLater({ retryAfterMs }: ApiError): void {
    const retry = this.#retry = this.services.wait(retryAfterMs || RETRY_MS);
    retry.then(() => this.#retry === retry ? this.#send(true) : undefined);
    this.#report();
  }

  #stop(conflict: Conflict): void {
    if (this.#active) this.conflict.value = conflict;
    this.#report();
  }

  #report(): void {
    this.status.value = this.#whereSaved();
  }

  #whereSaved(): SaveStatus {
    const { copy } = this;
    if (isOnServer(copy)) return "saved";
    if (this.closed) return "unsaved";
    if (!copy.deviceOnly && !this.#retry && this.#active) return "saving";
    if (this.isStored) return "device";
    return this.#storageFailed ? "unsaved" : "saving";
  }
}
