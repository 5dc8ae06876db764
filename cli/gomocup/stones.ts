import { BLACK, coordinates, inTurn, type Position, WHITE } from "@/game/gomoku/rules/board.ts";

/** A command that is known but cannot be carried out. */
export class CommandError extends Error {}

/** Whose stone it is, as `BOARD` writes it. */
export const OWN = 1;
export const THEIRS = 2;
type Owner = typeof OWN | typeof THEIRS;

/** The board as the protocol has it: stones with owners, in no order and in any numbers. */
export class Stones {
  private readonly owners = new Map<number, Owner>();

  constructor(readonly size: number) {}

  /** The point that `x,y` names. */
  parse(text: string): number {
    const match = /^(\d+)\s*,\s*(\d+)$/.exec(text);
    if (!match) throw new CommandError(`expected x,y but got "${text}"`);
    const [x, y] = [Number(match[1]), Number(match[2])];
    if (x >= this.size || y >= this.size) throw new CommandError(`${text} is off the board`);
    return y * this.size + x;
  }

  format(point: number): string {
    return coordinates(point, this.size).join(",");
  }

  add(point: number, owner: Owner): void {
    if (this.owners.has(point)) throw new CommandError(`${this.format(point)} is taken`);
    this.owners.set(point, owner);
  }

  /** Adds the stone of an `x,y,who` line. */
  addLine(line: string): void {
    const match = /^(.*?)\s*,\s*([12])$/.exec(line);
    if (!match || line.split(",").length !== 3) {
      throw new CommandError(`expected x,y,1 or x,y,2 but got "${line}"`);
    }
    this.add(this.parse(match[1]), Number(match[2]) === OWN ? OWN : THEIRS);
  }

  remove(point: number): void {
    if (!this.owners.delete(point)) throw new CommandError(`${this.format(point)} is empty`);
  }

  /**
   * The same stones with the engine to move. Where they cannot have been played in turn, White is
   * whichever side has more, since only White can have a handicap.
   */
  toPosition(): Position {
    const [own, theirs] = [OWN, THEIRS]
      .map((owner) => [...this.owners.keys()].filter((point) => this.owners.get(point) === owner));
    const playsWhite = own.length > theirs.length || theirs.length === own.length + 1;
    const stones = playsWhite ? inTurn(theirs, own, WHITE) : inTurn(own, theirs, BLACK);
    if (!stones) throw new CommandError("it is the opponent's turn");
    return { size: this.size, ...stones };
  }
}
