// Who did what.

import process from "node:process";
import { isoTime } from "@/core/calendar.ts";
import { type ActionFilter, insertAction, listActions, type LoggedAction } from "@/db/admin_log.ts";
import type { AdminActionRow } from "@/db/moderation_tables.ts";
import type { ActionKind, LogEntry } from "@/schemas/admin.ts";
import type { Arcade } from "../arcade.ts";
import { toPlayer } from "../players/views.ts";
import { newId } from "../secrets.ts";

export interface Actor {
  name: string;
  /** The browser, or the command line. */
  via: string;
}

/** Whoever is running a command. */
export function operator(): Actor {
  const { SUDO_USER, USER, USERNAME } = process.env;
  return { name: SUDO_USER || USER || USERNAME || "host", via: "command line" };
}

export function newAction(arcade: Arcade, { name, via }: Actor, kind: string): AdminActionRow {
  return { id: newId(), at: arcade.now(), actor: name, via, kind, detail: null, undoOf: null };
}

/** For what cannot be undone. `detail` must name no player, since it outlasts them. */
export function logAction(
  arcade: Arcade,
  actor: Actor,
  kind: ActionKind,
  detail: string | null = null,
): Promise<void> {
  return insertAction(arcade.db, { ...newAction(arcade, actor, kind), detail });
}

/** Newest first. */
export async function readLog(arcade: Arcade, filter: ActionFilter): Promise<LogEntry[]> {
  return (await listActions(arcade.db, filter)).map(toEntry);
}

function toEntry({ change, changeCount, undone, undoOf, ...action }: LoggedAction): LogEntry {
  const nameIn = (fields: string): string => JSON.parse(fields).name;
  return {
    ...action,
    at: isoTime(action.at),
    kind: action.kind as ActionKind,
    isUndo: undoOf !== null,
    count: changeCount,
    player: change && toPlayer(change.playerId, change),
    names: change && action.kind === "rename"
      ? { before: nameIn(change.before), after: nameIn(change.after) }
      : undefined,
    undo: undone ? "done" : change && !undoOf ? "possible" : "impossible",
  };
}
