import type { Generated, Kysely } from "kysely";
import type { ContestTables } from "./contest_tables.ts";
import type { ModerationTables } from "./moderation_tables.ts";

// Times are milliseconds since 1970, days are YYYY-MM-DD in UTC, and flags are 0 or 1: SQLite
// takes neither dates nor booleans.

export interface PlayerRow {
  id: string;
  name: string;
  createdAt: number;
  banned: number;
}

export interface BotMarks {
  bot: number;
  /** Who made the bot. Null for a person, and for a player whom the host has marked as a bot. */
  ownerId: string | null;
}

/** One signed-in browser or program. */
export interface TokenRow {
  hash: string;
  playerId: string;
  /** Such as "Firefox on Android". Null, like `seenAt`, until it is next used. */
  device: string | null;
  seenAt: number | null;
}

export interface RunRow {
  id: string;
  playerId: string;
  game: string;
  mode: string;
  /** JSON. */
  options: string;
  seed: string;
  /** Of a daily run, or a race against one: the day of its seed. */
  day: string | null;
  /** Of a race: the run that it is against, and whose that was. */
  rivalId: string | null;
  rivalPlayerId: string | null;
  /** Of a try at a contest. */
  contestId: string | null;
  /** The client's idempotency key. */
  key: string | null;
  /** Null once finished. */
  slot: number | null;
  startedAt: number;
  /** Of a finished run: when it finished. */
  savedAt: number;
  inputCount: number;
  steps: number;
  playMs: number;
  score: number;
  summary: string;
  /** JSON: what the log has led to. Empty, and of version 0, once a short run is finished. */
  state: string;
  stateVersion: number;
  outcome: "won" | "lost" | "drawn" | null;
  /** The day whose boards it counts for. Null unless finished and ranked. */
  rankedDay: string | null;
  hidden: number;
}

/** A run's inputs from `position` on, as `packInputs` makes them. */
export interface LogRow {
  runId: string;
  position: number;
  packed: Uint8Array;
}

/** A player's best run on one board. */
export interface EntryRow {
  board: string;
  /** Sorts as the board does, and is unique on it. */
  sortKey: string;
  playerId: string;
  runId: string;
  score: number;
  finishedAt: number;
}

/** A run's arrival in a top ten. */
export interface RecordRow {
  number: number;
  runId: string;
  period: "all" | "week" | "day";
  /** Whether it was on the bots' board. */
  bot: number;
  /** At the time. */
  rank: number;
}

/** One row holds all of a match, its log included, so that a move is one read and one write. */
export interface MatchRow {
  id: string;
  game: string;
  mode: string;
  /** JSON. */
  options: string;
  /** JSON. */
  clock: string;
  rated: number;
  listed: number;
  seed: string;
  /** Its creator's id, with their idempotency key. */
  key: string | null;
  createdAt: number;
  /** Null while the seat is free, and once its player is deleted. */
  player0: string | null;
  player1: string | null;
  /** Who was invited by name. */
  opponentId: string | null;
  status: "waiting" | "playing" | "finished" | "aborted";
  /** Every write raises it, on condition that it has not changed since it was read. */
  version: number;
  changedAt: number;
  /** When it ends by itself, unless someone acts first. */
  deadline: number | null;
  /** JSON: the clocks, presence, offers and result. */
  progress: string;
  /** JSON: the log. */
  inputs: string;
  /** JSON: what the log has led to. */
  state: string;
  stateVersion: number;
}

/** A player's Glicko-2 rating in one match mode. */
export interface RatingRow {
  game: string;
  mode: string;
  playerId: string;
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
  /** How many different players the games were against. */
  opponents: number;
  ratedAt: number;
  /** Whether it is on the board. */
  ranked: number;
}

/** What one match did to one player's rating. */
export interface RatingChangeRow {
  playerId: string;
  matchId: string;
  game: string;
  mode: string;
  opponentId: string;
  /** After the match. */
  rating: number;
  change: number;
  at: number;
}

export interface Tables extends ContestTables, ModerationTables {
  /** `storedBytes` is the size of the player's finished runs and matches. */
  players: PlayerRow & {
    storedBytes: Generated<number>;
    racesSeenAt: number | null;
    nameLocked: Generated<number>;
    deleteAt: number | null;
    bot: Generated<number>;
    ownerId: string | null;
  };
  tokens: TokenRow;
  recoveryKeys: { playerId: string; hash: string; createdAt: number };
  signInCodes: { playerId: string; hash: string; expiresAt: number };
  runs: RunRow;
  logBlocks: LogRow;
  logPieces: LogRow;
  dailySeeds: { game: string; mode: string; day: string; seed: string };
  /** A trigger keeps `name` the player's. */
  entries: EntryRow & { name: string };
  scoreCounts: { board: string; node: number; entries: number };
  records: RecordRow;
  /** At most one row: how many records there have ever been. */
  recordCount: { id: number; count: number };
  matches: MatchRow;
  /** At most one row: when any instance was last known to be serving. */
  uptime: { id: number; aliveAt: number };
  ratings: RatingRow;
  ratingChanges: RatingChangeRow;
}

/** A connection pool or a transaction. */
export type Db = Kysely<Tables>;
