// Piskvork's record format: a header, and a line `x,y,milliseconds` for each move, counted from 1.
// Gomocup adds Black's name, White's, -1, and `result,league`.

import { BLACK, coordinates, RULES, WHITE } from "../rules/board.ts";
import { BrokenRecord, type Draft, type DraftMove, ruleNamed } from "./draft.ts";
import { type GameRecord, playerName, winnerOf } from "./record.ts";

/** It goes on with `0:0` if two people played. */
const HEADER = /^Piskvorky\s+(\d+)\s*x\s*(\d+)(\s*,\s*0\s*:\s*0)?/i;
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)\s*(?:,\s*(-?\d+))?[\s,]*$/;
/** Starts like a move. The notes have such a line too, but only after the names. */
const MOVE_LIKE = /^-?\d+\s*[,;]|,\s*\d+\s*,\s*\d+$/;
const FULL_MOVE = /^\d+\s*,\s*\d+\s*,\s*\d+$/;
const RESULT = /^(-?\d)\s*,(.*)$/;
const END_OF_NAMES = "-1";
const UNFINISHED = -1;

export function isPsq(text: string): boolean {
  return /^\s*Piskvorky/i.test(text);
}

export function readPsq(text: string): Draft {
  const [header, ...lines] = text.split(/\r\n?|\n/)
    .map((line, index) => ({ where: `Line ${index + 1}`, text: line.trim() }))
    .filter((line) => line.text !== "");
  const [, width, height, byPeople] = header.text.match(HEADER) ?? [];
  if (!width) throw new BrokenRecord(header.where, 'a record starts like "Piskvorky 15x15"');

  const moves: DraftMove[] = [];
  for (const [index, { where, text }] of lines.entries()) {
    const [, x, y, ms = 0] = text.match(MOVE) ?? [];
    if (x) moves.push({ x: +x - 1, y: +y - 1, ms: +ms, where, written: `${x},${y}` });
    else if (MOVE_LIKE.test(text) || lines.slice(index).some((line) => FULL_MOVE.test(line.text))) {
      throw new BrokenRecord(where, `"${text.slice(0, 40)}" is no move like 8,8,0`);
    } else break;
  }
  const notes = lines.slice(moves.length).map(({ text }) => text);
  const [, result, league = ""] = notes.at(-1)?.match(RESULT) ?? [];
  return {
    size: width === height ? Number(width) : NaN,
    moves,
    rule: ruleNamed(league),
    ...notes[2] === END_OF_NAMES && { players: [notes[0], notes[1]] },
    winner: winnerNumbered(Number(result), Boolean(byPeople)),
  };
}

/** Gomocup numbers two programs by its own pairing, which says nothing of their colours. */
function winnerNumbered(result: number, byPeople: boolean): Draft["winner"] {
  if (result === 0) return null;
  if (result !== BLACK && result !== WHITE) return undefined;
  return byPeople ? result : "lastMover";
}

export function writePsq(record: GameRecord): string {
  const { size, moves, times = [], rule = "freestyle" } = record;
  const winner = winnerOf(record);
  return [
    `Piskvorky ${size}x${size}, 0:0, 0`,
    ...moves.map((point, index) => [
      ...coordinates(point, size).map((at) => at + 1),
      times[index] ?? 0,
    ]),
    // With a comma or a semicolon, a name could be read as a move.
    ...([BLACK, WHITE] as const).map((colour) =>
      playerName(record, colour).replace(/[,;\s]+/g, " ")
    ),
    END_OF_NAMES,
    `${winner === undefined ? UNFINISHED : winner ?? 0},${RULES[rule].title}`,
    "",
  ].join("\r\n");
}
