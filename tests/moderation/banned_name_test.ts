import assert from "node:assert/strict";
import manifest from "@/fresh.gen.ts";
import { pathPattern, routeFiles } from "@/host/conventions.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { record } from "../db/support.ts";
import { TestArcade } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { TestContest } from "../support/contests.ts";
import { Events } from "../support/events.ts";
import { invite, RATED, TestMatch } from "../support/matches.ts";
import { settledAt } from "../support/ratings.ts";
import { winWith } from "../support/scores.ts";
import { dailyLog, finishDaily } from "./support.ts";

const NAME = "Zebulon";

/** Races `rival` by steering nowhere. */
async function race(racer: Client, rival: string): Promise<string> {
  const { run } = await racer.start("snake", "fast", { rival });
  racer.site.wait(600_000);
  return (await racer.ok("POST", "/api/leaderboard", { run, from: 0, inputs: [[5000, 0]] })).run;
}

Deno.test("a banned player's name is on no page and in no answer to anyone else", async () => {
  await using site = await TestArcade.open({ RATE_LIMIT: "off" });
  site.repeatSeeds();
  const finished = await TestMatch.start(site, { ...RATED, listed: true });
  const [banned, friend] = finished.players;
  const { id } = await banned.ok("PATCH", "/api/player", { name: NAME });
  const { id: friendId } = await friend.get("/api/player");
  await finished.play(6);
  await finished.act(1, "resign");
  await settledAt(site, 1700, id);
  const playing = await invite(friend, { listed: true });
  await banned.ok("POST", `/api/matches/${playing.match}/join`);
  const waiting = [
    await invite(banned, { listed: true }),
    await invite(banned, { opponent: friendId }),
  ];
  const invited = await invite(friend, { opponent: id });
  const runs = [
    (await winWith(banned, 90)).run,
    (await finishDaily(banned, "snake", await dailyLog(site, "snake"))).run,
  ];
  for (const [player, racer] of [[banned, friend], [friend, banned]]) {
    const { run } = await player.ok("POST", "/api/leaderboard", (await record(player, 0)).finish);
    runs.push(run, await race(racer, run));
  }
  const contest = await TestContest.create(site, {}, friend);
  await contest.score(await contest.join(NAME, banned), 50);

  const matches = [finished.id, ...[playing, invited, ...waiting].map(({ match }) => match)];
  const things = [id, friendId, contest.id, ...runs, ...matches];
  const queries = [
    "",
    "game=snake&mode=daily",
    "game=gomoku&mode=online",
    "format=csv",
    "status=waiting",
    "status=finished",
    ...["player", "opponent", "around"].map((field) => `${field}=${id}`),
    ...runs.flatMap((run) => [`run=${run}`, `rival=${run}`]),
  ];
  const paths = routeFiles(Object.keys(manifest.routes)).map(pathPattern)
    .filter((path) => path !== "/api/events" && !path.startsWith("/admin")).flatMap((path) => {
      const plain = path.replace(":game", "snake");
      return plain.includes(":")
        ? things.map((thing) => plain.replace(/:\w+/g, thing))
        : queries.map((query) => `${plain}?${query}`);
    });
  const showing = async () => {
    const found = new Set<string>();
    for (const viewer of [site.client(), friend]) {
      for (const path of paths) {
        const { body } = await viewer.call("GET", path);
        if (JSON.stringify(body).includes(NAME)) {
          found.add(path.replace(/\?.*/, "").replace(/\w{20}/g, "*"));
        }
      }
      await using events = await Events.open(viewer, `match=${playing.match}`);
      if (JSON.stringify(await events.next("match")).includes(NAME)) found.add("/api/events");
    }
    return [...found];
  };

  const before = await showing();
  const known = "/ /leaderboard /lobby /ratings /players/* /run/* /replay/* /match/* /report " +
    "/api/leaderboard /api/players/* /api/replays/* /api/matches /api/ratings /api/contests/* /api/events";
  assert.deepEqual(known.split(" ").filter((path) => !before.includes(path)), []);
  await setBanned(site.arcade, id, true);
  site.wait(5000);
  assert.deepEqual(await showing(), []);
});
