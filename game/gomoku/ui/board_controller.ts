import { signal } from "@preact/signals";
import type { RunControls } from "@/client/game_ui.ts";
import { recall, remember } from "@/client/preferences.ts";
import { COLOUR_NAMES, colourOfMove, pointName, type Position } from "../rules/board.ts";
import type { GameRecord } from "../rules/psq.ts";
import { EngineClient } from "./engine_client.ts";
import { Review } from "./review.ts";

/** What a run and a match have in common: a board to press, move numbers and a review. */
export abstract class BoardController {
  readonly hint = signal<number | undefined>(undefined);
  readonly review = signal<Review | null>(null);
  readonly numbered = signal(recall("gomoku-numbers") === "true");
  /** Something that went wrong, until the next action. */
  readonly problem = signal("");
  /** For screen readers. */
  readonly announcement = signal("");

  protected readonly engine: EngineClient;
  #task = new AbortController();

  constructor(readonly controls: Pick<RunControls, "playing" | "signal">) {
    this.engine = new EngineClient(controls.signal);
  }

  /** Reading it in a component or an effect follows its changes. */
  abstract get state(): Position;

  abstract get takesKeys(): boolean;

  abstract canPlace(point: number): boolean;

  /** Places no stone unless `canPlace`. */
  abstract place(point: number): void;

  /** By letter. */
  get shortcuts(): Partial<Record<string, () => void>> {
    return { n: () => this.toggleNumbers() };
  }

  toggleNumbers(): void {
    this.numbered.value = !this.numbered.value;
    remember("gomoku-numbers", `${this.numbered.value}`);
  }

  /** Shows a game in place of the one being played, which waits untouched. */
  openReview({ size, rule, moves, winner }: GameRecord): void {
    const review = this.review.value = new Review({ size, rule, moves: [...moves], winner });
    this.think((signal) => review.analyse(this.engine, signal));
  }

  /** Returns whether one was open. */
  closeReview(): boolean {
    if (!this.review.peek()) return false;
    this.stopThinking();
    this.review.value = null;
    return true;
  }

  /** Runs `task` in place of whatever the engine was doing. */
  protected think(task: (signal: AbortSignal) => Promise<void>): void {
    this.stopThinking();
    const { signal } = this.#task = new AbortController();
    this.problem.value = "";
    task(signal).catch(() => {
      if (!signal.aborted) this.problem.value = "The engine did not load. Check the connection.";
    });
  }

  protected stopThinking(): void {
    this.#task.abort();
  }

  /** Names each stone after the first `count`. */
  protected describeStonesSince(count: number): string {
    const { moves, size } = this.state;
    return moves.slice(count).map((point, index) =>
      `${COLOUR_NAMES[colourOfMove(count + index)]} ${pointName(point, size)}.`
    ).join(" ");
  }
}
