import { isoTime } from "@/core/calendar.ts";
import { findPlayer, listOwnedBots } from "@/db/players.ts";
import { playerRuns } from "@/db/runs.ts";
import type { Player } from "@/schemas/players.ts";
import { exportModeration } from "../admin/export.ts";
import type { Arcade } from "../arcade.ts";
import { exportContests } from "../contests/export.ts";
import { exportMatches } from "../matches/export.ts";
import { exportRatings } from "../ratings/ratings.ts";
import { withLog } from "../runs/replays.ts";
import { toSummary } from "../runs/saves.ts";
import { toPlayer } from "./views.ts";

/** Everything stored about a player and their bots, as JSON text. */
export async function* exportPlayer(
  arcade: Arcade,
  player: Player,
  origin: string,
): AsyncGenerator<string> {
  const { id } = player;
  const createdAt = isoTime((await findPlayer(arcade.db, id))?.createdAt ?? 0);
  const moderation = JSON.stringify(await exportModeration(arcade.db, id));
  yield `{"player":${JSON.stringify({ ...player, createdAt })},"moderation":${moderation},"runs":[`;
  let separator = "\n";
  for await (const run of playerRuns(arcade.db, id)) {
    const { outcome, startedAt } = run;
    const header = { ...toSummary(run, arcade.now()), outcome, startedAt: isoTime(startedAt) };
    yield separator;
    yield* withLog(arcade, header, run.firstBlock);
    separator = ",\n";
  }
  yield '\n],"matches":[';
  separator = "\n";
  for await (const match of exportMatches(arcade, player, origin)) {
    yield separator + match;
    separator = ",\n";
  }
  yield `\n],"contests":${JSON.stringify(await exportContests(arcade, id))}`;
  const ratings = await exportRatings(arcade.db, id, { now: arcade.now() });
  yield `,"ratings":${JSON.stringify(ratings)},"bots":[`;
  for (const [index, bot] of (await listOwnedBots(arcade.db, id)).entries()) {
    if (index > 0) yield ",";
    yield* exportPlayer(arcade, toPlayer(bot.id, bot), origin);
  }
  yield "]}\n";
}
