import { signal } from "@preact/signals";
import type { RunControls } from "@/client/game_ui.ts";
import { recall, remember } from "@/client/preferences.ts";
import { COLOUR_NAMES, colourOfMove, isFree, pointName, type Position } from "../rules/board.ts";
import { foulAt, FOULS } from "../rules/renju.ts";
import type { Overlay } from "./view.ts";

/** What every board has: points to press, move numbers, and words for what happens on it. */
export abstract class BoardController {
  readonly numbered = signal(recall("gomoku-numbers") === "true");
  /** Something that went wrong, until the next action. */
  readonly problem = signal("");
  /** For screen readers. */
  readonly announcement = signal("");

  constructor(readonly controls: Pick<RunControls, "playing" | "signal">) {}

  /** Reading it in a component or an effect follows its changes. */
  abstract get state(): Position;

  /** Whether the player is to place a stone now. */
  protected abstract get awaitsStone(): boolean;

  protected abstract put(point: number): void;

  get takesKeys(): boolean {
    return this.controls.playing();
  }

  /** By letter, or by a key's code. */
  get shortcuts(): Partial<Record<string, () => void>> {
    return { n: () => this.toggleNumbers() };
  }

  get overlay(): Overlay {
    return { numbered: this.numbered.value };
  }

  canPlace(point: number): boolean {
    return this.#isOpen(point) && !foulAt(this.state, point);
  }

  /** Places no stone unless `canPlace`. */
  place(point: number): void {
    if (!this.#isOpen(point)) return;
    const foul = foulAt(this.state, point);
    const name = pointName(point, this.state.size);
    this.problem.value = foul ? `${name} is forbidden: Black may not make ${FOULS[foul]}.` : "";
    if (!foul) this.put(point);
  }

  toggleNumbers(): void {
    this.numbered.value = !this.numbered.value;
    remember("gomoku-numbers", `${this.numbered.value}`);
  }

  /** Names each stone after the first `count`. */
  protected describeStonesSince(count: number): string {
    const { moves, size } = this.state;
    return moves.slice(count).map((point, index) =>
      `${COLOUR_NAMES[colourOfMove(count + index)]} ${pointName(point, size)}.`
    ).join(" ");
  }

  #isOpen(point: number): boolean {
    return this.controls.playing() && this.awaitsStone && isFree(this.state, point);
  }
}
