import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { deleteOneOrganised } from "@/db/contests.ts";
import { shrinkStep } from "@/db/free_space.ts";
import { leaveMatchBatch } from "@/db/matches.ts";
import * as players from "@/db/players.ts";
import { type Prunable, removeRunBatch } from "@/db/removal.ts";
import { deleteTokensOf } from "@/db/tokens.ts";
import { DatabaseUnavailable } from "@/db/unavailable.ts";
import type { Arcade } from "../arcade.ts";
import { rankOnly } from "../boards/ranking.ts";
import { endMatchesOf, findUnfinishedMatch } from "../matches/leaving.ts";
import { Refusal } from "../refusal.ts";
import { changePlayer, changeStanding } from "./players.ts";

/** However many deletions are under way, they take one step at a time between them. */
const inTurn = pLimit(1);

/** The player goes with their last runs, so a deletion that was cut short can be repeated. */
export async function deletePlayer(arcade: Arcade, id: string): Promise<void> {
  await inSteps(() => deletionStep(arcade, id));
  await giveSpaceBack(arcade);
}

/** Returns whether there is more to do. The player's bots go first. */
async function deletionStep(arcade: Arcade, id: string): Promise<boolean> {
  const [bot] = await players.listOwnedBots(arcade.db, id);
  if (bot) {
    await unlessGone(deletionStep(arcade, bot.id));
    return true;
  }
  await endMatchesOf(arcade, id);
  return changeStanding(arcade, id, async (trx, player) => {
    // A bot that is still running would keep its deletion busy.
    if (player.ownerId) await deleteTokensOf(trx, id);
    if ((await players.listOwnedBots(trx, id)).length > 0) return true;
    if (await findUnfinishedMatch(trx, id)) return true;
    if (await deleteOneOrganised(trx, id)) return true;
    if (await leaveMatchBatch(trx, id) || await removeRunBatch(trx, id)) return true;
    await rankOnly(trx, player, []);
    await players.deletePlayer(trx, id);
    return false;
  });
}

export async function pruneRuns(
  arcade: Arcade,
  playerIds: string[],
  only: Prunable,
): Promise<void> {
  for (const id of playerIds) {
    await unlessGone(
      inSteps(() => changePlayer(arcade, id, (trx) => removeRunBatch(trx, id, only))),
    );
  }
  await giveSpaceBack(arcade);
}

/** Waits for work on a player, which is needless if they have been deleted meanwhile. */
export async function unlessGone(work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "not_found")) throw error;
  }
}

async function giveSpaceBack({ db }: Arcade): Promise<void> {
  try {
    await inSteps(() => shrinkStep(db));
  } catch (error) {
    // What was to go is gone, and the next deletion gives this space back too.
    if (!(error instanceof DatabaseUnavailable)) throw error;
  }
}

/** Repeats `step` while it has more to do, leaving the database to others for most of the time. */
async function inSteps(step: () => Promise<boolean>): Promise<void> {
  const stepAndRest = async (): Promise<boolean> => {
    const began = performance.now();
    const more = await step();
    await setTimeout(2 * (performance.now() - began));
    return more;
  };
  while (await inTurn(stepAndRest));
}
