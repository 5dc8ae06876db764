import assert from "node:assert/strict";
import { foodChaser } from "@/game/snake/bot.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";

const BOARD = "/api/leaderboard?game=snake&mode=daily";

arcadeTest(
  "everyone gets the day's seed, on every instance, and no other site or day has it",
  async (site) => {
    await using twin = await TestArcade.open({ DATABASE_URL: site.arcade.settings.databaseUrl });
    await using stranger = await TestArcade.open();
    await using another = await TestArcade.open();
    const seedOn = async (server: TestArcade, time: string) => {
      server.setTime(time);
      return (await server.client().start("snake", "daily")).seed;
    };
    const seed = await seedOn(site, "2027-03-01T00:00:01Z");
    assert.equal(await seedOn(twin, "2027-03-01T23:59:00Z"), seed);
    const noon = "2027-03-01T12:00:00Z";
    assert.notEqual(await seedOn(stranger, noon), await seedOn(another, noon));
    assert.notEqual(await seedOn(site, "2027-03-02T00:00:01Z"), seed);
  },
);

arcadeTest(
  "a run counts for its seed's day until an hour after it, and is then unranked",
  async (site) => {
    const [punctual, late] = [site.client(), site.client()];
    site.setTime("2027-03-01T23:50Z");
    const saves = [await punctual.start("snake", "daily"), await late.start("snake", "daily")];
    site.setTime("2027-03-02T00:30Z");
    const { result } = await punctual.play(saves[0], foodChaser());
    assert.deepEqual([result?.rank, result?.top.length], [1, 1]);
    assert.partialDeepStrictEqual(await late.get(BOARD), { period: "day", total: 0 });
    assert.equal((await late.get("/api/load?game=snake")).expired, false);

    site.setTime("2027-03-02T01:00:01Z");
    assert.equal((await late.get("/api/load?game=snake")).expired, true);
    assert.match(await late.get("/saves"), /No longer ranked/);
    assert.equal((await late.play(saves[1], foodChaser())).result?.rank, null);
    assert.equal((await late.get(`${BOARD}&date=2027-03-01`)).total, 1);
  },
);

arcadeTest("a daily replay is its player's alone until the day has closed", async (site) => {
  const [player, copycat] = [site.client(), site.client()];
  site.setTime("2027-03-01T12:00Z");
  const { result } = await player.play(await player.start("snake", "daily"), foodChaser());
  const link = `href="/replay/${result?.run}"`;
  await player.get(`/api/replays/${result?.run}`);
  site.setTime("2027-03-02T00:59Z");
  assertRefused(
    await copycat.call("GET", `/api/replays/${result?.run}`),
    404,
    "not_found",
    /01:00 UTC/,
  );
  assert.ok(!(await copycat.get(`/run/${result?.run}`)).includes(link));
  assert.match(await copycat.get("/"), /Yesterday's leaders/);

  site.setTime("2027-03-02T01:00:01Z");
  await copycat.get(`/api/replays/${result?.run}`);
  assert.ok((await copycat.get(`/run/${result?.run}`)).includes(link));
  assert.match(await copycat.get("/"), /Yesterday's winners.*Gold medal/);
});

arcadeTest("a page links to a daily replay just when its viewer may watch it", async (site) => {
  const [early, late, visitor] = [site.client(), site.client(), site.client()];
  site.setTime("2027-03-01T23:50Z");
  const yesterdays = await early.start("snake", "daily");
  site.setTime("2027-03-02T00:10Z");
  // Both finish on the same day, but only one is of that day's challenge.
  const results = [
    (await early.play(yesterdays, foodChaser())).result,
    (await late.play(await late.start("snake", "daily"), foodChaser())).result,
  ];
  const seen = [];
  for (const time of ["2027-03-02T00:59Z", "2027-03-02T01:01Z", "2027-03-03T01:01Z"]) {
    site.setTime(time);
    for (const result of results) {
      const replay = `/replay/${result?.run}`;
      const boards = ["week", "all"].map((period) => `${BOARD.slice(4)}&period=${period}`);
      for (const viewer of [visitor, late]) {
        const opens = (await viewer.call("GET", replay)).status === 200;
        for (const page of [...boards, `/players/${result?.player.id}`]) {
          assert.equal((await viewer.get(page)).includes(replay), opens, `${page} at ${time}`);
        }
        if (viewer === visitor) seen.push(opens);
      }
    }
  }
  assert.deepEqual(seen, [false, false, true, false, true, true]);
});

arcadeTest(
  "an earlier day can be practised on its seed once it has closed, on no board",
  async (site) => {
    const player = site.client();
    site.setTime("2027-03-01T12:00Z");
    const { seed } = await player.start("snake", "daily");
    const practise = (practice: string, mode = "daily") =>
      player.call("POST", "/api/runs", { game: "snake", mode, practice });
    site.setTime("2027-03-02T00:59Z");
    for (const day of ["2027-03-01", "2027-03-03", "2026-02-01"]) {
      assertRefused(await practise(day), 400, "invalid_request");
    }

    site.setTime("2027-03-02T01:01Z");
    assertRefused(await practise("2027-03-01", "slow"), 400, "invalid_request");
    const save = await player.start("snake", "daily", { practice: "2027-03-01" });
    assert.partialDeepStrictEqual(save, {
      seed,
      practice: "2027-03-01",
      day: null,
      expired: false,
    });
    const { result } = await player.play(save, foodChaser());
    assert.deepEqual([result?.rank, result?.late], [null, false]);
    for (const query of ["&date=2027-03-01", "", "&period=all"]) {
      assert.equal((await player.get(BOARD + query)).total, 0);
    }
  },
);
