// Piskvork's record format: a header, a line `x,y,milliseconds` for each move, counted from 1, and
// then the players' names and other notes.

import { type Colour, coordinates, isFree, type Position, type Rule, RULE_NAMES } from "./board.ts";
import { RENJU_SIZE } from "./renju.ts";
import { resultOf } from "./result.ts";

/** Columns are lettered A to Z. */
const SIZES = { min: 5, max: 26 };

const HEADER = /^Piskvorky\s+(\d+)\s*x\s*(\d+)/i;
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)\s*(,\s*-?\d+)?[\s,]*$/;
/** Starts like a move. The notes have such a line too, but only after the names. */
const MOVE_LIKE = /^-?\d+\s*[,;]|,\s*\d+\s*,\s*\d+$/;
const FULL_MOVE = /^\d+\s*,\s*\d+\s*,\s*\d+$/;
/** The last note: the winner's place among the names, or 0, and a league named after its rule. */
const LEAGUE = /^\d\s*,\s*(standard|renju)/i;

export interface GameRecord extends Position {
  /** Black's name and White's. */
  players?: [string, string];
  /** For a game that may have ended before the board decided it. Null for a draw. */
  winner?: Colour | null;
}

/** Null for a draw, and undefined for an unfinished game. */
export function winnerOf(record: GameRecord): Colour | null | undefined {
  return record.winner === undefined ? resultOf(record)?.winner : record.winner;
}

export class BrokenRecord extends Error {
  constructor(line: number, reason: string) {
    super(`Line ${line}: ${reason}.`);
  }
}

export function parsePsq(text: string): Position {
  const [header, ...lines] = text.split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== "");
  const position: Position = {
    size: parseSize(header?.text ?? "", header?.number ?? 1),
    moves: [],
  };
  const rule = lines.at(-1)?.text.match(LEAGUE)?.[1].toLowerCase() as Rule | undefined;
  if (rule === "renju" && position.size !== RENJU_SIZE) {
    throw new BrokenRecord(header.number, `a Renju board is ${RENJU_SIZE} points wide`);
  }
  if (rule) position.rule = rule;

  for (const [index, { number, text }] of lines.entries()) {
    const [, x, y] = text.match(MOVE)?.map(Number) ?? [];
    if (x === undefined) {
      const movesFollow = lines.slice(index).some((line) => FULL_MOVE.test(line.text));
      if (!movesFollow && !MOVE_LIKE.test(text)) break;
      throw new BrokenRecord(number, `"${text.slice(0, 40)}" is no move like 8,8,0`);
    }
    const { size } = position;
    const point = (y - 1) * size + x - 1;
    if (Math.min(x, y) < 1 || Math.max(x, y) > size) {
      throw new BrokenRecord(number, `${x},${y} is off the ${size} × ${size} board`);
    }
    if (!isFree(position, point)) throw new BrokenRecord(number, `${x},${y} is already taken`);
    if (resultOf(position)) throw new BrokenRecord(number, "the game is already over");
    position.moves.push(point);
  }
  return position;
}

function parseSize(header: string, line: number): number {
  const [, width, height] = header.match(HEADER)?.map(Number) ?? [];
  if (width === undefined) throw new BrokenRecord(line, 'a record starts like "Piskvorky 15x15"');
  if (width === height && width >= SIZES.min && width <= SIZES.max) return width;
  throw new BrokenRecord(
    line,
    `the board must be square, ${SIZES.min} to ${SIZES.max} points wide`,
  );
}

export function formatPsq(record: GameRecord): string {
  const { size, moves, rule, players } = record;
  const header = `Piskvorky ${size}x${size}, ${players ? "0:0" : "11:11"}, 0`;
  const lines = moves.map((point) => `${coordinates(point, size).map((at) => at + 1)},0`);
  return [header, ...lines, ...players || rule ? notesOf(record) : ["-1"], ""].join("\r\n");
}

/** Black is named first, so that a colour is also its player's place among the names. */
function notesOf(record: GameRecord): string[] {
  const { rule = "freestyle", players = ["Black", "White"] } = record;
  // With a comma or a semicolon, a name could be read as a move.
  const names = players.map((name) => name.replace(/[,;\s]+/g, " "));
  return [...names, "-1", `${winnerOf(record) ?? 0},${RULE_NAMES[rule]}`];
}
