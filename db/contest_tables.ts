export interface ContestRow {
  id: string;
  organiserId: string;
  /** The organiser's idempotency key. */
  key: string | null;
  title: string;
  /** JSON: each round's game, mode, options and secret seed. */
  rounds: string;
  /** For each round. Null if there is no limit. */
  tries: number | null;
  createdAt: number;
  startsAt: number;
  endsAt: number;
  /** The length that it was made with, which a repeat has too. */
  plannedMs: number;
  code: string;
  screenKey: string;
  locked: number;
  madeUpNames: number;
  /** The contest that repeats this one. */
  nextId: string | null;
  /** Every change to it, its members or its tries raises it. */
  version: number;
  changedAt: number;
}

export interface MemberRow {
  contestId: string;
  playerId: string;
  /** Null if it is the player's own. */
  name: string | null;
  nameLocked: number;
  joinedAt: number;
  /** The row stays, so that they cannot join again. */
  removed: number;
}

export interface TryRow {
  runId: string;
  contestId: string;
  playerId: string;
  /** Its position in the contest's rounds. */
  round: number;
  startedAt: number;
  finishedAt: number | null;
  /** Null unless it finished in a state that ranks. */
  score: number | null;
  givenBack: number;
  /** By the organiser: it stays spent, but does not count. */
  removed: number;
}

export interface ContestTables {
  contests: ContestRow;
  contestMembers: MemberRow;
  contestTries: TryRow;
}
