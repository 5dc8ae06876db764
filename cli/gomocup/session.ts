import { drawSeed, seedRandom } from "@/core/random.ts";
import { MAX_SIZE } from "@/game/gomoku/engine/grid.ts";
import { chooseMove } from "@/game/gomoku/engine/players.ts";
import type { Position } from "@/game/gomoku/rules/board.ts";
import { CommandError, OWN, Stones, THEIRS } from "./stones.ts";
import { TimeControl } from "./time.ts";

const ABOUT = 'name="Replay Arcade", version="1.0", author="The Replay Arcade authors"';
const MIN_SIZE = 5;
const FREESTYLE = 0;

/** `START` is not timed, so the engine plays itself there until its code is compiled. */
const WARM_UP = { moves: 12, msPerMove: 25 };

/** One session with a match manager. */
export class GomocupSession {
  ended = false;
  private stones: Stones | null = null;
  /** The lines since `BOARD`, until `DONE`. */
  private boardLines: string[] | null = null;
  private rule = FREESTYLE;
  private readonly time = new TimeControl();
  private readonly random = seedRandom(drawSeed(crypto));

  /** `now` is a clock in milliseconds. */
  constructor(private readonly now: () => number) {}

  /** The reply to one line, or null when it gets none. */
  answer(line: string): string | null {
    try {
      return this.execute(line.trim());
    } catch (error) {
      if (error instanceof CommandError) return `ERROR ${error.message}`;
      throw error;
    }
  }

  private execute(line: string): string | null {
    if (line === "") return null;
    const [word] = line.split(/\s/);
    const command = word.toUpperCase();
    const argument = line.slice(word.length).trim();
    if (this.boardLines && command !== "DONE" && command !== "END") {
      this.boardLines.push(line);
      return null;
    }
    switch (command) {
      case "ABOUT":
        return ABOUT;
      case "INFO":
        this.readInfo(argument);
        return null;
      case "START":
        return this.start(argument);
      case "RECTSTART":
        return this.start(sideOfSquare(argument));
      case "RESTART":
        return this.newGame(this.board().size);
      case "BEGIN":
        return this.move();
      case "TURN":
        this.board().add(this.board().parse(argument), THEIRS);
        return this.move();
      case "BOARD":
        this.boardLines = [];
        return null;
      case "DONE":
        this.replaceBoard();
        return this.move();
      case "TAKEBACK":
        this.board().remove(this.board().parse(argument));
        return "OK";
      case "END":
        this.ended = true;
        return null;
      default:
        return `UNKNOWN command ${word}`;
    }
  }

  private readInfo(argument: string): void {
    const [key, text] = argument.toLowerCase().split(/\s+/);
    const value = Number(text);
    if (Number.isNaN(value)) return;
    if (key === "rule") this.rule = value;
    else this.time.readInfo(key, value);
  }

  private start(argument: string): string {
    const size = Number(argument);
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
      throw new CommandError(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
    }
    this.expectFreestyle();
    if (!this.stones) this.warmUp();
    return this.newGame(size);
  }

  private newGame(size: number): string {
    this.stones = new Stones(size);
    this.time.startGame();
    return "OK";
  }

  private warmUp(): void {
    const position: Position = { size: MAX_SIZE, moves: [] };
    while (position.moves.length < WARM_UP.moves) {
      position.moves.push(this.bestMove(position, this.now() + WARM_UP.msPerMove));
    }
  }

  /** A faulty line leaves the old board as it was. */
  private replaceBoard(): void {
    const lines = this.boardLines;
    this.boardLines = null;
    if (!lines) throw new CommandError("DONE must follow BOARD");
    const stones = new Stones(this.board().size);
    for (const line of lines) stones.addLine(line);
    this.stones = stones;
  }

  private move(): string {
    const began = this.now();
    const stones = this.board();
    this.expectFreestyle();
    const point = this.bestMove(stones.toPosition(), began + this.time.budgetMs());
    stones.add(point, OWN);
    this.time.spend(this.now() - began);
    return stones.format(point);
  }

  private bestMove(position: Position, deadline: number): number {
    return chooseMove(position, "master", this.random, () => this.now() >= deadline);
  }

  private board(): Stones {
    if (!this.stones) throw new CommandError("START must come first");
    return this.stones;
  }

  /** `INFO` may not be answered, so another rule is refused when it comes to be used. */
  private expectFreestyle(): void {
    if (this.rule !== FREESTYLE) throw new CommandError("only freestyle (rule 0) is supported");
  }
}

function sideOfSquare(dimensions: string): string {
  const [width, height] = dimensions.split(/\s*,\s*/);
  if (width !== height) throw new CommandError("the board must be square");
  return width;
}
