// A game as the fragment of the analysis board's address, which no server ever sees.

import { BLACK, type Colour, DEFAULT_SIZE, WHITE } from "../rules/board.ts";
import { checkDraft, type Draft, ruleNamed } from "./draft.ts";
import { readMoveList, writeMoveList } from "./move_list.ts";
import { type Forfeit, FORFEITS, type GameRecord } from "./record.ts";

const RESULTS = new Map<string | null, Colour | null>([
  ["black", BLACK],
  ["white", WHITE],
  ["draw", null],
]);

export function writeLink(record: GameRecord): URLSearchParams {
  const { size, rule = "freestyle", handicap = [], players, times, winner, forfeit } = record;
  const fields = {
    moves: writeMoveList(record),
    rule,
    size: size === DEFAULT_SIZE ? "" : `${size}`,
    handicap: writeMoveList({ size, moves: handicap }),
    black: players?.[0],
    white: players?.[1],
    result: [...RESULTS].find(([, colour]) => colour === winner)?.[0],
    forfeit,
    times: times?.join("-"),
  };
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => value ? [[name, value]] : []),
  );
}

export function readLink(fields: URLSearchParams): Draft {
  const text = (name: string): string => fields.get(name) ?? "";
  const size = Number(fields.get("size") ?? DEFAULT_SIZE);
  const times = text("times").split("-").map((ms) => Number(ms) || 0);
  const { moves } = readMoveList(text("moves"), size);
  const handicap = checkDraft(readMoveList(text("handicap"), size)).moves;
  return {
    size,
    rule: ruleNamed(text("rule")),
    moves: moves.map((move, index) => ({ ...move, ms: times[index] })),
    ...handicap.length > 0 && { handicap },
    ...(text("black") || text("white")) && { players: [text("black"), text("white")] },
    winner: RESULTS.get(fields.get("result")),
    forfeit: (Object.keys(FORFEITS) as Forfeit[]).find((name) => name === text("forfeit")),
  };
}

/** Opens `record` on the analysis board, with its review. */
export function reviewUrl(record: GameRecord): string {
  return `/play/gomoku/analysis#${writeLink(record)}`;
}
