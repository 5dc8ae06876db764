import { drawSeed, seedRandom } from "@/core/random.ts";
import { chooseMove, type Limits } from "@/game/gomoku/engine/players.ts";
import { chooseInput } from "@/game/gomoku/engine/swap2.ts";
import { RULE_NUMBERS, ruleNumbered } from "@/game/gomoku/records/gomocup_rules.ts";
import {
  colourOfMove,
  PLAYED_RULES,
  type Position,
  type Rule,
  SIZES,
} from "@/game/gomoku/rules/board.ts";
import { makeMove } from "@/game/gomoku/rules/game.ts";
import { hasAllowedPoint, RENJU_SIZE } from "@/game/gomoku/rules/renju.ts";
import { colourOf, seatToMove, TAKE_BLACK } from "@/game/gomoku/rules/swap2.ts";
import { CommandError, OWN, Stones, THEIRS } from "./stones.ts";
import { TimeControl } from "./time.ts";

const ABOUT = 'name="Replay Arcade", version="2.0", author="The Replay Arcade authors"';

/** `START` is not timed, so the engine plays itself there until its code is compiled. */
const WARM_UP = { moves: 12, msPerMove: 25 };

/** One session with a match manager. */
export class GomocupSession {
  ended = false;
  private stones: Stones | null = null;
  /** A command such as `BOARD`, and its lines until `DONE`. */
  private block: { command: string; lines: string[] } | null = null;
  /** What `INFO` has said. A limit of 0 is none. */
  private readonly info: Record<string, number> = { rule: 0, max_depth: 0, max_node: 0 };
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
    if (this.block && command !== "DONE" && command !== "END") {
      this.block.lines.push(line);
      return null;
    }
    if (command.endsWith("BOARD")) {
      this.block = { command, lines: [] };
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
      case "DONE":
        return this.endBlock();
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
    if (Object.hasOwn(this.info, key)) this.info[key] = value;
    else this.time.readInfo(key, value);
  }

  private start(argument: string): string {
    const size = Number(argument);
    if (!Number.isInteger(size) || size < SIZES.min || size > SIZES.max) {
      throw new CommandError(`the size must be from ${SIZES.min} to ${SIZES.max}`);
    }
    const rule = this.ruleOn(size);
    if (!this.stones) this.warmUp(rule);
    return this.newGame(size);
  }

  private newGame(size: number): string {
    this.stones = new Stones(size);
    this.time.startGame();
    return "OK";
  }

  private warmUp(rule: Rule): void {
    const position: Position = { size: RENJU_SIZE, rule, moves: [] };
    while (position.moves.length < WARM_UP.moves) {
      const deadline = this.now() + WARM_UP.msPerMove;
      const limits = { shouldStop: (): boolean => this.now() >= deadline };
      position.moves.push(chooseMove(position, "master", this.random, limits));
    }
  }

  /** A faulty line leaves the old board as it was. */
  private endBlock(): string {
    if (!this.block) throw new CommandError("DONE must follow BOARD");
    const { command, lines } = this.block;
    this.block = null;
    if (command === "SWAP2BOARD") return this.openSwap2(lines);
    if (command !== "BOARD") return `UNKNOWN command ${command}`;
    const stones = new Stones(this.board().size);
    for (const line of lines) stones.addLine(line);
    this.stones = stones;
    return this.move();
  }

  private move(): string {
    const stones = this.board();
    const position = { ...stones.toPosition(), rule: this.ruleOn(stones.size) };
    if (!hasAllowedPoint(position)) throw new CommandError("the board is full");
    const point = this.timed((limits) => chooseMove(position, "master", this.random, limits));
    stones.add(point, OWN);
    return stones.format(point);
  }

  /** Places three stones, or answers three or five with `SWAP` or with White's move. */
  private openSwap2(lines: string[]): string {
    if (![0, 3, 5].includes(lines.length)) throw new CommandError("expected 0, 3 or 5 stones");
    const stones = new Stones(this.board().size);
    const { size } = stones;
    const given = lines.map((line) => stones.parse(line));
    if (new Set(given).size < given.length) throw new CommandError("a point is given twice");
    const swap2 = { black: null, addsTwo: given.length === 5 };
    const game = { size, rule: this.ruleOn(size), moves: [...given], swap2, result: null };
    const seat = seatToMove(game);
    const swaps = this.timed((limits) => {
      let input;
      while (seatToMove(game) === seat) {
        makeMove(game, input = chooseInput(game, "master", this.random, limits));
      }
      return input === TAKE_BLACK;
    });
    game.moves.forEach((point, index) =>
      stones.add(point, colourOfMove(index) === colourOf(game, seat) ? OWN : THEIRS)
    );
    this.stones = stones;
    const placed = game.moves.slice(given.length);
    return swaps ? "SWAP" : placed.map((point) => stones.format(point)).join(" ");
  }

  /** Runs `think` within the manager's limits, and charges its time. */
  private timed<Result>(think: (limits: Limits) => Result): Result {
    const began = this.now();
    const deadline = began + this.time.budgetMs();
    const maxNodes = this.info.max_node || Infinity;
    const result = think({
      shouldStop: (nodes) => nodes >= maxNodes || this.now() >= deadline,
      maxDepth: this.info.max_depth || undefined,
    });
    this.time.spend(this.now() - began);
    return result;
  }

  private board(): Stones {
    if (!this.stones) throw new CommandError("START must come first");
    return this.stones;
  }

  /** `INFO` may not be answered, so another rule is refused when it comes to be used. */
  private ruleOn(size: number): Rule {
    const rule = ruleNumbered(this.info.rule);
    if (!rule || !PLAYED_RULES.includes(rule)) {
      const numbers = PLAYED_RULES.map((rule) => RULE_NUMBERS[rule]);
      throw new CommandError(`the rule must be one of ${numbers.join(", ")}`);
    }
    if (rule !== "renju" || size === RENJU_SIZE) return rule;
    throw new CommandError(`in Renju the size must be ${RENJU_SIZE}`);
  }
}

function sideOfSquare(dimensions: string): string {
  const [width, height] = dimensions.split(/\s*,\s*/);
  if (width !== height) throw new CommandError("the board must be square");
  return width;
}
