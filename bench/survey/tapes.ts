import { pilot, sitter, SKILLS } from "@/bots/aircraft_arcade.ts";
import { hunter } from "@/bots/aircraft_classic.ts";
import type { Bot } from "@/bots/play.ts";
import { type FriendlyState, UNDO } from "@/game/gomoku/friendly.ts";
import { END_PHASE, MARCH_ON, type TacticsState } from "@/game/tactics/rules.ts";
import { PLAYERS } from "@/tests/support/players.ts";
import { CLASSIC, pacifist } from "../recording.ts";
import { recordTape, type Tape } from "../tape.ts";

const MINUTE_MS = 60_000;

export interface Tapes {
  /** A whole run of each ranked mode. */
  ranked: Tape[];
  /** Ten minutes of Aircraft War's Arcade. */
  longArcade: Tape;
  /** Runs that cost much to verify, and whose every input but the last fits in one request. */
  heavy: Record<string, Tape>;
}

export function recordTapes(): Tapes {
  const ranked = Object.entries(PLAYERS).map(([id, player]) => whole(id, player()));
  const longArcade = relay("aircraft/arcade", pilot(SKILLS.expert), 10, sitter());
  const fiveMinutes = longArcade.autosaves.filter(({ after }) => after.playMs <= 5 * MINUTE_MS);
  const ditherer: Bot<FriendlyState> = ({ moves }) => moves.length > 0 ? UNDO : [7, 7];
  const idler: Bot<TacticsState> = ({ phase }) => phase === "player" ? END_PHASE : MARCH_ON;
  const heavy = {
    "5 min of Arcade": { ...longArcade, autosaves: fiveMinutes },
    "Gomoku place, undo": whole("gomoku/local", ditherer),
    "a gauntlet": tapeOf(ranked, "gomoku/gauntlet"),
    "a campaign": tapeOf(ranked, "tactics/campaign"),
    "enemy phases only": whole("tactics/campaign", idler),
  };
  return { ranked, longArcade, heavy };
}

/** A won run of Classic that lasts a little over `minutes`. */
export function recordLongLog(minutes: number): Tape {
  return relay(CLASSIC, pacifist(), minutes, hunter());
}

/** The first of `tapes` whose id starts with `prefix`. */
export function tapeOf(tapes: Tape[], prefix: string): Tape {
  const tape = tapes.find(({ id }) => id.startsWith(prefix));
  if (!tape) throw new Error(`No bot plays ${prefix}.`);
  return tape;
}

function whole(id: string, bot: Bot<never>): Tape {
  return recordTape(id, () => bot);
}

function relay(id: string, first: Bot<never>, minutes: number, second: Bot<never>): Tape {
  return recordTape(id, (playMs) => playMs < minutes * MINUTE_MS ? first : second);
}
