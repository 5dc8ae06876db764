import { batch, signal } from "@preact/signals";
import type { GameInfo, ModeInfo } from "@/game/listing.ts";
import type { Move, Options } from "@/game/mode.ts";
import type { PersonalBest, Profile } from "@/schemas/players.ts";
import type { SaveSummary, StartRequest } from "@/schemas/runs.ts";
import { api, ApiError } from "./api.ts";
import type { Cabinet, Interlude, View } from "./cabinet.ts";
import { loadCabinet } from "./catalog.ts";
import type { Conflict, Journal } from "./saves/journal.ts";
import { findRun, newRun, onDevice, type Wanted } from "./saves/library.ts";
import type { Stage } from "./stage.ts";
import { Table } from "./table.ts";

const COUNTDOWN = { from: 3, beatMs: 500 };
/** The start screen shows an unplayed run behind its menu. */
const BACKDROP_SEED = "5eed".repeat(8);

export type Screen =
  | { name: "loading" | "unavailable" | "start" | "playing" | "ended" | "unsaved" | "restarting" }
  | { name: "paused"; reopened: boolean }
  | { name: "countdown"; count: number }
  | { name: "interlude"; interlude: Interlude }
  | { name: "conflict"; conflict: Conflict }
  | { name: "slotsFull"; saves: SaveSummary[]; options: Options };

interface Loaded {
  mode: ModeInfo;
  cabinet: Cabinet;
  view: View;
  backdrop: unknown;
}

/** A visit to one game: which screen is up, and what each of its buttons does. */
export class Session {
  readonly screen = signal<Screen>({ name: "loading" });
  readonly loaded = signal<Loaded | null>(null);
  readonly table = signal<Table | null>(null);
  readonly profile = signal<Profile | null>(null);
  #countdownMs = 0;
  #starting = false;
  #signedIn: boolean;

  constructor(readonly game: GameInfo, readonly stage: Stage, playerId: string | null) {
    this.#signedIn = playerId !== null;
    if (playerId) this.loadProfile(playerId);
  }

  /** The player's best runs in the loaded mode. */
  get bestRuns(): PersonalBest[] {
    const isLoaded = ({ game, mode }: Profile["bests"][number]): boolean =>
      game === this.game.id && mode === this.loaded.value?.mode.id;
    return this.profile.value?.bests.find(isLoaded)?.runs ?? [];
  }

  /** Resumes the newest save that matches, paused, or else shows the start screen. */
  async open(wanted: Omit<Wanted, "game">): Promise<void> {
    this.#leaveTable({ name: "loading" });
    const journal = await findRun({ ...wanted, game: this.game.id }, this.#signedIn);
    const { modes } = this.game;
    const mode = modes.find(({ id }) => id === (journal?.copy ?? wanted).mode) ?? modes[0];
    const cabinet = await loadCabinet(this.game.id, mode.id).catch(() => null);
    if (!cabinet) return this.#leaveTable({ name: "unavailable" });

    const backdrop = cabinet.mode.start(BACKDROP_SEED, {});
    this.loaded.value = { mode, cabinet, backdrop, view: cabinet.createView(this.stage) };
    if (journal) this.#sitDown(journal, { name: "paused", reopened: true });
    else this.showStart();
  }

  showStart(): void {
    this.#leaveTable({ name: "start" });
    const loaded = this.loaded.peek();
    loaded?.view.reset(loaded.backdrop);
  }

  /** Starts a run, in the slot of the run `replace` if one is named. */
  async start(options: Options, replace?: string): Promise<void> {
    const loaded = this.loaded.peek();
    if (!loaded || this.#starting) return;
    this.#starting = true;
    const request: StartRequest = { game: this.game.id, mode: loaded.mode.id, options, replace };
    const journal = await newRun(loaded.cabinet.mode, request);
    this.#starting = false;
    if (journal === "slots_full") return this.#offerSlots(options);

    this.#signedIn ||= !journal.copy.deviceOnly;
    const previous = this.table.peek()?.journal;
    // Offline, the server has not given up the old run, so its unsent inputs are still wanted.
    const replaced = previous?.copy.deviceOnly || !journal.copy.deviceOnly;
    if (previous && previous.copy.run === replace && replaced) previous.discard();
    this.#sitDown(journal, { name: "playing" });
  }

  /** Plays the same mode again. An unfinished run gives up its slot. */
  async restart(): Promise<void> {
    const table = this.table.peek();
    if (!table) return;
    await table.conclude();
    const { options, run } = table.journal.copy;
    await this.start(options, table.outcome ? undefined : run);
  }

  /** Restarts, but asks first if that would throw a score away. */
  askToRestart(): void {
    const table = this.table.peek();
    if (table?.sealed().copy.score) this.#halt(table, { name: "restarting" });
    else this.restart();
  }

  /** Pauses, or closes a dialog that needs no answer. */
  togglePause(): void {
    if (this.#onHold) this.resume();
    else if (this.screen.peek().name === "slotsFull") this.showStart();
    else this.pause();
  }

  pause(): void {
    const table = this.table.peek();
    if (!table || table.halted || !this.#inPlay) return;
    this.#halt(table, { name: "paused", reopened: false });
  }

  /** Goes on after a pause, or after an interlude that is answered with `move`. */
  resume(move?: Move): void {
    const table = this.table.peek();
    if (!table) return;
    // A warning may have covered an interlude, which still wants its answer.
    const covered = this.screen.peek().name !== "interlude" && dialogOf(table);
    if (covered) return this.#halt(table, covered);
    table.interlude = null;
    if (move) table.step(move);
    table.journal.flush(true);
    this.#countdownMs = table.cabinet.mode.stepMs ? COUNTDOWN.from * COUNTDOWN.beatMs : 0;
    this.#count();
  }

  /** Leaves once the run is safe somewhere, and says so if it is not. */
  async saveAndExit(): Promise<void> {
    const table = this.table.peek();
    await table?.conclude();
    await table?.sealed().flush(true);
    if (table?.journal.conflict.peek()) return;
    if (table?.journal.status.peek() === "unsaved") this.#halt(table, { name: "unsaved" });
    else location.assign("/");
  }

  /** After a conflict: drops this tab's version for whichever is newest. */
  async takeNewer(): Promise<void> {
    const journal = this.table.peek()?.journal;
    await journal?.discard();
    await this.open({ mode: journal?.copy.mode });
  }

  /** After a conflict: goes on with this tab's version, apart from the server's. */
  async finishUnranked(): Promise<void> {
    const journal = this.table.peek()?.sealed();
    if (!journal) return;
    const own = onDevice(journal.copy);
    this.#sitDown(own, { name: "paused", reopened: false });
    await own.flush();
    await journal.discard();
  }

  async loadProfile(playerId: string): Promise<void> {
    const profile = await api("GET /api/players/{id}", { id: playerId });
    if (!(profile instanceof ApiError)) this.profile.value = profile;
  }

  /** Advances and draws one frame. */
  frame(elapsedMs: number): void {
    const loaded = this.loaded.peek();
    const table = this.table.peek();
    if (table) this.#advance(table, elapsedMs);
    const { name } = this.screen.peek();
    loaded?.view.draw(table?.progress.state ?? loaded.backdrop, {
      elapsedMs: this.#onHold || name === "conflict" ? 0 : elapsedMs,
      blend: table?.timestep.blend ?? 1,
      countdown: name === "countdown",
    });
  }

  /** In the pause menu, or in a question that it has led to. */
  get #onHold(): boolean {
    return ["paused", "restarting", "unsaved"].includes(this.screen.peek().name);
  }

  get #inPlay(): boolean {
    const { name } = this.screen.peek();
    return name === "playing" || name === "countdown";
  }

  #advance(table: Table, elapsedMs: number): void {
    const { name } = this.screen.peek();
    const conflict = table.journal.conflict.peek();
    if (conflict) {
      if (name !== "conflict") this.#halt(table, { name: "conflict", conflict });
    } else if (name === "countdown") {
      this.#countdownMs -= elapsedMs;
      this.#count();
    } else if (name === "playing") {
      table.run(elapsedMs);
      const dialog = table.halted && !table.concluded && !table.view.busy() && dialogOf(table);
      if (dialog) this.#halt(table, dialog);
    }
  }

  #count(): void {
    const count = Math.ceil(this.#countdownMs / COUNTDOWN.beatMs);
    const screen = this.screen.peek();
    if (count <= 0) this.screen.value = { name: "playing" };
    else if (screen.name !== "countdown" || screen.count !== count) {
      this.screen.value = { name: "countdown", count };
    }
  }

  #halt(table: Table, screen: Screen): void {
    table.controls.release?.();
    table.sealed().flush();
    this.screen.value = screen;
  }

  #sitDown(journal: Journal, screen: Screen): void {
    const loaded = this.loaded.peek();
    if (!loaded) return;
    this.table.peek()?.close();
    const table = new Table(loaded.cabinet, loaded.view, journal, {
      stage: this.stage,
      playing: () => this.screen.value.name === "playing",
      restart: () => this.askToRestart(),
      exit: () => this.saveAndExit(),
      pause: () => this.pause(),
      best: () => this.bestRuns[0]?.score ?? 0,
    });
    batch(() => {
      this.table.value = table;
      this.screen.value = dialogOf(table) ?? screen;
    });
    journal.flush();
  }

  #leaveTable(screen: Screen): void {
    this.table.peek()?.close();
    batch(() => {
      this.table.value = null;
      this.screen.value = screen;
    });
  }

  async #offerSlots(options: Options): Promise<void> {
    const listed = await api("GET /api/save");
    const all = listed instanceof ApiError ? [] : listed.saves;
    const saves = all.filter((save) => save.game === this.game.id)
      .sort((a, b) => Number(a.slot) - Number(b.slot));
    this.screen.value = { name: "slotsFull", saves, options };
  }
}

function dialogOf({ outcome, interlude }: Table): Screen | null {
  if (outcome) return { name: "ended" };
  return interlude && { name: "interlude", interlude };
}
