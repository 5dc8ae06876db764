// Finds the players and runs that the host names.

import { isoTime } from "@/core/calendar.ts";
import * as search from "@/db/admin_search.ts";
import { findPlayer, listOwnedBots, type StoredPlayer } from "@/db/players.ts";
import type { ModeratedPlayer, ModeratedRun } from "@/schemas/admin.ts";
import type { Arcade } from "../arcade.ts";
import { boardTitle } from "../board_title.ts";
import { noSuchPlayer } from "../players/players.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { replayLink } from "../runs/replay_links.ts";

export const ROWS_SHOWN = 50;

/** A name and its tag, as the pages show them. */
const TAGGED = /^(?!https?:\/\/)(.*?)\s*#([0-9a-f]{4})$/i;

/** Takes an id, or the address of its page as copied from a browser. */
export function idIn(text: string): string {
  return text.trim().replace(/\/*([?#].*)?$/, "").replace(/^.*\//, "");
}

function readTagged(text: string): { name: string; tag?: string } {
  const plain = text.trim().normalize("NFC");
  const [, name = plain, tag] = plain.match(TAGGED) ?? [];
  return { name, tag: tag?.toLowerCase() };
}

/** The one player that `text` names: by `Name#tag`, an id or an address. */
export async function playerIdIn({ db }: Arcade, text: string): Promise<string> {
  const { name, tag } = readTagged(text);
  if (!tag) return idIn(text);
  const ids = (await search.searchPlayers(db, { name, tag }, ROWS_SHOWN))
    .filter((player) => player.name.toLowerCase() === name.toLowerCase()).map(({ id }) => id);
  if (ids.length === 0) throw noSuchPlayer(text);
  if (ids.length === 1) return ids[0];
  throw new Refusal("conflict", `"${text}" fits several players. Give an id: ${ids.join(", ")}.`);
}

/** By part of a name, a tag, both, or the id or address of a player or of one of their runs. */
export async function findPlayers({ db }: Arcade, text: string): Promise<ModeratedPlayer[]> {
  const id = idIn(text);
  const known = await findPlayer(db, (await search.findNamedRun(db, id))?.playerId ?? id);
  if (known) return [toModeratedPlayer(known)];
  const { name, tag } = readTagged(text);
  const asTag = readTagged(`#${name}`);
  const found = [
    ...asTag.tag && !asTag.name && !tag ? await search.searchPlayers(db, asTag, ROWS_SHOWN) : [],
    ...await search.searchPlayers(db, { name, tag }, ROWS_SHOWN),
  ];
  return [...new Map(found.map((player) => [player.id, toModeratedPlayer(player)])).values()];
}

export async function readModeratedPlayer(
  { db, now }: Arcade,
  id: string,
): Promise<{ player: ModeratedPlayer; runs: ModeratedRun[] }> {
  const player = await findPlayer(db, id);
  if (!player) throw noSuchPlayer(id);
  const runs = await search.listFinishedRuns(db, id, ROWS_SHOWN);
  return { player: toModeratedPlayer(player), runs: runs.map((run) => toModeratedRun(run, now())) };
}

/** The owner of a bot, or the bots of an owner. */
export async function listOwnerOrBots(
  { db }: Arcade,
  { id, ownerId }: ModeratedPlayer,
): Promise<ModeratedPlayer[]> {
  const owner = ownerId && await findPlayer(db, ownerId);
  return (owner ? [owner] : await listOwnedBots(db, id)).map(toModeratedPlayer);
}

export async function findModeratedRun(
  { db, now }: Arcade,
  id: string,
): Promise<ModeratedRun | undefined> {
  const run = await search.findNamedRun(db, id);
  return run && toModeratedRun(run, now());
}

export async function listDeletions({ db }: Arcade): Promise<ModeratedPlayer[]> {
  return (await search.listDeletions(db, ROWS_SHOWN)).map(toModeratedPlayer);
}

function toModeratedPlayer(player: StoredPlayer): ModeratedPlayer {
  const { id, createdAt, banned, nameLocked, deleteAt, ownerId } = player;
  return {
    ...toPlayer(id, player),
    ownerId,
    createdAt: isoTime(createdAt),
    banned: banned === 1,
    nameLocked: nameLocked === 1,
    deleteAt: deleteAt === null ? null : isoTime(deleteAt),
  };
}

export function toModeratedRun(run: search.NamedRun, now: number): ModeratedRun {
  const { id, score, hidden, contestId } = run;
  const { replayUrl, sealedUntil } = replayLink(id, run.day, now);
  const setting = contestId ? " (contest)" : run.rivalId ? " (race)" : "";
  return {
    id,
    player: toPlayer(run.playerId, run),
    title: `${boardTitle(run)}${setting}`,
    score,
    finishedAt: isoTime(run.savedAt),
    hidden: hidden === 1,
    replayUrl: hidden || run.banned || contestId || sealedUntil ? null : replayUrl,
  };
}
