import assert from "node:assert/strict";
import { CONTEST_LIMITS } from "@/schemas/contests.ts";
import { drawCode } from "@/server/contests/codes.ts";
import { joinContest } from "@/server/contests/joining.ts";
import { LIMITS } from "@/server/limits/limits.ts";
import { createPlayer } from "@/server/players/players.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused, type Client } from "../support/client.ts";
import { MINUTE, TestContest } from "../support/contests.ts";

const JOIN = "/api/contests/join";

const askToJoin = (client: Client, code: string, name?: string) =>
  client.call("POST", JOIN, { code, name });

arcadeTest("joining late, twice, or with a loosely typed code makes one member", async (site) => {
  const contest = await TestContest.create(site, { tries: 3 });
  site.wait(100 * MINUTE);
  const preview = await site.client().get(`${JOIN}?code=${contest.code}`);
  assert.partialDeepStrictEqual(preview, { title: "Friday cup", role: null, refusal: null });
  assert.equal((await contest.read()).memberCount, 0);

  const ann = await contest.join("Ann");
  const typed = ` ${contest.code.replace(/(...)(...)/, "$1 $2–")}-`;
  await Promise.all([1, 2].map(() => ann.ok("POST", JOIN, { code: typed })));
  const { unranked, you } = await contest.read(ann);
  assert.deepEqual(unranked, [{ id: ann.id, name: "Ann" }]);
  assert.deepEqual(you?.rounds, [{ triesSpent: 0, triesLeft: 3, run: null }]);
  assert.partialDeepStrictEqual(await ann.get("/api/contests"), {
    contests: [{ contest: contest.id, role: "member" }],
  });
});

arcadeTest("a removed member, a locked door, an old code and the end all refuse", async (site) => {
  const contest = await TestContest.create(site);
  const { organiser, path, code } = contest;
  const [ann, bob] = [await contest.join("Ann"), await contest.join("Bob")];
  await organiser.ok("DELETE", `${path}/members/${bob.id}`);
  assertRefused(await askToJoin(bob, code), 403, "forbidden", /removed/);
  assert.deepEqual(await bob.get("/api/contests"), { contests: [] });

  await contest.change({ locked: true });
  assertRefused(await askToJoin(site.client(), code), 403, "forbidden", /locked/);
  assert.match((await site.client().get(`${JOIN}?code=${code}`)).refusal, /locked/);
  assert.equal((await askToJoin(ann, code)).status, 200);

  await contest.change({ locked: false });
  const changed = await organiser.ok("POST", `${path}/code`);
  assertRefused(await askToJoin(site.client(), code), 404, "not_found");
  assertRefused(await askToJoin(bob, changed.code), 403, "forbidden");
  assert.equal((await askToJoin(site.client(), changed.code)).body.memberCount, 2);

  await contest.change({ endsAt: "now" });
  assertRefused(await askToJoin(site.client(), changed.code), 409, "contest_closed");
  const players = await site.arcade.db.selectFrom("players").select("id").execute();
  assert.equal(players.length, 4, "A refusal made a player.");
});

arcadeTest("a member picks a name, until the organiser does or makes one up", async (site) => {
  const contest = await TestContest.create(site);
  const nameAfter = async (client: Client, name?: string) =>
    (await askToJoin(client, contest.code, name)).body.you.player.name;
  const ann = await contest.join();
  const own = (await ann.get("/api/player")).name;
  assert.deepEqual([await nameAfter(ann), await nameAfter(ann, "Ann")], [own, "Ann"]);
  assert.equal((await ann.get("/api/player")).name, own);
  assertRefused(await askToJoin(ann, contest.code, "Fuck"), 400, "invalid_request", /friendly/);

  await contest.organiser.ok("PATCH", `${contest.path}/members/${ann.id}`, { name: "Anne" });
  await ann.ok("PATCH", "/api/player", { name: "Boss" });
  assert.equal(await nameAfter(ann, "Boss"), "Anne");

  await contest.change({ madeUpNames: true });
  const bob = await contest.join("Bob");
  assert.match(await nameAfter(bob, "Bob"), /^[A-Z]\w+ [A-Z]\w+$/);
});

arcadeTest("guessing is stopped, but a class that mistypes is not", async (site) => {
  const contest = await TestContest.create(site);
  const look = (code: string) => site.client().call("GET", `${JOIN}?code=${code}`);
  for (let pupil = 0; pupil < 40; pupil++) {
    for (let typo = 0; typo < 5; typo++) assertRefused(await look(`${typo}`), 404, "not_found");
    assert.equal((await look(contest.code)).status, 200);
    await contest.join();
  }
  for (let guess = 200; guess < LIMITS.wrongCode.points; guess++) {
    assertRefused(await askToJoin(site.client(), `${guess}`), 404, "not_found");
  }
  // Were the right code still answered, guessing could go on.
  assertRefused(await look(contest.code), 429, "rate_limited");
  assertRefused(await askToJoin(site.client(), contest.code), 429, "rate_limited");
  assert.equal((await site.fetch(`${JOIN}?code=${contest.code}`, {}, "192.0.2.7")).status, 200);
});

arcadeTest("of those who race for the last place, one gets it", async (site) => {
  const contest = await TestContest.create(site, { madeUpNames: true });
  const { db } = site.arcade;
  const ids = Array.from({ length: CONTEST_LIMITS.members - 1 }, (_, index) => `p${index}`);
  await db.insertInto("players").values(
    ids.map((id) => ({ id, name: id, createdAt: 0, banned: 0 })),
  )
    .execute();
  const row = { contestId: contest.id, nameLocked: 0, joinedAt: 0, removed: 0 };
  await db.insertInto("contestMembers").values(ids.map((playerId) => ({ ...row, playerId })))
    .execute();
  const joins = await Promise.allSettled(
    [1, 2, 3].map(async () =>
      joinContest(site.arcade, (await createPlayer(site.arcade)).player.id, contest)
    ),
  );
  assert.equal(joins.filter(({ status }) => status === "fulfilled").length, 1);
  assertRefused(await askToJoin(site.client(), contest.code), 409, "contest_full");
});

Deno.test("a code is nine digits, with nothing to giggle at", () => {
  for (let count = 0; count < 2000; count++) assert.match(drawCode(), /^(?!.*(69|420|666))\d{9}$/);
});
