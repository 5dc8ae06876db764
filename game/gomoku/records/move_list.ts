// Moves as players type and paste them: "h8h9i8", or "1. H8 2. H9".

import { DEFAULT_SIZE, pointName, type Position, SIZES } from "../rules/board.ts";
import { BrokenRecord, type Draft } from "./draft.ts";

/** The sizes that a list is tried on, when it comes with none. */
const USUAL_SIZES = [DEFAULT_SIZE, 19, 20, SIZES.max];

/** A point, or else a move's number, or else any other word, which is a mistake. */
const TOKEN = /([a-z])-?(\d{1,2})(?!\d)|\d+\s*[.):]|([\p{L}\p{N}]+)/giu;

export function readMoveList(text: string, size?: number): Draft {
  // Some keyboards type full-width letters.
  const tokens = [...text.normalize("NFKC").matchAll(TOKEN)]
    .filter(([, letter, , word]) => letter ?? word);
  const points = tokens.map(([written, letter, row], index) => {
    const where = `Move ${index + 1}`;
    if (!letter) throw new BrokenRecord(where, `"${written.slice(0, 20)}" is no point like H8`);
    return { x: letter.toUpperCase().charCodeAt(0) - 65, row: Number(row), where, written };
  });
  const side = size ??
    USUAL_SIZES.find((side) => points.every(({ x, row }) => x < side && row <= side)) ??
    DEFAULT_SIZE;
  return { size: side, moves: points.map(({ row, ...move }) => ({ ...move, y: side - row })) };
}

export function writeMoveList({ moves, size }: Pick<Position, "moves" | "size">): string {
  return moves.map((point) => pointName(point, size)).join("").toLowerCase();
}
