import assert from "node:assert/strict";
import { foodChaser } from "@/game/snake/bot.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused, type Client } from "../support/client.ts";

async function finish(client: Client, mode: string, more = {}, bot = foodChaser()) {
  const save = await client.start("snake", mode, more);
  const { result } = await client.play(save, bot);
  assert.ok(result);
  return { save, result };
}

arcadeTest("a race is on its rival's field and on no board, and says who won", async (site) => {
  const [owner, racer] = [site.client(), site.client()];
  const rival = await finish(owner, "fast");
  const race = { rival: rival.save.run };
  const lost = await finish(racer, "fast", race, () => [1]);
  assert.deepEqual([lost.save.seed, lost.save.rival], [rival.save.seed, race.rival]);
  assert.deepEqual(lost.result.rival, { score: rival.result.score, beaten: false });
  const tied = await finish(racer, "fast", race);
  assert.deepEqual([tied.result.score, tied.result.rival?.beaten, tied.result.rank], [
    rival.result.score,
    false,
    null,
  ]);
  const back = await finish(owner, "fast", { rival: lost.save.run });
  assert.equal(back.result.rival?.beaten, true);
  assert.equal((await owner.get("/api/leaderboard?game=snake&mode=fast")).total, 1);

  const start = (more: object) =>
    racer.call("POST", "/api/runs", { game: "snake", mode: "fast", ...more });
  assertRefused(await start({ ...race, mode: "slow" }), 400, "invalid_request", /snake\/fast/);
  assertRefused(await start({ rival: (await owner.start("snake", "fast")).run }), 404, "not_found");
  const underWay = await racer.start("snake", "fast", race);
  await owner.ok("DELETE", "/api/player");
  const { result } = await racer.play(underWay, foodChaser());
  assert.deepEqual([result?.rival, result?.rank], [undefined, null]);
});

arcadeTest("a sealed daily run gives nothing away through a race", async (site) => {
  const [owner, other] = [site.client(), site.client()];
  const { save, result } = await finish(owner, "daily");
  const request = { game: "snake", mode: "daily", rival: save.run };
  assertRefused(await other.call("POST", "/api/runs", request), 404, "not_found", /daily run/);
  const own = await finish(owner, "daily", { rival: save.run });
  assertRefused(await other.call("GET", `/api/replays/${own.save.run}`), 404, "not_found");
  const today = async () =>
    (await other.get(`/api/players/${result.player.id}`)).bests[0].today?.run;
  assert.equal(await today(), save.run);

  site.wait(2 * 86_400_000);
  assert.equal(await today(), undefined);
  const later = await finish(other, "daily", { rival: save.run });
  assert.deepEqual([later.save.seed, later.save.expired, later.result.late], [
    save.seed,
    false,
    false,
  ]);
  assert.equal((await other.get(`/api/replays/${own.save.run}`)).score, own.result.score);
});
