import type { Bot } from "@/core/bot.ts";
import { pilot, SKILLS, stationaryShooter } from "@/game/aircraft/arcade_bot.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { type FriendlyState, UNDO } from "@/game/gomoku/rules/friendly.ts";
import { END_PHASE } from "@/game/tactics/rules/orders.ts";
import { MARCH_ON, type TacticsState } from "@/game/tactics/rules/rules.ts";
import { PLAYERS } from "@/tests/support/players.ts";
import { type RecordedRun, recordRun } from "../recorded_run.ts";
import { CLASSIC, neverFiring } from "../recording.ts";

const MINUTE_MS = 60_000;

export interface RecordedRuns {
  /** A whole run of each ranked mode. */
  ranked: RecordedRun[];
  /** Ten minutes of Aircraft War's Arcade. */
  longArcade: RecordedRun;
  /** Runs that cost much to verify, and whose every input but the last fits in one request. */
  heavy: Record<string, RecordedRun>;
}

export function recordRuns(): RecordedRuns {
  const ranked = Object.entries(PLAYERS).map(([id, player]) => whole(id, player()));
  const longArcade = withBotChange(
    "aircraft/arcade",
    pilot(SKILLS.expert),
    10,
    stationaryShooter(),
  );
  const fiveMinutes = longArcade.autosaves.filter(({ after }) => after.playMs <= 5 * MINUTE_MS);
  const ditherer: Bot<FriendlyState> = ({ moves }) => moves.length > 0 ? UNDO : [7, 7];
  const idler: Bot<TacticsState> = ({ phase }) => phase === "player" ? END_PHASE : MARCH_ON;
  const heavy = {
    "5 min of Arcade": { ...longArcade, autosaves: fiveMinutes },
    "Gomoku place, undo": whole("gomoku/local", ditherer),
    "a gauntlet": recordedRunOf(ranked, "gomoku/gauntlet"),
    "a campaign": recordedRunOf(ranked, "tactics/campaign"),
    "enemy phases only": whole("tactics/campaign", idler),
  };
  return { ranked, longArcade, heavy };
}

/** A won run of Classic that lasts a little over `minutes`. */
export function recordLongLog(minutes: number): RecordedRun {
  return withBotChange(CLASSIC, neverFiring(), minutes, hunter());
}

/** The first of `runs` whose id starts with `prefix`. */
export function recordedRunOf(recordings: RecordedRun[], prefix: string): RecordedRun {
  const recorded = recordings.find(({ id }) => id.startsWith(prefix));
  if (!recorded) throw new Error(`No bot plays ${prefix}.`);
  return recorded;
}

function whole(id: string, bot: Bot<never>): RecordedRun {
  return recordRun(id, () => bot);
}

function withBotChange(
  id: string,
  first: Bot<never>,
  minutes: number,
  second: Bot<never>,
): RecordedRun {
  return recordRun(id, (playMs) => playMs < minutes * MINUTE_MS ? first : second);
}
