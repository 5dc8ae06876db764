import { type Colour, COLOUR_NAMES, opponent, type Position } from "../rules/board.ts";
import { foulAt, FOULS } from "../rules/renju.ts";
import { resultOf } from "../rules/result.ts";

/** How a game can be lost other than on the board, as said of the loser. */
export const FORFEITS = {
  resigned: "resigned",
  time: "ran out of time",
  illegal: "made an illegal move",
  /** All that a Gomocup record shows of a loss on time, or of a crash. */
  silent: "did not move in time",
} as const;

export type Forfeit = keyof typeof FORFEITS;

/** A game as a file holds it. Its moves are legal, except that a last one may be forbidden. */
export interface GameRecord extends Position {
  /** Black's name and White's. */
  players?: [string, string];
  /** How many milliseconds each move took. */
  times?: number[];
  /** Only for a game that ended before the board decided it. Null for a draw. */
  winner?: Colour | null;
  forfeit?: Forfeit;
}

/** Null for a draw, and undefined for an unfinished game. */
export function winnerOf(record: GameRecord): Colour | null | undefined {
  const result = resultOf(record);
  return result ? result.winner : record.winner;
}

export function playerName({ players }: GameRecord, colour: Colour): string {
  return players?.[colour - 1] || COLOUR_NAMES[colour];
}

/** Who won, and how, where the board does not show it. */
export function describeEnding(record: GameRecord): { title: string; reason: string } {
  const winner = winnerOf(record);
  if (!winner) return { title: winner === null ? "Draw" : "Unfinished", reason: "" };
  const [earlier, last] = [record.moves.slice(0, -1), record.moves.at(-1)];
  const foul = last !== undefined && foulAt({ ...record, moves: earlier }, last);
  const fault = foul ? `made ${FOULS[foul]}` : record.forfeit && FORFEITS[record.forfeit];
  const [name, colour] = [playerName(record, winner), COLOUR_NAMES[winner]];
  return {
    title: name === colour ? `${colour} wins` : `${name} wins as ${colour}`,
    reason: fault ? `${playerName(record, opponent(winner))} ${fault}.` : "",
  };
}
