import { signal } from "@preact/signals";
import { type Mode, type Options, stateVersionOf } from "@/core/mode.ts";
import { drawSeed } from "@/core/random.ts";
import { startRun } from "@/core/run.ts";
import type { SaveSummary, StartRequest } from "@/schemas/runs.ts";
import { ApiError } from "../api.ts";
import { noteAbandonedStart } from "./abandoned_starts.ts";
import type { SaveLibrary } from "./library.ts";
import { copyOf, isOnServer, unrankedCopy } from "./run_copy.ts";
import { RETRY_MS, SaveSync } from "./save_sync.ts";

export interface StartPlan {
  game: string;
  mode: string;
  options: Options;
  purpose?: Pick<StartRequest, "rival" | "contest" | "practice">;
  /** The run that the player has chosen to give up, as they last saw it. */
  replaces?: SaveSync | SaveSummary;
}

export type StartOutcome =
  | { kind: "started"; sync: SaveSync }
  | { kind: "slotsFull"; saves: SaveSummary[] }
  /** The run to replace has gone on elsewhere, so it was kept. */
  | { kind: "movedOn" }
  | { kind: "refused"; detail: string }
  | { kind: "abandoned" };

/** Asks the server for a new run until it answers. However often it asks, there is one run. */
export class RunStart {
  /** Why the last try failed. */
  readonly trouble = signal<ApiError | null>(null);
  readonly #key = drawSeed(crypto);
  #request?: StartRequest;
  #abandoned = false;
  #madeRoom = false;

  constructor(private readonly library: SaveLibrary, readonly plan: StartPlan) {}

  async run(): Promise<StartOutcome> {
    while (!this.#abandoned) {
      const outcome = await this.#try();
      if (this.#abandoned) break;
      if (!(outcome instanceof ApiError)) return outcome;
      if (outcome.retryAfterMs === undefined) return { kind: "refused", detail: outcome.message };
      this.trouble.value = outcome;
      await this.library.services.wait(outcome.retryAfterMs || RETRY_MS);
    }
    return { kind: "abandoned" };
  }

  abandon(): void {
    this.#abandoned = true;
    if (this.#request) noteAbandonedStart(this.library.services.storage, this.#key);
  }

  /** Gives up on the server, and starts a run that only this device knows. */
  startUnranked(rules: Mode): SaveSync {
    this.abandon();
    const { game, mode, options, replaces } = this.plan;
    // A run that the server holds cannot be given up without it, and stays in its slot.
    if (replaces instanceof SaveSync && replaces.copy.deviceOnly) replaces.discard();
    const [seed, run] = [drawSeed(crypto), drawSeed(crypto)];
    const progress = startRun(rules, seed, options);
    const save = {
      ...progress,
      ...{ run, game, mode, options, seed, slot: null, day: null, expired: false, inputCount: 0 },
      rival: null,
      contest: null,
      practice: null,
      stateVersion: stateVersionOf(rules),
      score: rules.score(progress.state),
      summary: rules.summary(progress.state),
      savedAt: new Date().toISOString(),
    };
    return this.library.add(unrankedCopy(copyOf(save), run));
  }

  async #try(): Promise<StartOutcome | ApiError> {
    // Once sent, the request may have been carried out, so it is only ever repeated.
    const request = this.#request ?? await this.#prepare();
    if (request instanceof ApiError || "kind" in request) return request;
    if (this.#abandoned) return { kind: "abandoned" };
    this.#request = request;

    const answer = await this.library.services.api("POST /api/runs", { body: request });
    if (this.#abandoned) return { kind: "abandoned" };
    if (answer instanceof ApiError) {
      if (answer.code === "slots_full") return this.#makeRoom(request);
      if (answer.code !== "conflict") return answer;
      if (this.plan.replaces instanceof SaveSync) await this.plan.replaces.check();
      return { kind: "movedOn" };
    }
    this.#request = undefined;
    const { replaces } = this.plan;
    if (replaces instanceof SaveSync) replaces.discard();
    else if (replaces) this.library.forget(replaces);
    // A new player's token stays in its cookie, out of reach of scripts.
    const { token: _, ...save } = answer;
    return { kind: "started", sync: this.library.add(copyOf(save)) };
  }

  async #prepare(): Promise<StartRequest | StartOutcome | ApiError> {
    const { game, mode, options, purpose, replaces } = this.plan;
    const request = { game, mode, options, ...purpose, key: this.#key };
    if (replaces instanceof SaveSync) {
      // The server can only compare lengths, so it has to hold all of this tab's log first.
      await replaces.check();
      const conflict = replaces.conflict.peek();
      if (conflict?.kind === "elsewhere") return { kind: "movedOn" };
      if (conflict || replaces.copy.deviceOnly) return request;
      if (!isOnServer(replaces.copy)) return ApiError.unreachable();
    }
    const old = replaces instanceof SaveSync ? replaces.copy : replaces;
    return { ...request, replace: old?.run, replaceAt: old?.inputCount };
  }

  /** A run that has ended here holds its slot until its result is in. It is never offered. */
  async #makeRoom(request: StartRequest): Promise<StartOutcome | ApiError> {
    const { library } = this;
    await library.readCopies();
    const ended = library.held.peek().filter(({ copy }) =>
      copy.game === request.game && copy.ended && !copy.deviceOnly
    );
    const listed = await library.reconcile(true);
    const pending = ended.some((sync) => !sync.closed && !sync.conflict.peek());
    if (!listed || pending) return ApiError.unreachable();
    if (!this.#madeRoom) {
      this.#madeRoom = true;
      return this.#try();
    }
    const saves = listed.saves.filter(({ game }) => game === request.game);
    return { kind: "slotsFull", saves: saves.sort((a, b) => Number(a.slot) - Number(b.slot)) };
  }
}
