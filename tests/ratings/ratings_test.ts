import assert from "node:assert/strict";
import { DAY_MS } from "@/core/calendar.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { exportRatings, readRatings } from "@/server/ratings/ratings.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { newPlayerId, POOL, rate, settledAt } from "../support/ratings.ts";

async function ratingOf({ arcade }: TestArcade, id: string) {
  return (await readRatings(arcade.db, POOL, [id], arcade.now()))[0];
}

function board(site: TestArcade, query = "") {
  return site.client().get(`/api/ratings?game=gomoku&${query}`);
}

async function boardIds(site: TestArcade, query = ""): Promise<string[]> {
  const { entries } = await board(site, query);
  return entries.map(({ player }: { player: { id: string } }) => player.id);
}

arcadeTest("a first match moves both ratings, and is in both histories", async (site) => {
  const [a, b] = [await newPlayerId(site), await newPlayerId(site)];
  assert.deepEqual(await ratingOf(site, a), { rating: 1500, provisional: true });
  assert.deepEqual(await rate(site, [a, b], 1), [-162, 162]);
  const [gain, loss] = await rate(site, [a, b], null);
  assert.ok(gain > 0 && loss === -gain, "A draw favours the weaker player.");
  const [{ rating, games, history }] = await exportRatings(site.arcade.db, b);
  assert.deepEqual([rating, games], [1662 + loss, 2]);
  assert.deepEqual(history.map(({ rating }) => rating), [1662, rating]);
  assert.deepEqual(await boardIds(site), []);
});

arcadeTest("newcomers who play each other reach the board in order of strength", async (site) => {
  const players = [];
  while (players.length < 5) players.push(await newPlayerId(site));
  for (let round = 0; round < 6; round++) {
    for (const [index, stronger] of players.entries()) {
      for (const weaker of players.slice(index + 1)) {
        await rate(site, [stronger, weaker], round % 3 === 1 ? null : 0);
      }
    }
    site.wait(DAY_MS);
  }
  assert.deepEqual(await boardIds(site), players);
});

arcadeTest("two cookies that play each other all day do not reach the top", async (site) => {
  site.setTime("2030-01-01T00:00:00Z");
  const champion = await settledAt(site, 1800);
  const fresh: [string, string] = [await newPlayerId(site), await newPlayerId(site)];
  const settled: [string, string] = [await settledAt(site, 1600), await settledAt(site, 1600)];
  for (let match = 0; match < 60; match++) {
    await rate(site, fresh);
    await rate(site, settled);
  }
  assert.deepEqual(await ratingOf(site, fresh[0]), { rating: 1750, provisional: true });
  assert.deepEqual(await boardIds(site), [champion, ...settled]);
  assert.deepEqual(await rate(site, settled), [0, 0]);
  site.wait(DAY_MS);
  assert.ok((await rate(site, settled))[0] > 0, "The next day counts again.");
});

arcadeTest("two cookies never reach the board, however sure their ratings", async (site) => {
  const pair: [string, string] = [await newPlayerId(site), await newPlayerId(site)];
  for (let match = 0; match < 30; match++) {
    await rate(site, pair, null);
    site.wait(DAY_MS);
  }
  assert.ok((await exportRatings(site.arcade.db, pair[0]))[0].deviation < 100);
  assert.deepEqual(await boardIds(site), []);
});

arcadeTest("a player fed by fresh cookies does not reach the top", async (site) => {
  const champion = await settledAt(site, 1800);
  const [settled, newcomer] = [await settledAt(site, 1600), await newPlayerId(site)];
  for (let match = 0; match < 60; match++) {
    await rate(site, [settled, await newPlayerId(site)]);
    // Draws among the wins make the rating look sure.
    await rate(site, [newcomer, await newPlayerId(site)], match < 40 && match % 2 ? null : 0);
  }
  assert.deepEqual(await ratingOf(site, settled), { rating: 1600, provisional: false });
  assert.deepEqual(await ratingOf(site, newcomer), { rating: 1750, provisional: true });
  assert.deepEqual(await boardIds(site), [champion, settled]);
});

arcadeTest("the board leaves out the banned and the long absent", async (site) => {
  const absent = await settledAt(site, 2000);
  site.wait(91 * DAY_MS);
  const [banned, regular] = [await settledAt(site, 1900), await settledAt(site, 2000)];
  await setBanned(site.arcade, banned, true);
  assert.deepEqual(await boardIds(site), [regular]);
  assert.deepEqual(await ratingOf(site, absent), { rating: 2000, provisional: true });

  const [back] = await rate(site, [absent, await settledAt(site, 2000)]);
  const [stayed] = await rate(site, [regular, await settledAt(site, 2000)]);
  assert.ok(back > stayed, "A rating moves further after an absence.");
  assert.equal((await boardIds(site))[0], absent);
});

arcadeTest("the board is paged, and ties share a rank across pages", async (site) => {
  for (const rating of [1900, 1700, 1700, 1700, 1500, 1400]) await settledAt(site, rating);
  const ranks = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await board(site, `limit=2&cursor=${cursor}`);
    assert.equal(page.total, 6);
    ranks.push(page.entries.map(({ rank }: { rank: number }) => rank));
    cursor = page.next;
  }
  assert.deepEqual(ranks, [[1, 2], [2, 2], [5, 6]]);

  const all = await boardIds(site);
  for (const [player, first] of [[0, 0], [2, 1], [5, 3]]) {
    assert.deepEqual(
      await boardIds(site, `limit=3&around=${all[player]}`),
      all.slice(first, first + 3),
    );
  }
  const ask = (query: string) => site.client().call("GET", `/api/ratings?${query}`);
  assertRefused(await ask("around=nobody"), 404, "not_found");
  assertRefused(await ask("cursor=x"), 400, "invalid_request", /cursor/);
  assertRefused(await ask("game=snake"), 400, "invalid_request", /Snake has no matches/);
  assertRefused(await ask("game=gomoku&mode=local"), 400, "invalid_request", /online/);
});
