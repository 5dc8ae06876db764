// Two instances on one PostgreSQL, where nothing but the database's locks keeps requests apart.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Entry } from "@/schemas/boards.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { TestArcade } from "../support/arcade.ts";
import type { Answer, Client } from "../support/client.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";
import { assertWhole, BOARD, record, type Recording } from "./support.ts";

const PLAYERS = 24;

/** One player with a run, and a device at each instance. */
interface Racer extends Recording {
  id: string;
  here: Client;
  there: Client;
  /** Makes two calls, the second a little later for each racer, so that either may win. */
  race<A, B>(first: () => Promise<A>, second: () => Promise<B>): Promise<[A, B]>;
}

function raceTest(name: string, test: (racers: Racer[], site: TestArcade) => Promise<void>): void {
  postgresTest(name, async () => {
    await using site = await TestArcade.open({ DATABASE_URL: await newPostgresDatabase() });
    await using twin = await site.twin();
    const racers: Racer[] = [];
    for (let index = 0; index < PLAYERS; index++) {
      const [here, there] = [site.client(), twin.client()];
      const recording = await record(here, 1);
      there.token = here.token;
      const { id } = await there.get("/api/player");
      const race: Racer["race"] = (first, second) =>
        Promise.all([first(), setTimeout(index / 2).then(second)]);
      racers.push({ ...recording, id, here, there, race });
    }
    await test(racers, site);
    await assertWhole(site);
  });
}

function assertOneOf(answers: Answer[], ...allowed: string[]): void {
  const statuses = answers.map(({ status }) => status).join(" ");
  assert.ok(allowed.includes(statuses), JSON.stringify(answers.map(({ body }) => body)));
}

function sendWhole(player: Client, { saves, finish }: Recording): Promise<Answer> {
  const inputs = [...saves, finish].flatMap((piece) => piece.inputs);
  return player.call("POST", "/api/leaderboard", { run: finish.run, from: 0, inputs });
}

raceTest("of two different saves at one place, exactly one is kept", async (racers) => {
  await Promise.all(racers.map(async ({ here, there }) => {
    const { run } = await here.start();
    const saves = [[[1, 300, 0]], [[2, 300, 0]]].map((inputs) => ({ run, from: 0, inputs }));
    const answers = await Promise.all(
      [here, there].map((device, index) => device.call("POST", "/api/save", saves[index])),
    );
    assertOneOf(answers, "200 409", "409 200");
    const { steps } = await there.get("/api/load?game=aircraft");
    assert.equal(steps, answers[0].status === 200 ? 1 : 2);
  }));
});

raceTest("finishes sent to both instances count once, with exact ranks", async (racers, site) => {
  const scores = await Promise.all(racers.map(async (racer) => {
    const { here, there, saves } = racer;
    const [save, ...finishes] = await Promise.all([
      there.call("POST", "/api/save", saves[0]),
      sendWhole(here, racer),
      sendWhole(there, racer),
    ]);
    assertOneOf([save, ...finishes], "200 200 200", "422 200 200");
    return finishes[0].body.score;
  }));
  const { total, entries } = await site.client().get(BOARD);
  assert.equal(total, PLAYERS);
  assert.deepEqual(
    entries.map(({ score, rank }: Entry) => [score, rank]),
    scores.sort((a, b) => b - a).map((score) => [score, scores.indexOf(score) + 1]),
  );
});

raceTest("a run is abandoned or finished, never both", async (racers) => {
  for (const racer of racers) {
    const { here, there, run, race } = racer;
    const answers = await race(
      () => sendWhole(here, racer),
      () => there.call("DELETE", `/api/save?run=${run}`),
    );
    assertOneOf(answers, "200 404", "404 204");
  }
});

raceTest(
  "a player deleted amid saves, finishes and sign-ins leaves nothing",
  async (racers, site) => {
    for (const racer of racers) {
      const { here, there, saves, race } = racer;
      const { code } = await here.ok("POST", "/api/player/code");
      const [answers] = await race(() =>
        Promise.all([
          here.call("POST", "/api/save", saves[0]),
          sendWhole(here, racer),
          site.client().call("POST", "/api/sign-in", { code }),
          here.call("POST", "/api/player/code"),
        ]), () => there.ok("DELETE", "/api/player"));
      for (const answer of answers) {
        if (answer.status < 300) continue;
        assert.match(
          answer.body.detail,
          /no (run|player)|token is not known|code is wrong|end the run/,
        );
      }
    }
    for (
      const table of [
        "players",
        "tokens",
        "signInCodes",
        "logBlocks",
        "logPieces",
        "entries",
      ] as const
    ) {
      assert.deepEqual(await site.arcade.db.selectFrom(table).selectAll().execute(), [], table);
    }
    assert.equal((await site.client().get(BOARD)).total, 0);
  },
);

raceTest("a player banned while finishing is on no board", async (racers, site) => {
  for (const racer of racers) {
    const { here, there, id, race } = racer;
    const [finish] = await race(
      () => sendWhole(here, racer),
      () => setBanned(there.site.arcade, id, true),
    );
    assertOneOf([finish], "200");
  }
  assert.partialDeepStrictEqual(await site.client().get(BOARD), { total: 0, next: null });
});

raceTest("the day's first runs share one seed, and each has a slot of its own", async (racers) => {
  const starts = await Promise.all(
    racers.map(({ here, there }) =>
      Promise.all([here.start("snake", "daily"), there.start("snake", "daily")])
    ),
  );
  assert.equal(new Set(starts.flat().map(({ seed }) => seed)).size, 1);
  for (const pair of starts) assert.deepEqual(pair.map(({ slot }) => slot).sort(), [2, 3]);
});
