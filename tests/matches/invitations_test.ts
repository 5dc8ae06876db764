import assert from "node:assert/strict";
import { countMatches } from "@/db/matches.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import { listOwnMatches } from "@/server/matches/reading.ts";
import { MAX_OPEN } from "@/server/matches/seating.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused, type Client } from "../support/client.ts";
import { Events } from "../support/events.ts";
import { BLITZ, FRIENDLY, invite, RATED, TestMatch } from "../support/matches.ts";

async function listed(client: Client, query = ""): Promise<string[]> {
  const { matches } = await client.get(`/api/matches?${query}`);
  return matches.map(({ match }: MatchSummary) => match);
}

arcadeTest("reading an invitation, or joining your own, takes no seat", async (site) => {
  const host = site.client();
  const { match, url, token, status } = await invite(host, { seat: 1 });
  assert.deepEqual([url, token, status], [
    `http://arcade.test/match/${match}`,
    host.token,
    "waiting",
  ]);
  await using robot = await Events.open(site.client(), `match=${match}`);
  assert.equal((await robot.next("match")).seats[0], null);
  assert.equal((await site.client().get(`/api/matches/${match}`)).you, null);
  const again = await host.ok("POST", `/api/matches/${match}/join`);
  assert.deepEqual([again.status, again.you, again.seats[0]], ["waiting", 1, null]);
});

arcadeTest("of those who accept at once, one plays and the others watch", async (site) => {
  await using twin = await site.rival();
  const path = `/api/matches/${(await invite(site.client())).match}`;
  const answers = await Promise.all(
    [site, twin, site, twin].map((one) => one.client().call("POST", `${path}/join`)),
  );
  const [joined, ...late] = answers.sort((a, b) => a.status - b.status);
  assert.equal(joined.body.status, "playing");
  for (const answer of late) assertRefused(answer, 409, "match_full");
});

arcadeTest("all who ask for a pairing at once meet in twos", async (site) => {
  await using twin = await site.rival();
  const pair = (client: Client, terms = {}) =>
    client.ok("POST", "/api/matches/pair", { ...FRIENDLY, ...BLITZ, ...terms });
  const paired = await Promise.all(
    [site, twin, site, twin, site, twin].map((one) => pair(one.client())),
  );
  assert.equal(new Set(paired.map(({ match }) => match)).size, 3);
  assert.equal((await listed(site.client(), "status=playing")).length, 3);

  const waiter = site.client();
  const { match } = await pair(waiter);
  assert.equal((await pair(waiter)).match, match);
  assert.notEqual((await pair(site.client(), { clock: { seconds: 30 } })).match, match);
});

arcadeTest("the same key makes one match", async (site) => {
  const host = site.client();
  await host.start();
  const made = await Promise.all([1, 2, 3].map(() => invite(host, { key: "k" })));
  assert.equal(new Set(made.map(({ match }) => match)).size, 1);
  assert.notEqual((await invite(site.client(), { key: "k" })).match, made[0].match);
});

arcadeTest("terms are checked, and a rated match gets its options", async (site) => {
  const create = (terms: object) =>
    site.client().call("POST", "/api/matches", { ...FRIENDLY, ...terms });
  const refusals: [object, RegExp][] = [
    [{ rated: true }, /needs a clock/],
    [{ ...RATED, options: { opening: "free" } }, /"opening" must be swap2/],
    [{ options: { rule: "renju", size: 19 } }, /Renju|size/],
    [{ clock: { seconds: 4 } }, /clock/],
    [{ mode: "gauntlet" }, /no match mode/],
  ];
  for (const [terms, detail] of refusals) {
    assertRefused(await create(terms), 400, "invalid_request", detail);
  }
  assert.deepEqual(await site.arcade.db.selectFrom("players").selectAll().execute(), []);
  const { options, seats } = await invite(site.client(), { ...RATED, seat: 0 });
  assert.partialDeepStrictEqual(options, { rule: "standard", opening: "swap2" });
  assert.partialDeepStrictEqual(seats[0], { rating: 1500, provisional: true, clockMs: 60_000 });
});

arcadeTest("only the invited player may join, or decline", async (site) => {
  const [host, guest] = [site.client(), site.client()];
  await guest.start();
  const player = await guest.get("/api/player");
  await using events = await Events.open(guest, "me=true");
  const { match } = await invite(host, { opponent: player.id });
  assert.equal((await events.next("invited")).match, match);
  const path = `/api/matches/${match}`;
  assertRefused(await site.client().call("POST", `${path}/join`), 403, "forbidden");
  assert.deepEqual([await listed(guest), await listed(site.client())], [[match], []]);
  assert.equal(
    (await guest.ok("POST", `${path}/actions`, { action: "decline" })).status,
    "aborted",
  );
  assertRefused(await guest.call("POST", `${path}/join`), 409, "match_over");
});

arcadeTest("lists page through listed and own matches, and hide the rest", async (site) => {
  const [host, stranger] = [site.client(), site.client()];
  const made: string[] = [];
  for (const isListed of [true, false, true, false, true]) {
    made.unshift((await invite(host, { listed: isListed })).match);
    site.wait(10);
  }
  const { id } = await host.get("/api/player");
  const open = [made[0], made[2], made[4]];
  assert.deepEqual(await listed(stranger), open);
  assert.deepEqual(await listed(stranger, `player=${id}&status=waiting&game=gomoku`), open);
  assert.deepEqual(await listed(stranger, "game=tactics"), []);
  const { next } = await host.get("/api/matches?limit=3");
  assert.deepEqual(await listed(host, `limit=3&cursor=${next}`), made.slice(3));
  assertRefused(await host.call("GET", "/api/matches?cursor=x"), 400, "invalid_request");
});

arcadeTest("a player's own matches come with their move first", async (site) => {
  const theirs = await TestMatch.start(site);
  const [host] = theirs.players;
  const { match } = await invite(host);
  const own = await listOwnMatches(site.arcade, await host.get("/api/player"), "");
  assert.deepEqual(own.map(({ match }) => match), [theirs.id, match]);
});

arcadeTest(
  "an invitation leaves the lobby when its maker has gone, but a link lasts",
  async (site) => {
    const host = site.client();
    const link = await invite(host, BLITZ);
    const slow = await invite(host, { listed: true, clock: { days: 1 } });
    const { match } = await invite(host, { ...BLITZ, listed: true });
    site.wait(120_000);
    assert.notEqual(
      (await site.client().ok("POST", "/api/matches/pair", { ...FRIENDLY, ...BLITZ })).match,
      match,
    );
    assert.deepEqual((await listed(site.client(), "status=waiting")).slice(1), [slow.match]);
    assert.equal(
      (await site.client().ok("POST", `/api/matches/${link.match}/join`)).status,
      "playing",
    );
  },
);

arcadeTest("a player has a bounded number of invitations open", async (site) => {
  const host = site.client();
  await invite(host);
  const answers = await Promise.all(
    Array.from({ length: MAX_OPEN.invitations }, () => host.call("POST", "/api/matches", FRIENDLY)),
  );
  assertRefused(answers.sort((a, b) => b.status - a.status)[0], 409, "too_many_matches");
  assert.equal(await countMatches(site.arcade.db), MAX_OPEN.invitations);
});
