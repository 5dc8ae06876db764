import assert from "node:assert/strict";
import type { PersonalBest } from "@/schemas/players.ts";
import { setHidden } from "@/server/moderation/moderation.ts";
import { readHistories } from "@/server/players/profiles.ts";
import { arcadeTest } from "../support/arcade.ts";
import { winWith } from "../support/scores.ts";

const scoresOf = (runs: PersonalBest[]) => runs.map(({ score }) => score);

arcadeTest("a long history keeps its ten best runs and its sixty latest", async (site) => {
  const player = site.client();
  const scores = Array.from({ length: 75 }, (_, index) => 200 - index);
  const results = [];
  for (const score of scores) results.push(await winWith(player, score));
  await setHidden(site.arcade, results[0].run, true);

  const { id } = results[0].player;
  const { bests } = await player.get(`/api/players/${id}`);
  assert.deepEqual(scoresOf(bests[0].runs), scores.slice(1, 11));
  const { histories } = await readHistories(site.arcade, id);
  assert.deepEqual(scoresOf(histories[0].runs), [...scores.slice(1, 11), ...scores.slice(-60)]);
}, { RATE_LIMIT: "off" });

arcadeTest("a hidden run gives way to the next best of each board's own days", async (site) => {
  const player = site.client();
  const winOn = (day: string, score: number) => {
    site.setTime(`${day}T12:00:00Z`);
    return winWith(player, score);
  };
  // The week is from Monday the 4th to Sunday the 10th.
  await winOn("2027-01-03", 90);
  await winOn("2027-01-06", 60);
  const { run } = await winOn("2027-01-06", 99);
  await winOn("2027-01-10", 70);
  await winOn("2027-01-11", 80);
  const leaders = () =>
    Promise.all(["all", "week", "day"].map(async (period) => {
      const { entries } = await player.get(`/api/leaderboard?period=${period}&date=2027-01-06`);
      return scoresOf(entries);
    }));

  await setHidden(site.arcade, run, true);
  assert.deepEqual(await leaders(), [[90], [70], [60]]);
  await setHidden(site.arcade, run, false);
  assert.deepEqual(await leaders(), [[99], [99], [99]]);
});
