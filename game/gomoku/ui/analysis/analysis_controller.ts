import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Analysis } from "../../engine/think.ts";
import { colourToMove, PLAYED_RULES, type Position } from "../../rules/board.ts";
import { resultOf } from "../../rules/result.ts";
import { HINT } from "../art.ts";
import { BoardController } from "../board_controller.ts";
import { ENGINE_FAILURE, EngineClient } from "../engine_client.ts";
import type { GomokuView, Overlay } from "../view.ts";
import { LOSING_MOVE, scoreDisc } from "./marks.ts";
import type { Study } from "./study.ts";

/** An analysis stops after this long, for the battery's sake. */
const ANALYSIS_MS = 20_000;
const REPLY_MS = 700;
/** Someone who steps quickly through a game starts no search at each move. */
const SETTLE_MS = 120;

export type DialogName = "open" | "save";

/** What a player can do on the analysis board, and what the engine does meanwhile. */
export class AnalysisController extends BoardController {
  readonly analysis = signal<Analysis | null>(null);
  readonly showsEngine = signal(true);
  /** Counts the tries to load the engine. */
  readonly #attempt = signal(0);

  constructor(
    readonly study: Study,
    readonly dialog: Signal<DialogName | null>,
    private readonly view: GomokuView,
    lifetime: AbortSignal,
  ) {
    super({ playing: () => dialog.value === null, signal: lifetime });
    // Two workers, so that looking at a position never holds up the review.
    const [reviewer, analyst] = [0, 1].map(() =>
      new EngineClient(lifetime, () => this.problem.value = ENGINE_FAILURE)
    );
    for (const job of [() => this.#review(reviewer), () => this.#think(analyst)]) {
      lifetime.addEventListener("abort", effect(job));
    }
  }

  get state(): Position {
    return this.study.position.value;
  }

  protected get awaitsStone(): boolean {
    return !resultOf(this.state) && !this.computerToMove;
  }

  get computerToMove(): boolean {
    return this.study.computer.value === colourToMove(this.state);
  }

  get knowsRule(): boolean {
    return PLAYED_RULES.includes(this.study.line.value.rule ?? "freestyle");
  }

  override get shortcuts(): BoardController["shortcuts"] {
    const shown = this.study.shown.value;
    const [first, last] = [() => this.show(0), () => this.show(Infinity)];
    return {
      ...super.shortcuts,
      ArrowLeft: () => this.show(shown - 1),
      ArrowRight: () => this.show(shown + 1),
      ArrowUp: first,
      Home: first,
      ArrowDown: last,
      End: last,
      e: () => this.showsEngine.value = !this.showsEngine.value,
      o: () => this.dialog.value = "open",
    };
  }

  override get overlay(): Overlay {
    const { study } = this;
    const mistake = study.departure === null ? study.review.value?.mistake : null;
    const marks: Overlay["marks"] = mistake && mistake.index + 1 === study.shown.value
      ? [[this.state.moves[mistake.index], LOSING_MOVE], [mistake.better, HINT]]
      : this.analysis.value?.lines.map((
        { moves, score },
        rank,
      ) => [moves[0], scoreDisc(rank, score)]);
    return { ...super.overlay, marks };
  }

  show(count: number): void {
    this.view.reset();
    this.study.show(count);
    const shown = this.study.shown.value;
    const last = shown > 0 ? this.describeStonesSince(shown - 1) : "";
    this.announcement.value = `Move ${shown}. ${last}`;
  }

  /** After the engine failed to load. */
  retry(): void {
    this.problem.value = "";
    this.#attempt.value += 1;
  }

  protected put(point: number): void {
    this.study.play(point);
    this.view.react({ ...this.state, result: resultOf(this.state) }, [{ type: "placed", point }]);
    this.announcement.value = this.describeStonesSince(this.state.moves.length - 1);
  }

  #review(engine: EngineClient): (() => void) | undefined {
    this.#attempt.value;
    const review = this.study.review.value;
    if (!review || !untracked(() => this.knowsRule)) return;
    engine.ask({ task: "review", position: review.game }, (verdict) => review.add(verdict));
    return () => engine.cancel();
  }

  #think(engine: EngineClient): (() => void) | undefined {
    this.#attempt.value;
    const position = this.state;
    const { computerToMove } = this;
    // While the player tries to do better, the engine gives nothing away.
    const analyses = this.showsEngine.value && this.study.computer.value === null;
    this.analysis.value = null;
    if (!this.knowsRule || resultOf(position) || !(computerToMove || analyses)) return;
    const timer = setTimeout(() => {
      const deadline = Date.now() + (computerToMove ? REPLY_MS : ANALYSIS_MS);
      if (computerToMove) {
        engine.ask(
          { task: "move", position, deadline },
          ([x, y]) => this.put(y * position.size + x),
        );
      } else {
        engine.ask({ task: "analyse", position, deadline }, (found) => this.analysis.value = found);
      }
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      engine.cancel();
    };
  }
}
