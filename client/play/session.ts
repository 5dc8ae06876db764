import { batch, signal } from "@preact/signals";
import type { GameInfo } from "@/core/listing.ts";
import type { Move, Options } from "@/core/mode.ts";
import type { FieldCanvas } from "../canvas/field_canvas.ts";
import type { LoadUi } from "../game_ui.ts";
import { askToPersist } from "../saves/browser_storage.ts";
import type { SaveLibrary } from "../saves/library.ts";
import { RunStart, type StartPlan } from "../saves/run_start.ts";
import { SaveSync } from "../saves/save_sync.ts";
import { type PageAddress, runUrl, showAddress, startQuery } from "./address.ts";
import type { Ghost } from "./ghost.ts";
import { type LoadedMode, loadOpening } from "./opening.ts";
import { PersonalBests } from "./personal_bests.ts";
import { exitUrl, type Purpose } from "./purpose.ts";
import { SavedRun } from "./saved_run.ts";
import { COUNTDOWN, dialogOf, isInPlay, isOnHold, PAUSED, type Screen } from "./screen.ts";
import { TitleBackdrop } from "./title_backdrop.ts";

/** After waiting this long for a run, a player's hands may be elsewhere. */
const READY_MS = 1500;
/** With the run safe in the browser, leaving waits only this long for the server. */
const LEAVING_MS = 1500;

/** A visit to one game: which screen is up, and what each of its buttons does. */
export class Session {
  readonly screen = signal<Screen>({ name: "loading" });
  readonly loaded = signal<LoadedMode | null>(null);
  readonly run = signal<SavedRun | null>(null);
  readonly purpose = signal<Purpose>({});
  readonly ghost = signal<Ghost | null>(null);
  readonly bests: PersonalBests;
  readonly #backdrop: TitleBackdrop;
  #countdownMs = 0;

  constructor(
    readonly game: GameInfo,
    readonly surface: FieldCanvas,
    readonly library: SaveLibrary,
    private readonly loadUi: LoadUi,
    private readonly playerId: string | null,
    lifetime: AbortSignal,
  ) {
    this.#backdrop = new TitleBackdrop(game.id, surface, lifetime);
    this.bests = new PersonalBests(game.id, () => this.loaded.value?.mode);
    if (playerId) this.bests.load(playerId);
  }

  /** Resumes the newest save that matches, paused, or else shows the start screen. */
  async open(address: PageAddress): Promise<void> {
    this.#show(null, { name: "loading" });
    const { game, library, loadUi, playerId } = this;
    const opening = await loadOpening(game, address, { library, loadUi, signedIn: !!playerId });
    if (!opening) return this.#show(null, { name: "unavailable" });
    const { mode, ui, sync, purpose, ghost, note } = opening;
    batch(() => {
      this.purpose.value = purpose;
      this.ghost.value = ghost;
      this.loaded.value = { mode, ui, view: ui.createView(this.surface) };
    });
    if (sync) this.#play(sync, { name: "paused", reopened: true });
    else this.showStart(note);
  }

  /** Whether a new run has to be on a field that only the server can give. */
  get needsServer(): boolean {
    return Boolean(this.loaded.value?.mode.daily) || Object.keys(this.purpose.value).length > 0;
  }

  showStart(note?: string): void {
    const loaded = this.loaded.peek();
    if (!loaded) return;
    this.#show(null, { name: "start", note });
    this.#backdrop.show(loaded);
    showAddress(startQuery(loaded.mode.id, this.purpose.peek()));
  }

  /** Starts a run, in the slot of the run that it `replaces` if there is one. */
  async start(options: Options, replaces?: StartPlan["replaces"]): Promise<void> {
    const { mode, ui } = this.loaded.peek() ?? {};
    if (!mode || !ui || this.screen.peek().name === "starting") return;
    const start = new RunStart(this.library, {
      game: this.game.id,
      mode: mode.id,
      options,
      purpose: this.purpose.peek(),
      replaces,
    });
    // With no network at all there is nothing to wait for.
    start.trouble.subscribe((trouble) => {
      if (trouble && !navigator.onLine && !this.needsServer) this.startUnranked(start);
    });

    this.#halt({ name: "starting", start });
    const began = performance.now();
    const outcome = await start.run();
    switch (outcome.kind) {
      case "started":
        await this.library.fitState(outcome.sync, ui.mode);
        this.#play(outcome.sync, { name: "playing" });
        if (performance.now() - began > READY_MS) this.resume();
        return;
      case "slotsFull":
        return this.#halt({ name: "slotsFull", saves: outcome.saves, options });
      case "refused":
        return this.#halt({ name: "startRefused", start, detail: outcome.detail });
      case "movedOn":
        if (replaces instanceof SaveSync) return this.#halt(PAUSED);
        return this.showStart("That save has just been played on elsewhere, so it was kept.");
    }
  }

  startUnranked(start: RunStart): void {
    const rules = this.loaded.peek()?.ui.mode;
    if (rules) this.#play(start.startUnranked(rules), { name: "playing" });
  }

  /** Goes back to where the player was before they asked to leave or for a new run. */
  back(): void {
    const screen = this.screen.peek();
    if ("start" in screen) screen.start.abandon();
    const run = this.run.peek();
    if (run) this.#halt(dialogOf(run.active) ?? PAUSED);
    else this.showStart();
  }

  /** Plays the same mode again. An unfinished run gives up its slot. */
  restart(): void {
    const run = this.run.peek();
    run?.seal({ closing: true });
    if (run) this.start(run.sync.copy.options, run.active.outcome ? undefined : run.sync);
  }

  /** Restarts, but asks first if that would throw any play away. */
  askToRestart(): void {
    const active = this.run.peek()?.active;
    if (active?.progress.steps && !active.closingMove) this.#halt({ name: "restarting" });
    else this.restart();
  }

  /** Pauses, or closes a dialog that needs no answer. */
  togglePause(): void {
    const screen = this.screen.peek();
    if (isOnHold(screen)) this.resume();
    else if (screen.name === "slotsFull" || "start" in screen) this.back();
    else this.pause();
  }

  pause(): void {
    if (isInPlay(this.screen.peek()) && !this.run.peek()?.active.halted) this.#halt(PAUSED);
  }

  /** Goes on after a pause, or after an interlude that is answered with `move`. */
  resume(move?: Move): void {
    const run = this.run.peek();
    if (!run) return;
    const { active, sync } = run;
    // A warning may have covered an interlude, which still wants its answer.
    const covered = this.screen.peek().name !== "interlude" && dialogOf(active);
    if (covered) return this.#halt(covered);
    active.interlude = null;
    if (move) active.step(move);
    sync.check();
    this.#countdownMs = active.realTime ? COUNTDOWN.from * COUNTDOWN.beatMs : 0;
    this.#count();
  }

  /** Leaves once the run is safe somewhere, and says so if it is not. */
  async saveAndExit(): Promise<void> {
    const run = this.run.peek();
    if (!run) return;
    const { sync } = run;
    run.seal({ closing: true });
    this.#halt({ name: "leaving" });
    const checked = sync.check();
    await Promise.race([checked, this.library.services.wait(LEAVING_MS)]);
    if (!sync.isStored) await checked;
    if (sync.conflict.peek() || this.screen.peek().name !== "leaving") return;
    if (sync.status.peek() === "unsaved" && !sync.closed) this.#halt({ name: "unsaved" });
    else location.assign(exitUrl(this.purpose.peek()));
  }

  /** The page is going away, though Back may bring it to life again. */
  part(): void {
    const screen = this.screen.peek();
    this.run.peek()?.seal().flushOnParting();
    if (screen.name === "leaving" || "start" in screen) this.back();
  }

  /** After a conflict: drops this tab's version, and opens the other if it is still under way. */
  async dropOwnVersion(): Promise<void> {
    const sync = this.run.peek()?.sync;
    if (!sync) return;
    this.#show(null, { name: "loading" });
    await sync.discard();
    await this.open({ mode: sync.copy.mode, run: sync.copy.run, ...this.purpose.peek() });
  }

  /** After a conflict: goes on with this tab's version, apart from the server's. */
  keepUnranked(): void {
    const sync = this.run.peek()?.sync;
    if (sync) this.#play(this.library.keepUnranked(sync), PAUSED);
  }

  /** Advances and draws one frame. */
  frame(elapsedMs: number): void {
    const loaded = this.loaded.peek();
    const run = this.run.peek();
    if (!loaded) return;
    if (!run) return this.#backdrop.draw(loaded, elapsedMs);
    this.#advance(run, elapsedMs);
    const screen = this.screen.peek();
    const { progress, timestep: { blend } } = run.active;
    loaded.view.draw(progress.state, {
      elapsedMs: isOnHold(screen) || screen.name === "conflict" ? 0 : elapsedMs,
      blend,
      ghost: this.ghost.peek()?.follow(progress, blend),
      countdown: screen.name === "countdown",
    });
  }

  #advance({ active, sync }: SavedRun, elapsedMs: number): void {
    const screen = this.screen.peek();
    const conflict = sync.conflict.peek();
    // A start under way deals with a conflict itself: replacing a run also makes it "gone".
    if (conflict && !("start" in screen) && screen.name !== "slotsFull") {
      if (screen.name !== "conflict") this.#halt({ name: "conflict", conflict });
    } else if (screen.name === "countdown") {
      this.#countdownMs -= elapsedMs;
      this.#count();
    } else if (screen.name === "playing") {
      active.run(elapsedMs);
      const dialog = active.halted && !active.view.busy() && dialogOf(active);
      if (dialog) this.#halt(dialog);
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

  #halt(screen: Screen): void {
    const run = this.run.peek();
    run?.active.input.release?.();
    run?.seal().flush();
    // Here rather than in mid-play, since some browsers ask the player.
    if (run) askToPersist();
    this.screen.value = screen;
  }

  #play(sync: SaveSync, screen: Screen): void {
    const loaded = this.loaded.peek();
    if (!loaded) return;
    const run = new SavedRun(loaded.ui, loaded.view, sync, {
      surface: this.surface,
      playing: () => this.screen.value.name === "playing",
      restart: () => this.askToRestart(),
      exit: () => this.saveAndExit(),
      pause: () => this.pause(),
      best: () => this.bests.best?.score ?? 0,
    });
    this.#show(run, dialogOf(run.active) ?? screen);
    showAddress(runUrl(sync.copy));
    sync.flush();
  }

  #show(run: SavedRun | null, screen: Screen): void {
    this.run.peek()?.active.close();
    batch(() => {
      this.run.value = run;
      this.screen.value = screen;
    });
  }
}
