import { batch, computed, signal } from "@preact/signals";
import { clamp } from "@/core/geometry.ts";
import { type GameRecord, winnerOf } from "../../records/record.ts";
import {
  type Colour,
  colourOfMove,
  DEFAULT_SIZE,
  opponent,
  type Position,
  positionAfter,
} from "../../rules/board.ts";
import { Review } from "./review.ts";

/** What is on the analysis board: a line of moves, and perhaps a game that it started from. */
export class Study {
  /** Null on a free board, whose line is all that there is. */
  readonly review = signal<Review | null>(null);
  readonly line = signal<Position>({ size: DEFAULT_SIZE, rule: "freestyle", moves: [] });
  /** How many of the line's moves are on the board. */
  readonly shown = signal(0);
  /** The colour that the computer plays, while the player tries a better move. */
  readonly computer = signal<Colour | null>(null);
  readonly position = computed(() => positionAfter(this.line.value, this.shown.value));

  /** A game that has ended or has players is reviewed. Any other is a position to go on from. */
  open(record: GameRecord, reviewed = winnerOf(record) !== undefined || "players" in record): void {
    batch(() => {
      this.review.value = reviewed ? new Review(record) : null;
      this.showLine(positionAfter(record, Infinity));
    });
  }

  showLine(line: Position, count = line.moves.length): void {
    batch(() => {
      this.line.value = line;
      this.show(count);
    });
  }

  show(count: number): void {
    batch(() => {
      this.shown.value = clamp(count, 0, this.line.value.moves.length);
      this.computer.value = null;
    });
  }

  /** The rest of the line stays if this is its next move. */
  play(point: number): void {
    const position = this.position.value;
    batch(() => {
      if (this.line.value.moves[this.shown.value] !== point) {
        this.line.value = { ...position, moves: [...position.moves, point] };
      }
      this.shown.value += 1;
    });
  }

  /** The index of the line's first move that is not the game's. Null if it is the game. */
  get departure(): number | null {
    const played = this.review.value?.game.moves;
    const index = this.line.value.moves.findIndex((point, at) => point !== played?.[at]);
    return played && index >= 0 ? index : null;
  }

  /** Leaves any other line, and shows the game after `count` moves. */
  showGame(count: number): void {
    const game = this.review.value?.game;
    if (game) this.showLine(positionAfter(game, Infinity), count);
  }

  /** Lets the player make move `index` anew, with the computer as the other side. */
  tryFrom(index: number): void {
    batch(() => {
      this.showGame(index);
      this.computer.value = opponent(colourOfMove(index));
    });
  }

  /** What to save: the game with all that is known of it, or else the line. */
  get record(): GameRecord {
    return this.departure === null && this.review.value?.game || this.line.value;
  }
}
