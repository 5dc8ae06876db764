import assert from "node:assert/strict";
import { SLOTS_PER_GAME } from "@/schemas/common.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused, type Client } from "../support/client.ts";
import { CLASSIC, inMinutes, MINUTE, TestContest } from "../support/contests.ts";
import { PLAYERS } from "../support/players.ts";

const triesOf = async (contest: TestContest, member: Client) =>
  (await contest.read(member)).you?.rounds[0];

arcadeTest("pressing Start twice or reloading goes on with one try", async (site) => {
  const contest = await TestContest.create(site, { tries: 2 });
  const ann = await contest.join("Ann");
  await using other = await site.rival();
  const elsewhere = Object.assign(other.client(), { token: ann.token });
  const [first, second] = await Promise.all([
    contest.start(ann, { key: "a" }),
    contest.start(elsewhere, { key: "b" }),
  ]);
  assert.equal(second.run, first.run);
  await ann.ok("POST", "/api/save", { run: first.run, from: 0, inputs: [[5, 300, 0]] });
  assert.partialDeepStrictEqual(await contest.start(ann), { run: first.run, inputCount: 1 });
  assert.deepEqual(await triesOf(contest, ann), { triesSpent: 1, triesLeft: 1, run: first.run });

  await ann.start(CLASSIC.game, CLASSIC.mode, { key: "free" });
  assertRefused(await contest.askToStart(ann, { key: "free" }), 409, "conflict");
});

arcadeTest("only the organiser gives a try back, and full slots cost none", async (site) => {
  const contest = await TestContest.create(site, { tries: 3 });
  const ann = await contest.join("Ann");
  const saves = [];
  while (saves.length < SLOTS_PER_GAME) saves.push(await ann.start());
  assertRefused(await contest.askToStart(ann), 409, "slots_full");
  assert.equal((await triesOf(contest, ann))?.triesLeft, 3);

  const first = await contest.start(ann, { replace: saves[0].run });
  await ann.ok("DELETE", `/api/save?run=${first.run}`);
  assert.deepEqual(await triesOf(contest, ann), { triesSpent: 1, triesLeft: 2, run: null });
  const third = await contest.start(ann, { replace: (await contest.start(ann)).run });
  assertRefused(await contest.askToStart(ann, { replace: third.run }), 409, "no_tries_left");
  assert.deepEqual(await triesOf(contest, ann), { triesSpent: 3, triesLeft: 0, run: third.run });

  await contest.score(ann, 60);
  const giveBack = (body: object) =>
    contest.organiser.call("POST", `${contest.path}/members/${ann.id}/tries`, body);
  assert.equal((await giveBack({ round: 0, triesLeft: 0 })).body.members[0].rounds[0].triesLeft, 1);
  assertRefused(await giveBack({ round: 0, triesLeft: 0 }), 409, "conflict");
  assertRefused(await giveBack({ round: 1 }), 400, "invalid_request");
  await contest.score(ann, 55);
  assertRefused(await contest.askToStart(ann), 409, "no_tries_left");
  assert.equal((await contest.read()).standings[0].rounds[0]?.score, 60);
});

arcadeTest("a round has one secret seed, even in a daily mode, and no board", async (site) => {
  const round = { game: "snake", mode: "daily" };
  const contest = await TestContest.create(site, { rounds: [round], startsAt: inMinutes(site, 5) });
  const [ann, bob] = [await contest.join("Ann Secret"), await contest.join("Bob")];
  assertRefused(await contest.askToStart(ann, round), 409, "contest_closed", /not started/);
  await contest.change({ startsAt: "now" });
  assertRefused(await contest.askToStart(ann), 400, "invalid_request", /no round/);
  const [save, bobs] = [await contest.start(ann, round), await contest.start(bob, round)];
  assert.deepEqual([bobs.seed, save.day, save.contest], [save.seed, null, contest.id]);
  assert.notEqual((await site.client().start(round.game, round.mode)).seed, save.seed);

  const { result } = await ann.play(save, PLAYERS["snake/daily"]() as never);
  assert.deepEqual([result?.rank, result?.late, result?.top], [null, false, []]);
  const seen = await contest.read();
  assert.equal(seen.standings[0].rounds[0]?.score, result?.score);
  const exported = await contest.organiser.get("/api/player/export");
  assert.ok(!JSON.stringify([seen, exported]).includes(save.seed));
  for (const path of [`/api/players/${ann.id}`, `/players/${ann.id}`, "/", `/replay/${save.run}`]) {
    const text = await (await site.fetch(path)).text();
    assert.doesNotMatch(text, new RegExp(`Ann Secret|Friday cup|${contest.id}|${save.seed}`), path);
    if (!path.includes(save.run)) assert.ok(!text.includes(save.run), path);
  }
  const race = { ...round, rival: save.run };
  assertRefused(await ann.call("POST", "/api/runs", race), 400, "invalid_request");
});

arcadeTest("a try under way at the end has ten minutes more", async (site) => {
  const contest = await TestContest.create(site);
  const [ann, bob, cy] = [
    await contest.join("Ann"),
    await contest.join("Bob"),
    await contest.join("Cy"),
  ];
  const { run } = await contest.score(ann, 60);
  await contest.start(bob);
  const slow = await contest.start(cy);
  const ended = await contest.change({ endsAt: "now" });
  assert.deepEqual([ended.status, ended.final, ended.playingCount], ["finished", false, 2]);
  assertRefused(await contest.askToStart(ann), 409, "contest_closed", /finished/);
  // He could copy it into his own try.
  assertRefused(await bob.call("GET", `/api/replays/${run}`), 404, "not_found");

  site.wait(9 * MINUTE);
  assert.equal((await contest.score(bob, 70)).late, false);
  assert.equal((await bob.get(`/api/replays/${run}`)).player.name, "Ann");
  site.wait(MINUTE + 1);
  assert.equal((await contest.read()).final, true);
  assertRefused(await contest.askToStart(cy), 409, "contest_closed");
  assert.equal((await cy.play(slow, PLAYERS["aircraft/classic"]() as never)).result?.late, true);
  assert.deepEqual((await contest.read()).standings.map(({ player }) => player.name), [
    "Bob",
    "Ann",
  ]);
});
