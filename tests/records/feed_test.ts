import assert from "node:assert/strict";
import * as v from "valibot";
import { DAY_MS } from "@/core/calendar.ts";
import { transaction } from "@/db/database.ts";
import { appendRecords, RECORDS_KEPT } from "@/db/records.ts";
import { RecordEvent } from "@/schemas/records.ts";
import { operator } from "@/server/admin/log.ts";
import { carryOut } from "@/server/admin/orders.ts";
import { setBanned, setHidden } from "@/server/moderation/moderation.ts";
import { RECORDS_PER_POLL } from "@/server/records/feed.ts";
import { dailyLog, finishDaily } from "../moderation/support.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { Events } from "../support/events.ts";
import { namedPlayer } from "../support/invitations.ts";
import { fillBoard, winWith } from "../support/scores.ts";

const follow = (site: TestArcade, lastId = "", query = "") =>
  Events.open(site.client(), query, lastId);

/** Every record up to and with the all-time one of `score`. */
async function readUntil(events: Events, score: number): Promise<RecordEvent[]> {
  const records: RecordEvent[] = [];
  await events.next("record", (record) => {
    records.push(record);
    return record.period === "all" && record.entry.score === score;
  });
  return records;
}

const inBrief = ({ period, entry }: RecordEvent) => `${period} #${entry.rank} ${entry.score}`;
const allTime = (records: RecordEvent[]) =>
  records.filter(({ period }) => period === "all").map(({ entry }) => entry.score);

arcadeTest(
  "the feed tells of each top ten that a run enters, and of nothing else",
  async (site) => {
    site.setTime("2027-03-03T12:00:00Z");
    await fillBoard(site, [200, 190, 180, 170, 160, 150, 140, 130, 120, 110]);
    await using events = await follow(site);
    const ann = await namedPlayer(site, "Ann");
    await winWith(ann, 110);
    const { run } = await winWith(ann, 180);
    await winWith(ann, 175);
    site.wait(DAY_MS);
    await winWith(site.client(), 50);
    await winWith(ann, 300);

    const records = await readUntil(events, 300);
    assert.deepEqual(records.map(inBrief), [
      ...["day #3 180", "week #3 180", "all #3 180"],
      "day #1 50",
      ...["day #1 300", "week #1 300", "all #1 300"],
    ]);
    assert.partialDeepStrictEqual(v.parse(RecordEvent, records[1]), {
      ...{ game: "aircraft", mode: "classic", period: "week", date: "2027-03-01", who: "people" },
      entry: {
        player: { id: ann.id, name: "Ann" },
        url: `http://arcade.test/run/${run}`,
        replayUrl: `http://arcade.test/replay/${run}`,
      },
    });
    assert.match(records[1].url, /^http:\/\/arcade\.test\/leaderboard\?/);
    assert.match(await ann.get(records[1].url), /Week of 2027-03-01/);
  },
);

arcadeTest("a reader resumes on another instance, and misses and repeats nothing", async (site) => {
  await using other = await site.rival();
  const first = await follow(site);
  await first.next("ping");
  await first[Symbol.asyncDispose]();

  const scores = [10, 20, 30, 40, 50, 60];
  await Promise.all(scores.map((score, n) => winWith((n % 2 ? site : other).client(), score)));
  const second = await follow(other, first.lastId);
  const before = [await second.next("record"), await second.next("record")];
  await second[Symbol.asyncDispose]();

  await using third = await follow(site, second.lastId);
  await winWith(other.client(), 70);
  const records = [...before, ...await readUntil(third, 70)];
  assert.deepEqual(allTime(records).sort(), [...scores, 70]);
  assert.equal(records.length, 21);
});

arcadeTest(
  "a long backlog comes whole, and an id that makes no sense starts from now",
  async (site) => {
    const { run } = await winWith(site.client(), 60);
    const { db } = site.arcade;
    await db.updateTable("recordCount").set({ count: RECORDS_KEPT }).execute();
    const backlog = Array.from({ length: 4 * RECORDS_PER_POLL }, (_, rank) => (
      { runId: run, period: "day" as const, bot: 0, rank }
    ));
    await transaction(db, (trx) => appendRecords(trx, backlog));
    assert.equal(
      (await db.selectFrom("records").select("number").execute()).length,
      backlog.length,
    );

    await using resumed = await follow(site, `${RECORDS_KEPT}`);
    await using streams = new AsyncDisposableStack();
    const fresh = [];
    for (const id of ["-1", "x,y", "9".repeat(400)]) {
      fresh.push(
        streams.use(await follow(site, id)),
      );
    }
    await winWith(site.client(), 70);
    for (const events of fresh) assert.equal((await readUntil(events, 70)).length, 3);
    assert.deepEqual(
      (await readUntil(resumed, 70)).slice(0, -3).map(({ entry }) => entry.rank),
      backlog.map(({ rank }) => rank),
    );
  },
);

arcadeTest("the feed leaks nothing private, also on resuming", async (site) => {
  const [hidden, banned, gone, marked, kept] = await fillBoard(site, [10, 20, 30, 40, 50]);
  await setHidden(site.arcade, hidden.run, true);
  await setBanned(site.arcade, banned.player.id, true);
  await carryOut(site.arcade, operator(), { action: "delete", player: gone.player.id });
  await carryOut(site.arcade, operator(), { action: "mark-bot", player: marked.player.id });

  const ann = await namedPlayer(site, "Ann");
  await winWith(ann, 60, { rival: kept.run });
  const { contest, code } = await ann.ok("POST", "/api/contests", {
    title: "Cup",
    rounds: [{ game: "aircraft", mode: "classic" }],
    endsAt: new Date(site.arcade.now() + DAY_MS).toISOString(),
  });
  await ann.ok("POST", "/api/contests/join", { code });
  await winWith(ann, 70, { contest });
  await winWith(await botOf(ann), 80);
  await winWith(ann, 90);

  await using people = await follow(site, "0");
  const records = await readUntil(people, 90);
  assert.deepEqual([allTime(records), records.length], [[50, 90], 6]);
  await using bots = await follow(site, "0", "who=bots");
  assert.deepEqual(
    (await readUntil(bots, 80)).map(({ who, entry }) => [who, entry.player.bot, entry.score]),
    Array(3).fill(["bots", true, 80]),
  );
});

arcadeTest("a daily record says no more than its board does", async (site) => {
  await using events = await follow(site);
  await finishDaily(site.client(), "tactics", await dailyLog(site, "tactics"));
  const { entry } = await events.next("record");
  const [shown] = (await site.client().get("/api/leaderboard?game=tactics&mode=daily")).entries;
  assert.ok(shown.sealedUntil);
  assert.deepEqual(entry, { ...shown, replayUrl: `http://arcade.test${shown.replayUrl}` });
});

arcadeTest("any origin may read the feed, and no other stream", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const allowed = async (method: string, query: string) => {
    const headers = { authorization: `Bearer ${ann.token}` };
    const answer = await site.fetch(`/api/events${query}`, { method, headers });
    await answer.body?.cancel();
    return answer.headers.get("access-control-allow-origin");
  };
  for (const method of ["GET", "OPTIONS"]) {
    for (const query of ["", "?who=bots", "?who=cats"]) {
      assert.equal(await allowed(method, query), "*");
    }
    for (const query of ["?me=true", "?who=bots&me=true"]) {
      assert.equal(await allowed(method, query), null);
    }
  }
  await using both = await Events.open(ann, "me=true&who=people");
  await winWith(ann, 60);
  assert.equal((await both.next("record")).entry.score, 60);
});
