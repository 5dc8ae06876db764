/** What the host has set on a player, beside a ban. */
export interface PlayerMarks {
  nameLocked: number;
  /** When the player is to be deleted. Until then they are banned. */
  deleteAt: number | null;
}

/** A link to the host's pages, which becomes a session when it is used. */
export interface AdminSessionRow {
  linkHash: string;
  /** Null until the link is used. */
  tokenHash: string | null;
  actor: string;
  device: string | null;
  /** Of the link, and then of the session. */
  expiresAt: number;
}

/** One thing that the host did. It names no player, so it stays when they are deleted. */
export interface AdminActionRow {
  id: string;
  at: number;
  actor: string;
  /** Such as "Firefox on Android" or "command line". */
  via: string;
  kind: string;
  detail: string | null;
  /** The action that this one undoes. */
  undoOf: string | null;
}

/** What an action did to one player or run. */
export interface AdminChangeRow {
  actionId: string;
  playerId: string;
  /** Empty if the change is to the player. */
  runId: string;
  /** JSON, like `after`: the fields that the action set. */
  before: string;
  after: string;
}

export interface ReportRow {
  playerId: string;
  /** The run's id, or the name as it was. */
  subject: string;
  reporterId: string;
  runId: string | null;
  reason: string;
  at: number;
  dismissed: number;
}

export interface ModerationTables {
  adminSessions: AdminSessionRow;
  adminActions: AdminActionRow;
  adminChanges: AdminChangeRow;
  reports: ReportRow;
  /** A cache, filled only for runs that may be copies. */
  logHashes: { runId: string; hash: string };
}
