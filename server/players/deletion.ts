import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { deleteOneOrganised } from "@/db/contests.ts";
import { shrinkStep } from "@/db/free_space.ts";
import { leaveMatchBatch } from "@/db/matches.ts";
import * as players from "@/db/players.ts";
import { type Prunable, removeRunBatch } from "@/db/removal.ts";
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
  await inSteps(async () => {
    await endMatchesOf(arcade, id);
    return changeStanding(arcade, id, async (trx) => {
      if (await findUnfinishedMatch(trx, id)) return true;
      if (await deleteOneOrganised(trx, id)) return true;
      if (await leaveMatchBatch(trx, id) || await removeRunBatch(trx, id)) return true;
      await rankOnly(trx, id, []);
      await players.deletePlayer(trx, id);
      return false;
    });
  });
  await giveSpaceBack(arcade);
}

export async function pruneRuns(
  arcade: Arcade,
  playerIds: string[],
  only: Prunable,
): Promise<void> {
  for (const id of playerIds) {
    try {
      await inSteps(() => changePlayer(arcade, id, (trx) => removeRunBatch(trx, id, only)));
    } catch (error) {
      // A player who has gone meanwhile has taken their runs along.
      if (!(error instanceof Refusal && error.code === "not_found")) throw error;
    }
  }
  await giveSpaceBack(arcade);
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
