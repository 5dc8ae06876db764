import assert from "node:assert/strict";
import { readMedals, readStreak } from "@/server/boards/daily_record.ts";
import { setBanned, setHidden } from "@/server/moderation/moderation.ts";
import { arcadeTest } from "../support/arcade.ts";
import { namedPlayer } from "../support/invitations.ts";
import { textOf } from "../support/page_text.ts";
import { scoreSnake } from "../support/runs.ts";

arcadeTest("a streak counts days in a row, and ends with a missed day", async (site) => {
  const ada = await namedPlayer(site, "Ada");
  const runs = [];
  for (const day of ["2027-02-24", "2027-02-27", "2027-02-28", "2027-03-01", "2027-03-01"]) {
    site.setTime(`${day}T12:00Z`);
    runs.push((await scoreSnake(ada, "daily", 50)).run);
  }
  const streak = async () => Object.values(await readStreak(site.arcade, ada.id));
  assert.deepEqual(await streak(), [3, 3, true]);
  assert.match(textOf(await ada.get("/")), /3-day streak. Safe for today.*You are #1 of 1/);
  await setHidden(site.arcade, runs[2], true);
  assert.deepEqual(await streak(), [1, 1, true]);
  await setHidden(site.arcade, runs[2], false);

  site.setTime("2027-03-02T23:00Z");
  await scoreSnake(ada, "fast", 50);
  assert.deepEqual(await streak(), [3, 3, false]);
  site.setTime("2027-03-03T00:01Z");
  assert.deepEqual(await streak(), [0, 3, false]);
  assert.match(
    textOf(await ada.get(`/players/${ada.id}`)),
    /#1 Snake Fast of 1 · best 50 0 days Daily streak Longest: 3 days .* Daily medals/,
  );
});

arcadeTest("a closed day's top three have medals, which ties share", async (site) => {
  site.setTime("2027-03-01T12:00Z");
  const results: { run: string; player: { id: string } }[] = [];
  for (const score of [90, 90, 70, 70, 60]) {
    results.push(await scoreSnake(site.client(), "daily", score));
  }
  const medals = async () =>
    (await Promise.all(results.map(({ player }) => readMedals(site.arcade, player.id))))
      .map((counts) => counts.join("")).join(" ");
  site.setTime("2027-03-02T00:59Z");
  assert.equal(await medals(), "000 000 000 000 000");
  site.setTime("2027-03-02T01:01Z");
  assert.equal(await medals(), "100 100 001 001 000");
  const board = await site.client().get("/leaderboard?game=snake&mode=daily&date=2027-03-01");
  assert.deepEqual(board.match(/\w+(?= medal")/g), ["Gold", "Gold", "Bronze", "Bronze"]);

  await setBanned(site.arcade, results[0].player.id, true);
  assert.equal(await medals(), "000 100 010 010 000");
  await setHidden(site.arcade, results[2].run, true);
  assert.equal(await medals(), "000 100 000 010 001");
});
