// Every format is first read as a draft. The checks on its moves are the same for all.

import {
  type Colour,
  colourToMove,
  isFree,
  opponent,
  type Position,
  type Rule,
  RULES,
  SIZES,
} from "../rules/board.ts";
import { RENJU_SIZE } from "../rules/renju.ts";
import { lengthOfPlay, resultOf } from "../rules/result.ts";
import type { GameRecord } from "./record.ts";

export class BrokenRecord extends Error {
  /** `where` is a place in the text, such as "Line 3". */
  constructor(where: string, reason: string) {
    super(`${where}: ${reason}.`);
  }
}

export interface DraftMove {
  /** From 0 at the top left. It may be off the board. */
  x: number;
  y: number;
  ms?: number;
  /** For messages: its place in the text, and how it is written there. */
  where: string;
  written: string;
}

/** What a text says of a game, unchecked. */
export interface Draft extends Omit<GameRecord, "moves" | "times" | "winner"> {
  moves: DraftMove[];
  /** "lastMover" where the text says only that someone won: a program forfeits on its own turn. */
  winner?: Colour | null | "lastMover";
}

/** The rule that a name such as "Renju" or "Standard1" stands for, if any. */
export function ruleNamed(name: string): Rule | undefined {
  return (Object.keys(RULES) as Rule[]).find((rule) => name.toLowerCase().includes(rule));
}

/** Throws `BrokenRecord` unless the draft is a game. */
export function checkDraft(draft: Draft): GameRecord {
  const { size, players } = draft;
  if (!(Number.isInteger(size) && size >= SIZES.min && size <= SIZES.max)) {
    throw new BrokenRecord("The board", `it must be square, ${SIZES.min} to ${SIZES.max} wide`);
  }
  if (draft.rule === "renju" && size !== RENJU_SIZE) {
    throw new BrokenRecord("The board", `in Renju it is ${RENJU_SIZE} points wide`);
  }
  const played = placeStones(draft);
  const position = { ...played, rule: fittingRule(draft, played) };
  const times = draft.moves.slice(0, played.moves.length).map(({ ms = 0 }) => Math.max(0, ms));
  return {
    ...position,
    ...players && { players },
    ...times.some(Boolean) && { times },
    ...!resultOf(position) && statedEnding(draft, position),
  };
}

/** Leaves out an illegal last move of a game that has a winner: that is how it was lost. */
function placeStones({ size, handicap, moves, winner }: Draft): Position {
  const position: Position = { size, moves: [], ...handicap && { handicap } };
  for (const move of moves) {
    const { x, y, where, written } = move;
    const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    if (isOnBoard && isFree(position, y * size + x)) position.moves.push(y * size + x);
    else if (move !== moves.at(-1) || !isForfeitOf(winner, colourToMove(position))) {
      const fault = isOnBoard ? "already taken" : `off the ${size} × ${size} board`;
      throw new BrokenRecord(where, `${written} is ${fault}`);
    }
  }
  return position;
}

function isForfeitOf(winner: Draft["winner"], colour: Colour): boolean {
  return winner === "lastMover" || winner === opponent(colour);
}

/**
 * The draft's own rule, or else the first under which no move follows the game's end. Where a winner
 * is stated, a rule under which the board shows that goes first.
 */
function fittingRule(draft: Draft, played: Position): Rule {
  const candidates = draft.rule ? [draft.rule] : (Object.keys(RULES) as Rule[])
    .filter((rule) => rule !== "renju" || played.size === RENJU_SIZE);
  const lengths = candidates.map((rule) => lengthOfPlay({ ...played, rule }));
  const fitting = candidates.filter((_, index) => lengths[index] === played.moves.length);
  if (fitting.length === 0) {
    throw new BrokenRecord(draft.moves[Math.max(...lengths)].where, "the game is already over");
  }
  const showsWinner = (rule: Rule): boolean => {
    const winner = resultOf({ ...played, rule })?.winner;
    return Boolean(winner) && (draft.winner === "lastMover" || draft.winner === winner);
  };
  return fitting.find(showsWinner) ?? fitting[0];
}

function statedEnding(draft: Draft, position: Position): Pick<GameRecord, "winner" | "forfeit"> {
  const { winner } = draft;
  if (winner === undefined) return {};
  const unexplained = winner === "lastMover" ? "silent" : draft.forfeit;
  const forfeit = draft.moves.length > position.moves.length ? "illegal" : unexplained;
  return {
    winner: winner === "lastMover" ? opponent(colourToMove(position)) : winner,
    ...forfeit && { forfeit },
  };
}
