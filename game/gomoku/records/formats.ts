import { BrokenRecord, checkDraft, type Draft } from "./draft.ts";
import { readLink } from "./link.ts";
import { readMoveList, writeMoveList } from "./move_list.ts";
import { isPsq, readPsq, writePsq } from "./psq.ts";
import type { GameRecord } from "./record.ts";
import { isSgf, readSgf, writeSgf } from "./sgf.ts";

/** Enough for a thousand games. */
export const MAX_TEXT_LENGTH = 1_000_000;

export const FORMATS = [
  { title: "SGF", extension: "sgf", write: writeSgf, holdsHandicap: true },
  { title: "Piskvork", extension: "psq", write: writePsq, holdsHandicap: false },
  { title: "Moves", extension: "txt", write: writeMoveList, holdsHandicap: false },
];

/** The games in a text of any format. Reading it, or any one of them, may throw `BrokenRecord`. */
export function readRecords(text: string): (() => GameRecord)[] {
  if (text.length > MAX_TEXT_LENGTH) throw tooLong();
  if (text.trim() === "") throw new BrokenRecord("The record", "it is empty");
  return draftsIn(text).map((read) => () => checkDraft(read()));
}

export function tooLong(): BrokenRecord {
  return new BrokenRecord("The record", `it must be under ${MAX_TEXT_LENGTH / 1e6} MB`);
}

function draftsIn(text: string): (() => Draft)[] {
  if (isPsq(text)) return [() => readPsq(text)];
  if (isSgf(text)) return readSgf(text);
  const [, fragment] = text.match(/^\s*https?:\S*#(moves=\S*)/) ?? [];
  if (fragment) return [() => readLink(new URLSearchParams(fragment))];
  const draft = readMoveList(text);
  if (draft.moves.length === 0) throw new BrokenRecord("The record", "it has no moves");
  return [() => draft];
}
