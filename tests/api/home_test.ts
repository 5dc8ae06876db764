import assert from "node:assert/strict";
import { mock } from "node:test";
import { ReplayTimeline } from "@/client/replay/timeline.ts";
import { CLIP_INPUTS } from "@/core/clip.ts";
import { GAMES } from "@/game/catalog.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import { findMode } from "@/server/games.ts";
import { arcadeTest } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { MINUTE, TestContest } from "../support/contests.ts";
import { namedPlayer } from "../support/invitations.ts";
import { textOf } from "../support/page_text.ts";
import { scoreSnake } from "../support/runs.ts";

arcadeTest("the home page shows a game's leaders, whichever mode has them", async (site) => {
  const ada = await namedPlayer(site, "Ada");
  const home = async () => textOf(await site.client().get("/"));
  assert.equal((await home()).match(/First place is free/g)?.length, GAMES.length);
  await scoreSnake(ada, "daily", 70);
  assert.match(await home(), /Daily leaderboard 1 Ada 70/);
  await scoreSnake(ada, "fast", 50);
  assert.match(await home(), /Fast leaderboard 1 Ada 50/);
  assert.equal((await home()).match(/First place is free/g)?.length, GAMES.length - 1);
});

arcadeTest("the home page plays a demo until a record is worth watching", async (site) => {
  const player = site.client();
  const playClip = async () => {
    const [, url] = (await player.get("/")).match(/clipUrl&quot;:&quot;(.*?)&quot;/);
    const clip = await site.client().get(url);
    assert.ok(clip.inputs.length <= CLIP_INPUTS);
    const timeline = new ReplayTimeline(findMode(clip.game, clip.mode.id).rules, clip);
    while (!timeline.ended) timeline.step();
    assert.ok(timeline.progress.playMs > 20_000);
    return url;
  };
  await scoreSnake(player, "arcade", 1);
  await player.play(await player.start("snake", "daily"), foodChaser());
  assert.equal(await playClip(), "/build/clip-aircraft-blitz.json");
  const { result } = await player.play(await player.start("snake", "arcade"), foodChaser());
  assert.equal(await playClip(), `/run/${result?.run}/clip`);
});

arcadeTest("the home page has your saves, and your contests until they end", async (site) => {
  const member = await (await TestContest.create(site)).join("Ada");
  await member.start("snake", "fast");
  assert.match(
    textOf(await member.get("/")),
    /Your contests Friday cup Open now .* Where you left off Snake Fast .* Continue/,
  );
  assert.doesNotMatch(await site.client().get("/"), /Friday cup/);
  site.wait(121 * MINUTE);
  assert.doesNotMatch(await member.get("/"), /Friday cup/);
});

arcadeTest("the home page takes a few queries, however much there is on it", async (site) => {
  const ada = await namedPlayer(site, "Ada");
  const { run } = await scoreSnake(ada, "fast", 10);
  for (const player of [ada, site.client(), site.client(), site.client()]) {
    await scoreSnake(player, "daily", 50);
    await scoreSnake(player, "fast", 50, { rival: run });
    await player.start();
  }
  const queriesFor = async (viewer: Client) => {
    const queries = mock.method(site.arcade.db.getExecutor(), "provideConnection");
    await viewer.get("/");
    queries.mock.restore();
    return queries.mock.callCount();
  };
  assert.deepEqual([await queriesFor(site.client()), await queriesFor(ada)], [3, 11]);
}, { RATE_LIMIT: "off" });
