// What the host can do to players and runs, from the browser or by command.

import { setImmediate } from "node:timers/promises";
import { DAY_MS } from "@/core/calendar.ts";
import { listActions, listChanges } from "@/db/admin_log.ts";
import { listRunsWithHash } from "@/db/log_hashes.ts";
import type { AdminActionRow } from "@/db/moderation_tables.ts";
import { findPlayer, listOwnedBots } from "@/db/players.ts";
import { findRun } from "@/db/runs.ts";
import { GRACE_DAYS, type Order } from "@/schemas/admin.ts";
import { RenameRequest } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { validate } from "../validate.ts";
import { applyChange, type Change, type Fields } from "./changes.ts";
import { type Actor, newAction } from "./log.ts";

/** Returns the id of the action in the log, or nothing if everything was that way already. */
export async function carryOut(
  arcade: Arcade,
  actor: Actor,
  order: Order,
): Promise<string | undefined> {
  if (order.action === "undo") return await undo(arcade, actor, order.id);
  const action = newAction(arcade, actor, order.action);
  const done = await applyAll(arcade, action, await changesOf(arcade, order));
  // Only now are the bots listed, since a banned owner can make no more.
  return await applyAll(arcade, action, await changesToBots(arcade, order)) ?? done;
}

async function changesOf(
  arcade: Arcade,
  order: Exclude<Order, { action: "undo" }>,
): Promise<Change[]> {
  switch (order.action) {
    case "hide":
    case "unhide": {
      const run = await findRun(arcade.db, order.run);
      if (!run?.outcome) throw new Refusal("not_found", `There is no finished run "${order.run}".`);
      const set = { hidden: Number(order.action === "hide") };
      return [{ playerId: run.playerId, runId: run.id, set }];
    }
    case "hide-copies":
      return (await listRunsWithHash(arcade.db, order.log)).slice(1).filter((run) => !run.hidden)
        .map(({ id, playerId }) => ({ playerId, runId: id, set: { hidden: 1 } }));
    case "dismiss":
      return [{ playerId: order.player, runId: order.run, set: { dismissed: 1 } }];
    case "rename": {
      const { name } = validate(RenameRequest, { name: order.name });
      return [{ playerId: order.player, set: { name, nameLocked: 1 } }];
    }
    case "unlock":
      return [{ playerId: order.player, set: { nameLocked: 0 } }];
    case "mark-bot":
      return [{ playerId: order.player, set: { bot: 1 } }];
    case "unmark-bot":
      if ((await findPlayer(arcade.db, order.player))?.ownerId) {
        throw new Refusal("conflict", "This bot was made as one, so it cannot become a person.");
      }
      return [{ playerId: order.player, set: { bot: 0 } }];
    case "unban":
      return [{ playerId: order.player, set: { banned: 0, deleteAt: null } }];
    // A ban sets `deleteAt` too, so that undoing it cannot put back someone who is to be deleted.
    case "ban":
    case "delete": {
      const deleteAt = order.action === "delete" ? endOfGrace(arcade) : null;
      return [{ playerId: order.player, set: { banned: 1, deleteAt }, onlyIf: { deleteAt: null } }];
    }
  }
}

/** An owner's bots are banned and put back with them. One that is itself to be deleted stays so. */
async function changesToBots({ db }: Arcade, order: Order): Promise<Change[]> {
  if (order.action !== "ban" && order.action !== "delete" && order.action !== "unban") return [];
  const set = { banned: Number(order.action !== "unban"), deleteAt: null };
  return (await listOwnedBots(db, order.player))
    .map(({ id }) => ({ playerId: id, set, onlyIf: { deleteAt: null } }));
}

function endOfGrace({ now }: Arcade): number {
  return now() + GRACE_DAYS * DAY_MS;
}

/** Sets back whatever is still as the action left it. */
async function undo(arcade: Arcade, actor: Actor, id: string): Promise<string | undefined> {
  const [done] = await listActions(arcade.db, { id, limit: 1 });
  if (!done?.change || done.undoOf) throw new Refusal("conflict", "That cannot be undone.");
  if (done.undone) return undefined;
  const changes = (await listChanges(arcade.db, id)).map(({ playerId, runId, before, after }) => {
    const set: Fields = JSON.parse(before);
    // A deletion that comes back gets its days anew, since its own may be over.
    if (set.deleteAt) set.deleteAt = endOfGrace(arcade);
    return { playerId, runId: runId || undefined, set, onlyIf: JSON.parse(after) };
  });
  const action = { ...newAction(arcade, actor, done.kind), undoOf: id };
  if (await applyAll(arcade, action, changes)) return action.id;
  throw new Refusal("conflict", "That cannot be undone: it has been changed or removed since.");
}

/** One transaction each, so that players go on saving. If it is cut short, it can be repeated. */
async function applyAll(
  arcade: Arcade,
  action: AdminActionRow,
  changes: Change[],
): Promise<string | undefined> {
  let changed = false;
  for (const change of changes) {
    try {
      changed = await applyChange(arcade, action, change) || changed;
    } catch (error) {
      // One of many players who has gone meanwhile is no reason to leave the others.
      const gone = error instanceof Refusal && error.code === "not_found";
      if (!gone || changes.length === 1) throw error;
    }
    await setImmediate();
  }
  return changed ? action.id : undefined;
}
