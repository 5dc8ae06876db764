// The forms of the host's pages, and what those pages show.

import * as v from "valibot";
import { Id } from "./common.ts";
import { Nonce, type Player } from "./players.ts";
import type { Reason } from "./reports.ts";

export const LINK_MINUTES = 10;
export const SESSION_HOURS = 8;
export const GRACE_DAYS = 7;

export const EnterForm = v.object({ nonce: Nonce });

export const Order = v.variant("action", [
  v.object({ action: v.picklist(["hide", "unhide"]), run: Id }),
  v.object({ action: v.picklist(["ban", "unban", "unlock", "delete"]), player: Id }),
  v.object({ action: v.picklist(["mark-bot", "unmark-bot"]), player: Id }),
  v.object({ action: v.literal("rename"), player: Id, name: v.string() }),
  v.object({ action: v.literal("dismiss"), player: Id, run: v.optional(Id) }),
  v.object({ action: v.literal("hide-copies"), log: Id }),
  v.object({ action: v.literal("undo"), id: Id }),
], "must be one of the page's");
export type Order = v.InferOutput<typeof Order>;

export const SignOut = v.object({ action: v.picklist(["sign-out", "sign-out-all"]) });
export type SignOut = v.InferOutput<typeof SignOut>;

export const AdminForm = v.intersect([
  v.object({ proof: v.string() }),
  v.variant("action", [Order, SignOut], "must be one of the page's"),
]);

export const AdminQuery = v.object({
  q: v.optional(
    v.pipe(v.string(), v.regex(/^\P{Cc}{0,400}$/u, "must be one line of at most 400 characters")),
  ),
  /** The action that has just been taken. */
  done: v.optional(Id),
  before: v.optional(Id),
});
export type AdminQuery = v.InferOutput<typeof AdminQuery>;

/** Those that leave nothing to undo are the commands, and signing in and out. */
export type ActionKind =
  | Exclude<Order["action"], "undo">
  | "link"
  | "enter"
  | SignOut["action"]
  | "erase"
  | "prune"
  | "compact";

export interface ModeratedPlayer extends Player {
  createdAt: string;
  banned: boolean;
  nameLocked: boolean;
  deleteAt: string | null;
  /** Of a bot that a player made. */
  ownerId: string | null;
}

export interface ModeratedRun {
  id: string;
  player: Player;
  /** Its game and mode. */
  title: string;
  score: number;
  finishedAt: string;
  hidden: boolean;
  /** Null unless anyone may watch it. */
  replayUrl: string | null;
}

export interface Reported {
  player: Player;
  /** Without one, it is the name that was reported. */
  run?: ModeratedRun;
  reasons: { reason: Reason; count: number }[];
  count: number;
  latestAt: string;
}

export interface CopiedRun {
  /** The hash that the runs share. */
  log: string;
  first: ModeratedRun;
  /** How many later runs are not hidden, and how many players they belong to. */
  copies: number;
  players: number;
  /** The first few of those. */
  examples: ModeratedRun[];
}

export interface LogEntry {
  id: string;
  at: string;
  actor: string;
  via: string;
  kind: ActionKind;
  /** It undoes an action of that kind. */
  isUndo: boolean;
  /** Such as how much a command removed. */
  detail: string | null;
  count: number;
  /** Missing once they are deleted. */
  player?: Player;
  names?: { before: string; after: string };
  undo: "possible" | "done" | "impossible";
}
