import assert from "node:assert/strict";
import { replaceEntries } from "@/db/entries.ts";
import type { BoardPage } from "@/schemas/boards.ts";
import { entriesOf } from "@/server/boards/ranking.ts";
import { renamePlayer } from "@/server/players/players.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { fillBoard, winWith } from "../support/scores.ts";

function board(site: TestArcade, query = ""): Promise<BoardPage> {
  return site.client().get(`/api/leaderboard?${query}`);
}

const ranks = (page: BoardPage) => page.entries.map(({ rank }) => rank);
const scores = (page: BoardPage) => page.entries.map(({ score }) => score);

arcadeTest("equal scores share a rank, the earlier one first", async (site) => {
  const [low, early, top, late] = await fillBoard(site, [60, 70, 80, 70]);
  const page = await board(site);
  assert.deepEqual(ranks(page), [1, 2, 2, 4]);
  assert.deepEqual(
    page.entries.map(({ run }) => run),
    [top, early, late, low].map(({ run }) => run),
  );
  assert.partialDeepStrictEqual(page, {
    game: "aircraft",
    mode: "classic",
    period: "all",
    next: null,
  });
});

arcadeTest("`around` gives the first, second, middle and last player a full page", async (site) => {
  const results = await fillBoard(site, [90, 80, 70, 70, 70, 70, 60, 55, 50]);
  const around = (index: number) => board(site, `limit=5&around=${results[index].player.id}`);
  assert.deepEqual(ranks(await around(0)), [1, 2, 3, 3, 3]);
  assert.deepEqual(ranks(await around(1)), [1, 2, 3, 3, 3]);
  assert.deepEqual(ranks(await around(5)), [3, 3, 3, 7, 8]);
  assert.deepEqual([ranks(await around(8)), (await around(8)).next], [[3, 3, 7, 8, 9], null]);
  assertRefused(
    await site.client().call("GET", "/api/leaderboard?around=nobody"),
    404,
    "not_found",
  );
});

arcadeTest(
  "paging through thousands of ties as more arrive skips and repeats nobody",
  async (site) => {
    const standing = await fillBoard(site, Array(2000).fill(60));
    const seen: string[] = [];
    for (let cursor: string | null = ""; cursor !== null;) {
      const page = await board(site, `limit=100&cursor=${cursor}`);
      seen.push(...page.entries.map(({ run }) => run));
      cursor = page.next;
      await fillBoard(site, [59, 60, 61]);
    }
    assert.equal(new Set(seen).size, seen.length);
    assert.deepEqual(seen.slice(0, 2000), standing.map(({ run }) => run));
  },
  { RATE_LIMIT: "off" },
);

arcadeTest(
  "days and ISO weeks turn over at midnight UTC, and past ones stay readable",
  async (site) => {
    const player = site.client();
    const finishes = { "2026-12-27T23:59": 90, "2026-12-28T00:01": 80, "2027-01-03T23:59": 70 };
    for (const [time, score] of Object.entries(finishes)) {
      site.setTime(`${time}Z`);
      await winWith(player, score);
    }
    const expected = {
      "period=all": [90],
      "period=week": [80],
      "period=day": [70],
      "period=week&date=2026-12-21": [90],
      "period=day&date=2026-12-28": [80],
      "date=2026-12-28": [80],
      "period=day&date=2026-12-29": [],
    };
    for (const [query, best] of Object.entries(expected)) {
      assert.deepEqual(scores(await board(site, query)), best, query);
    }
    site.wait(120_000);
    assert.equal((await board(site, "period=week")).total, 0);
  },
);

arcadeTest("a bad query is refused with its cause, and any origin may read that", async (site) => {
  const causes = {
    "limit=101": /"limit" must be a whole number from 1 to 100/,
    "period=month": /"period" must be all, week or day/,
    "limit=all": /"format" must be csv/,
    "period=day&date=2027-02-30": /"date" must be a day/,
    "cursor=abc": /"cursor"/,
    "game=pong": /"pong" is no game/,
    "sort=name": /"sort" is not a known field/,
  };
  for (const [query, cause] of Object.entries(causes)) {
    const answer = await site.client().call("GET", `/api/leaderboard?${query}`);
    assertRefused(answer, 400, "invalid_request", cause);
    assert.equal(answer.headers.get("access-control-allow-origin"), "*");
  }
});

arcadeTest("the ETag holds until the board changes, and a write shows at once", async (site) => {
  await fillBoard(site, [60]);
  const etag = (await site.fetch("/api/leaderboard")).headers.get("etag") ?? "";
  const revalidate = () => site.fetch("/api/leaderboard", { headers: { "if-none-match": etag } });
  site.wait(5000);
  assert.equal((await revalidate()).status, 304);
  await fillBoard(site, [70]);
  assert.deepEqual(scores(await (await revalidate()).json()), [70, 60]);
});

arcadeTest(
  "pages read together are each their own, and show another instance's write",
  async (site) => {
    await using other = await site.twin();
    const results = await fillBoard(site, [90, 80, 80, 80, 70, 60, 60]);
    const paths = results.flatMap(({ player }) =>
      [1, 2, 3, 10].map((limit) => `/api/leaderboard?around=${player.id}&limit=${limit}`)
    ).concat("/api/leaderboard", "/api/leaderboard", "/api/leaderboard?around=nobody");
    const read = async (path: string) => (await site.fetch(path)).json();
    const alone = [];
    for (const path of paths) alone.push(await read(path));
    assert.deepEqual(await Promise.all(paths.map(read)), alone);

    await renamePlayer(other.arcade, results[0].player.id, "New  Name 1");
    assert.equal((await read("/api/leaderboard")).entries[0].player.name, "New  Name 1");
  },
);

arcadeTest("CSV has a header, and its next page in a Link", async (site) => {
  await fillBoard(site, [70, 60, 50]);
  const first = await site.client().call("GET", "/api/leaderboard?format=csv&limit=2");
  assert.match(
    first.body,
    /^rank,playerId,name,score,run,replayUrl,finishedAt\r\n1,.*,70,.*\r\n2,.*\r\n$/,
  );
  const [, next] = first.headers.get("link")?.match(/^<(.*)>; rel="next"$/) ?? [];
  const second = await site.client().call("GET", next);
  assert.match(second.body, /finishedAt\r\n3,.*,50,.*\r\n$/);
  assert.equal(second.headers.get("link"), null);
});

arcadeTest(
  "the page marks your row, links to it and to each replay, and explains an empty board",
  async (site) => {
    const player = site.client();
    assert.match(await player.get("/leaderboard?utm_source=mail"), /Nobody is on this board/);
    await fillBoard(site, Array(12).fill(70));
    const { run } = await winWith(player, 60);
    const top = await player.get("/leaderboard");
    assert.doesNotMatch(top, /id="you"/);
    const [, link] = top.match(/href="([^"]*)#you">Find me: #13/);
    const mine = await player.get(link.replaceAll("&amp;", "&"));
    assert.match(mine, new RegExp(`<tr id="you".*href="/replay/${run}">Watch`));
  },
);

function linkIn(html: string, text: string) {
  return html.match(new RegExp(`href="([^"]*)"[^>]*>${text}<`))?.[1].replaceAll("&amp;", "&") ?? "";
}

arcadeTest("the CSV link gives the whole board, with ties ranked across chunks", async (site) => {
  const ids = Array.from({ length: 600 }, (_, index) => index.toString(16).padStart(20, "0"));
  const scoreOf = (index: number) => 1000 - Math.floor(index / 7);
  await site.arcade.db.insertInto("players")
    .values(ids.map((id) => ({ id, name: "Ann", createdAt: 0, banned: 0 }))).execute();
  const run = { game: "aircraft", mode: "classic", savedAt: 0, rankedDay: "1970-01-01" };
  const entries = ids.flatMap((id, index) => entriesOf(id, { ...run, id, score: scoreOf(index) }));
  await replaceEntries(site.arcade.db, [], entries);

  const visitor = site.client();
  const secondPage = await visitor.get(linkIn(await visitor.get("/leaderboard"), "Next page"));
  const csv: string = await visitor.get(linkIn(secondPage, "Download as CSV"));
  assert.deepEqual(
    csv.split("\r\n").map((row) => row.split(",", 2).join()),
    ["rank,playerId", ...ids.map((id, index) => `${index - index % 7 + 1},${id}`), ""],
  );
});

arcadeTest("Previous page retraces Next page", async (site) => {
  await fillBoard(site, [70, 60, 60, 60, 60, 50, 40]);
  const visitor = site.client();
  const pages = [await visitor.get("/leaderboard?game=aircraft&mode=classic&period=all&limit=2")];
  while (pages.length < 4) pages.push(await visitor.get(linkIn(pages.at(-1), "Next page")));
  assert.equal(linkIn(pages[0], "Previous page"), "");
  for (const [index, page] of pages.slice(1).entries()) {
    assert.equal(await visitor.get(linkIn(page, "Previous page")), pages[index]);
  }
});

arcadeTest("tabs keep the chosen mode, period and date", async (site) => {
  const when = "period=week&date=2026-12-21";
  const html = await site.client().get(`/leaderboard?game=aircraft&mode=daily&${when}`);
  assert.deepEqual(["Snake", "Gomoku", "Classic", "Day"].map((tab) => linkIn(html, tab)), [
    `/leaderboard?game=snake&mode=daily&${when}`,
    `/leaderboard?game=gomoku&${when}`,
    `/leaderboard?game=aircraft&mode=classic&${when}`,
    "/leaderboard?game=aircraft&mode=daily&period=day&date=2026-12-21",
  ]);
});
