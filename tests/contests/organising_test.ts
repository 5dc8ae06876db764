import assert from "node:assert/strict";
import { CONTEST_LIMITS } from "@/schemas/contests.ts";
import { deleteContest } from "@/server/contests/organising.ts";
import { setBanned, setHidden } from "@/server/moderation/moderation.ts";
import { pruneRuns } from "@/server/players/deletion.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { CLASSIC, inMinutes, MINUTE, TestContest } from "../support/contests.ts";
import { winWith } from "../support/scores.ts";

const scoresOf = async (contest: TestContest) =>
  (await contest.read()).standings.map(({ player, rounds }) => [player.name, rounds[0]?.score]);

arcadeTest(
  "a time in any zone is the same moment, and bad terms name their fault",
  async (site) => {
    site.setTime("2030-03-30T12:00:00Z");
    // Europe's clocks change between the two.
    const times = { startsAt: "2030-03-31T01:30:00+01:00", endsAt: "2030-03-31T03:30+02:00" };
    const contest = await TestContest.create(site, { ...times, key: "once" });
    assert.partialDeepStrictEqual(await contest.read(), {
      status: "upcoming",
      startsAt: "2030-03-31T00:30:00.000Z",
      endsAt: "2030-03-31T01:30:00.000Z",
    });
    assert.equal(
      (await TestContest.create(site, { key: "once" }, contest.organiser)).id,
      contest.id,
    );

    const faults: [object, RegExp][] = [
      [{ endsAt: "2030-04-01T10:00" }, /"endsAt".*zone/],
      [{ endsAt: "2030-04-31T10:00Z" }, /"endsAt"/],
      [{ endsAt: "2030-03-01T10:00Z" }, /passed/],
      [{ endsAt: "2032-03-01T10:00Z" }, /366 days/],
      [{ startsAt: "2030-05-01T10:00Z" }, /after it starts/],
      [{ rounds: [] }, /1 to 8/],
      [{ rounds: [CLASSIC, CLASSIC] }, /only one/],
      [{ rounds: [{ game: "gomoku", mode: "local" }] }, /no scores/],
      [{ tries: 0 }, /"tries"/],
      [{ title: "x".repeat(61) }, /60 characters/],
      [{ title: "a\nb" }, /line breaks/],
      [{ title: "Fuck cup" }, /friendly/],
    ];
    for (const [fault, detail] of faults) {
      const terms = { title: "Cup", rounds: [CLASSIC], endsAt: times.endsAt, ...fault };
      assertRefused(
        await site.client().call("POST", "/api/contests", terms),
        400,
        "invalid_request",
        detail,
      );
    }

    const title = "Year 9's end-of-term cup, room 12 🏆";
    assert.partialDeepStrictEqual(await contest.change({ title, endsAt: "now" }), {
      title,
      status: "finished",
      final: true,
    });
    assert.equal((await contest.change({ endsAt: inMinutes(site, 5) })).status, "open");
    const later = { startsAt: inMinutes(site, 1) };
    assertRefused(await contest.organiser.call("PATCH", contest.path, later), 409, "conflict");
  },
);

arcadeTest("an organiser keeps only so many contests", async (site) => {
  const { organiser, id } = await TestContest.create(site);
  const terms = { title: "Cup", rounds: [CLASSIC], endsAt: inMinutes(site, 5) };
  const first = await site.arcade.db.selectFrom("contests").selectAll().executeTakeFirstOrThrow();
  const copies = Array.from(
    { length: CONTEST_LIMITS.contests - 1 },
    (_, n) => ({ ...first, id: `${n}`, code: `${n}` }),
  );
  await site.arcade.db.insertInto("contests").values(copies).execute();
  assertRefused(await organiser.call("POST", "/api/contests", terms), 409, "too_many_contests");
  await deleteContest(site.arcade, id, first.organiserId);
  await organiser.ok("POST", "/api/contests", terms);
});

arcadeTest("a repeat has the same people and length, with new seeds and tries", async (site) => {
  const first = await TestContest.create(site, { tries: 1 });
  const { organiser, path } = first;
  const [ann, bob] = [await first.join("Ann"), await first.join("Bob")];
  const { seed } = await first.start(ann);
  await organiser.ok("DELETE", `${path}/members/${bob.id}`);
  assertRefused(await organiser.call("POST", `${path}/repeat`, {}), 409, "conflict");
  await first.change({ endsAt: "now" });

  const [made, twice] = await Promise.all(
    [1, 2].map(() => organiser.ok("POST", `${path}/repeat`, {})),
  );
  const second = new TestContest(organiser, made);
  assert.deepEqual([twice.contest, (await first.read(ann)).next, second.key], [
    second.id,
    second.id,
    first.key,
  ]);
  assert.deepEqual(made.unranked, [{ id: ann.id, name: "Ann" }]);
  assert.equal(Math.round((Date.parse(made.endsAt) - Date.parse(made.startsAt)) / MINUTE), 120);
  assert.notEqual((await second.start(ann)).seed, seed);
  assertRefused(
    await bob.call("POST", "/api/contests/join", { code: second.code }),
    403,
    "forbidden",
  );
  await organiser.ok("DELETE", second.path);
  assert.equal((await first.read()).next, null);
});

arcadeTest("the standings download as text that a spreadsheet will not run", async (site) => {
  const contest = await TestContest.create(site, {
    rounds: [CLASSIC, { game: "snake", mode: "fast" }],
  });
  const [ann, bob] = [await contest.join('=1+1,"é"'), await contest.join("@Bob")];
  await contest.score(ann, 60);
  const response = await site.fetch(`${contest.path}?format=csv&key=${contest.key}`);
  assert.match(response.headers.get("content-disposition") ?? "", /standings-[\d-]+\.csv/);
  const [header, ...rows] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    await response.bytes(),
  ).split("\r\n");
  assert.match(header, /^\ufeffrank,playerId,name,points,aircraft\/classic score,/);
  assert.deepEqual(rows, [
    `1,${ann.id},"'=1+1,""é""",100,60,1,100,,,`,
    `,${bob.id},'@Bob,0,,,,,,`,
    "",
  ]);
});

arcadeTest(
  "bans and hidden runs leave the standings until undone; pruning keeps them",
  async (site) => {
    const { arcade } = site;
    const contest = await TestContest.create(site);
    const [ann, bob] = [await contest.join("Ann"), await contest.join("Bobby")];
    await contest.score(ann, 55);
    const [best, bobs] = [await contest.score(ann, 70), await contest.score(bob, 60)];
    await setHidden(arcade, best.run, true);
    await setBanned(arcade, bob.id, true);
    assert.deepEqual(await scoresOf(contest), [["Ann", 55]]);
    assert.doesNotMatch(JSON.stringify(await contest.read()), /Bobby/);
    for (const { run } of [best, bobs]) {
      assertRefused(await contest.organiser.call("GET", `/api/replays/${run}`), 404, "not_found");
    }
    assertRefused(
      await bob.call("POST", "/api/contests/join", { code: contest.code }),
      403,
      "forbidden",
    );

    await setHidden(arcade, best.run, false);
    await setBanned(arcade, bob.id, false);
    await winWith(ann, 90);
    await winWith(ann, 51);
    await pruneRuns(arcade, [ann.id], { before: arcade.now() + 1, saves: true });
    assert.deepEqual(await scoresOf(contest), [["Ann", 70], ["Bobby", 60]]);
    const { runs } = await ann.get("/api/player/export");
    assert.deepEqual(runs.map(({ score }: { score: number }) => score), [55, 70, 90]);
  },
);

arcadeTest("a player's export has their part, and their deletion takes it along", async (site) => {
  const contest = await TestContest.create(site);
  const [ann, bob] = [await contest.join("Ann"), await contest.join("Bobby")];
  const [{ run }, kept] = [await contest.score(ann, 70), await contest.score(bob, 60)];
  const { contests } = await ann.get("/api/player/export");
  assert.partialDeepStrictEqual(contests, [
    { title: "Friday cup", organiser: false, member: { name: "Ann", tries: [{ run, score: 70 }] } },
  ]);
  assert.doesNotMatch(JSON.stringify(contests), new RegExp(`Bobby|${contest.code}`));

  await ann.ok("DELETE", "/api/player");
  assert.deepEqual(await scoresOf(contest), [["Bobby", 60]]);
  const unfinished = await contest.start(bob);
  await contest.organiser.ok("DELETE", "/api/player");
  for (const table of ["contests", "contestMembers", "contestTries"] as const) {
    assert.deepEqual(await site.arcade.db.selectFrom(table).selectAll().execute(), []);
  }
  assert.equal((await bob.get(`/api/replays/${kept.run}`)).score, 60);
  assertRefused(await site.client().call("GET", `/api/replays/${kept.run}`), 404, "not_found");
  assert.equal((await bob.play(unfinished, () => [500, 0])).result?.late, true);
});
