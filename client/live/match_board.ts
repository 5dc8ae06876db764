import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Input, Move } from "@/core/mode.ts";
import { type Seat, SEATS } from "@/core/versus.ts";
import type { FieldCanvas } from "../canvas/field_canvas.ts";
import type { PlayerInput, View } from "../game_ui.ts";
import { type MatchSync, startsWith } from "./match_sync.ts";
import type { MatchUi } from "./match_ui.ts";
import { seatName } from "./status_words.ts";

/** After missing more moves than this, the board jumps rather than acting them all out. */
const MOST_TO_ACT_OUT = 12;

/** A match's log, played through its game's own rules, view and input. */
export class MatchBoard {
  readonly input = signal<PlayerInput>({});
  readonly #steps = signal(0);
  #view?: View;
  #state: unknown;
  #shown: readonly Input[] = [];
  /** The seat and names that the view and input were made for. */
  #madeFor = "";
  #inputLifetime = new AbortController();

  constructor(
    readonly ui: MatchUi,
    private readonly sync: MatchSync,
    private readonly surface: FieldCanvas,
    private readonly seed: string,
    lifetime: AbortSignal,
  ) {
    const stop = effect(() => {
      const [log, seat, match] = [sync.log.value, sync.seat.value, sync.match.value];
      const [first, second] = SEATS.map((seat) => seatName(match, seat));
      untracked(() => this.#show(log, seat, [first, second]));
    });
    lifetime.addEventListener("abort", () => {
      stop();
      this.#inputLifetime.abort();
    });
  }

  /** Reading it in a component or an effect follows its changes. */
  get state(): unknown {
    this.#steps.value;
    return this.#state;
  }

  /** As on this page's board, which may be ahead of the server's. Null unless the match goes on. */
  get toMove(): Seat | null {
    const { state, ui: { rules } } = this;
    return this.sync.match.value.status === "playing" && !rules.result(state)
      ? rules.toMove(state)
      : null;
  }

  get isOwnTurn(): boolean {
    return this.toMove !== null && this.toMove === this.sync.seat.value;
  }

  draw(elapsedMs: number): void {
    this.#view?.draw(this.#state, { elapsedMs, blend: 1, countdown: false });
  }

  #show(log: readonly Input[], seat: Seat | null, names: [string, string]): void {
    const madeFor = JSON.stringify([seat, names]);
    const news = log.slice(this.#shown.length);
    if (
      madeFor === this.#madeFor && startsWith(log, this.#shown) && news.length <= MOST_TO_ACT_OUT
    ) {
      for (const move of news) this.#step(move);
      return;
    }
    const { ui, sync, surface } = this;
    this.#inputLifetime.abort();
    this.#inputLifetime = new AbortController();
    this.#madeFor = madeFor;
    this.#shown = log;
    this.#state = ui.rules.start(this.seed, sync.match.peek().options);
    for (const move of log) ui.rules.step(this.#state, move);
    const view = this.#view = ui.createView(surface, seat);
    view.reset(this.#state);
    this.#steps.value += 1;
    this.input.value = ui.createInput(
      {
        seat,
        names,
        steps: this.#steps,
        over: computed(() => ["finished", "aborted"].includes(sync.match.value.status)),
        winner: () => sync.match.value.result?.winner ?? null,
        state: () => this.#state,
        playing: () => this.isOwnTurn,
        play: (move) => this.#play(move),
        signal: this.#inputLifetime.signal,
      },
      surface,
      view,
    );
  }

  #play(move: Move): void {
    if (!this.isOwnTurn) return;
    batch(() => {
      this.#step(move);
      this.sync.move(move);
    });
  }

  #step(move: Move): void {
    const events = this.ui.rules.step(this.#state, move);
    this.#shown = [...this.#shown, move];
    this.#view?.react(this.#state, events);
    this.#steps.value += 1;
  }
}
