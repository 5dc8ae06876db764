import { signal } from "@preact/signals";
import type { Mode } from "@/core/mode.ts";
import { drawSeed } from "@/core/random.ts";
import type { ListedSave, OwnRun, RunResult, SaveList, SaveSummary } from "@/schemas/runs.ts";
import { ApiError, LOG_TIMEOUT_MS } from "../api.ts";
import { type Purpose, PURPOSES } from "../play/purpose.ts";
import { deleteAbandonedStarts } from "./abandoned_starts.ts";
import { CopyStore } from "./copy_store.ts";
import {
  contains,
  copyOf,
  isOnServer,
  type RunCopy,
  unrankedCopy,
  withCurrentState,
} from "./run_copy.ts";
import { SaveSync } from "./save_sync.ts";
import type { SaveServices } from "./services.ts";

/** With a copy at hand, a slow server is waited for only this long. */
const PATIENCE_MS = 2500;

/** Which save to open. Whatever is left out matches any, but no purpose matches only none. */
export interface Wanted extends Purpose {
  game: string;
  mode?: string;
  slot?: number;
  run?: string;
}

export type SentResult = Pick<SaveSummary, "game" | "mode"> & RunResult;

/** All of a player's runs, as one page sees them: those in this browser and those on the server. */
export class SaveLibrary {
  /** The runs that this browser holds. Each goes on trying to send what the server lacks. */
  readonly held = signal<SaveSync[]>([]);
  /** Results that have reached the server from this page, until the player has seen them. */
  readonly results = signal<SentResult[]>([]);
  readonly #copies: CopyStore;

  constructor(readonly services: SaveServices) {
    this.#copies = new CopyStore(services.storage);
  }

  /** Starts saving a run that is not in storage yet. */
  add(copy: RunCopy): SaveSync {
    const sync = this.#follow(copy, false);
    this.held.value = [...this.held.peek().filter((other) => other.copy.run !== copy.run), sync];
    return sync;
  }

  /** Reads storage anew, since other tabs write to it too. */
  async readCopies(): Promise<void> {
    const copies = await this.#copies.list();
    const open = this.held.peek().filter((sync) => !sync.closed);
    const stored = copies.map((copy) =>
      open.find((sync) => sync.copy.run === copy.run && contains(sync.copy, copy)) ??
        this.#follow(copy, true)
    );
    const inMemory = open.filter(({ copy, status }) =>
      ["saving", "unsaved"].includes(status.peek()) && !copies.some(({ run }) => run === copy.run)
    );
    this.held.value = [...stored, ...inMemory];
  }

  /**
   * Sends what the server lacks, then drops the copies that it has outdated. Returns its saves, or
   * null if it cannot be reached. It is asked only if `signedIn` or something here depends on it.
   */
  async reconcile(signedIn: boolean): Promise<SaveList | null> {
    const { api } = this.services;
    const ranked = this.held.peek().filter(({ copy }) => !copy.deviceOnly);
    const none = { saves: [], today: new Date().toISOString().slice(0, 10) };
    if (!signedIn && ranked.length === 0) return none;
    await Promise.all(ranked.map((sync) => isOnServer(sync.copy) || sync.check()));

    // Taken before the question, so that the answer is at least as new as these are.
    const sent = ranked.map(({ copy }) => copy).filter(isOnServer);
    const answer = await api("GET /api/save");
    if (answer instanceof ApiError && answer.code !== "unauthorized") return null;
    const { saves, today } = answer instanceof ApiError ? none : answer;
    const outdated = sent.filter((copy) => !saves.some((save) => sameSave(save, copy)));
    await Promise.all(outdated.map((copy) => this.#copies.remove(copy)));
    this.held.value = this.held.peek().filter(({ copy }) => !outdated.includes(copy));
    return { saves: await deleteAbandonedStarts(this.services, saves), today };
  }

  /** The newest matching run, which may have just ended, or an error if there is no telling. */
  async find(wanted: Wanted, signedIn: boolean): Promise<SaveSync | ApiError | null> {
    await this.readCopies();
    const local = (): SaveSync[] => this.held.peek().filter(({ copy }) => fits(copy, wanted));
    const listing = this.reconcile(signedIn || namesSave(wanted));
    const impatient = local().length > 0 ? [this.services.wait(PATIENCE_MS)] : [];
    const ended = local().filter(({ copy }) => copy.ended);
    const listed = await Promise.race([listing, ...impatient]);

    const today = listed?.today ?? new Date().toISOString().slice(0, 10);
    const syncs = [...ended.filter(({ result }) => result.peek()), ...local()];
    const [newest] = [...syncs.map(({ copy }) => copy), ...listed?.saves ?? []]
      .filter((save) => fits(save, wanted) && (namesSave(wanted) || opensUnasked(save, today)))
      .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
    if (!newest) return listed || !namesSave(wanted) ? null : ApiError.unreachable();

    const sync = syncs.find(({ copy }) => copy.run === newest.run);
    if (!sync) return this.#download(newest.run);
    const save = listed?.saves.find(({ run }) => run === newest.run);
    if (save?.expired) sync.copy = { ...sync.copy, expired: true };
    return sync;
  }

  /** Deletes the copy of a save that the server has deleted, unless it has more play. */
  async forget(save: SaveSummary): Promise<void> {
    await this.#copies.remove(copyOf({ ...save, state: null, stateVersion: 0 }));
  }

  /** Deletes every copy. */
  async forgetAll(): Promise<void> {
    await Promise.all((await this.#copies.list()).map((copy) => this.#copies.remove(copy)));
  }

  /** Goes on with a run that is in conflict, under an id of its own. */
  keepUnranked(conflicted: SaveSync): SaveSync {
    const own = this.add(unrankedCopy(conflicted.copy, drawSeed(crypto)));
    own.flush().then(() => own.isStored ? conflicted.discard() : undefined);
    return own;
  }

  dismiss(run: string): void {
    this.results.value = this.results.peek().filter((result) => result.run !== run);
  }

  /** Makes a run's state fit `mode`, which may be of another release. False if it cannot. */
  async fitState(sync: SaveSync, mode: Mode): Promise<boolean> {
    const fitted = (): RunCopy | null => withCurrentState(sync.copy, mode);
    if (!sync.copy.log && !fitted()) {
      const { run, unsent, inputCount } = sync.copy;
      const held = await this.#fetchWithLog(run);
      if (held instanceof ApiError) return false;
      const sent = held.inputs?.slice(0, unsent[0]?.from ?? inputCount) ?? [];
      const log = JSON.stringify([...sent, ...unsent.flatMap(({ inputs }) => inputs)]);
      sync.copy = { ...sync.copy, log };
    }
    sync.copy = fitted() ?? sync.copy;
    return true;
  }

  async #download(run: string): Promise<SaveSync | ApiError | null> {
    const answer = await this.#fetchWithLog(run);
    if (answer instanceof ApiError) return answer.retryAfterMs === undefined ? null : answer;
    const { outcome, inputs, ...save } = answer;
    return outcome ? null : this.add(copyOf(save, inputs));
  }

  #fetchWithLog(run: string): Promise<OwnRun | ApiError> {
    const query = { include: "inputs" } as const;
    return this.services.api("GET /api/runs/{run}", { id: run, query, timeoutMs: LOG_TIMEOUT_MS });
  }

  #follow(copy: RunCopy, stored: boolean): SaveSync {
    const sync = new SaveSync(this.services, copy, { stored });
    sync.result.subscribe((result) => {
      if (!result) return;
      this.dismiss(result.run);
      this.results.value = [...this.results.peek(), {
        ...result,
        game: copy.game,
        mode: copy.mode,
      }];
    });
    return sync;
  }
}

export function sameSave(
  left: Pick<ListedSave, "run" | "inputCount">,
  right: Pick<ListedSave, "run" | "inputCount">,
): boolean {
  return left.run === right.run && left.inputCount === right.inputCount;
}

export function namesSave({ slot, run }: Omit<Wanted, "game">): boolean {
  return slot !== undefined || run !== undefined;
}

function fits(save: SaveSummary, wanted: Wanted): boolean {
  const samePurpose = PURPOSES.every((name) => (save[name] ?? undefined) === wanted[name]);
  return (samePurpose || namesSave(wanted)) && (["game", "mode", "slot", "run"] as const)
    .every((field) => wanted[field] === undefined || wanted[field] === save[field]);
}

/** An earlier day's challenge, or an unranked result that was kept, opens only by name. */
function opensUnasked(save: SaveSummary & Partial<RunCopy>, today: string): boolean {
  return (save.day ?? today) === today && !(save.deviceOnly && save.ended);
}
