import assert from "node:assert/strict";
import { hunter } from "@/bots/aircraft_classic.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { winWith } from "../support/scores.ts";

/** Runs the real command in a process of its own, and lets a second pass. */
async function admin(site: TestArcade, ...args: string[]) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "tools/admin.ts", ...args],
    env: { DATABASE_URL: site.arcade.settings.databaseUrl },
  }).output();
  site.wait(1000);
  return { code, text: new TextDecoder().decode(new Uint8Array([...stdout, ...stderr])) };
}

arcadeTest("a running server's boards follow hide, ban, rename and their undoing", async (site) => {
  const [cheat, visitor] = [site.client(), site.client()];
  await winWith(cheat, 60);
  const { run, player: { id } } = await winWith(cheat, 90);
  await winWith(site.client(), 70);
  const scores = async () =>
    (await visitor.get("/api/leaderboard")).entries.map(({ score }: { score: number }) => score);
  assert.deepEqual(await scores(), [90, 70]);

  await admin(site, "hide", `https://arcade.example/replay/${run}`);
  assert.deepEqual(await scores(), [70, 60]);
  assert.equal((await visitor.call("GET", `/api/replays/${run}`)).status, 404);
  await admin(site, "ban", id);
  assert.equal((await winWith(cheat, 80)).rank, null);
  assert.deepEqual([await scores(), (await visitor.get(`/api/players/${id}`)).bests], [[70], []]);
  await admin(site, "unban", id);
  assert.deepEqual(await scores(), [80, 70]);
  await admin(site, "unhide", run);
  await admin(site, "rename", id, " Reformed ");
  const [first] = (await visitor.get("/api/leaderboard")).entries;
  assert.deepEqual([first.score, first.player.name], [90, "Reformed"]);
});

arcadeTest("verify passes honest runs, and names one that was tampered with", async (site) => {
  const player = site.client();
  await player.play(await player.start(), hunter());
  await player.start();
  const honest = await admin(site, "verify");
  assert.equal(honest.code, 0);
  assert.match(honest.text, /All 2 runs match.*Verified 2 of 2 runs/s);

  const { run } = await winWith(player, 500);
  const tampered = await admin(site, "verify");
  assert.equal(tampered.code, 1);
  assert.match(tampered.text, new RegExp(`Run ${run}: outcome is stored as won`));
});

arcadeTest("a mistake gets one line that names it", async (site) => {
  assert.deepEqual(await admin(site, "ban", "x"), { code: 1, text: 'There is no player "x".\n' });
  assert.deepEqual(await admin(site, "hide"), { code: 1, text: "Usage: admin hide <run>\n" });
});
