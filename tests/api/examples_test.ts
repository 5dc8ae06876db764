// Each example is run as it is printed.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { Program, ROOT, scratchFolder } from "../cli/program.ts";
import { TestArcade } from "../support/arcade.ts";
import { hurry } from "../support/hurry.ts";

const PAGE = readFileSync(`${ROOT}docs/examples.md`, "utf8");

/** What the program under `heading` prints, as a new bot. */
async function runExample(site: TestArcade, heading: string): Promise<string> {
  const owner = site.client();
  await owner.start();
  const { token } = await owner.ok("POST", "/api/bots", { name: "Example" });
  await using folder = await scratchFolder();
  writeFileSync(`${folder.path}/bot.mjs`, PAGE.split(`## ${heading}\n`)[1].split(/```(?:js)?/)[1]);
  const env = { ARCADE: site.listen(), REPLAY_ARCADE_TOKEN: token };
  await using program = new Program([Deno.execPath(), "run", "-A", "bot.mjs"], folder.path, env);
  return await program.output();
}

Deno.test("the Snake bot gets onto the bots' board", async () => {
  await using site = await TestArcade.open({ RATE_LIMIT: "off" });
  site.repeatSeeds();
  using _clock = hurry(site);
  const printed = await runExample(site, "A Snake bot");
  const board = await site.client().get("/api/leaderboard?game=snake&mode=slow&who=bots");
  const [{ score, run }] = board.entries;
  assert.ok(score >= 10);
  assert.equal(printed, `Scored ${score}: ${site.listen()}/run/${run}\n`);
});

Deno.test("two of the Gomoku bot find each other, and finish a rated match", async () => {
  await using site = await TestArcade.open();
  const printed = await Promise.all([0, 1].map(() => runExample(site, "A Gomoku match bot")));
  const { matches: [match] } = await site.client().get("/api/matches");
  assert.partialDeepStrictEqual(match, { rated: true, result: { reason: "rules" } });
  for (const lines of printed) assert.match(lines, new RegExp(`${match.match}\n${match.summary}`));
});

Deno.test("the first steps on /api play a run and a move of a match", async () => {
  await using site = await TestArcade.open();
  const page = await (await fetch(`${site.listen()}/api`)).text();
  const steps = page.slice(page.indexOf('id="start"'), page.indexOf("Go on"));
  const script = [...steps.matchAll(/<pre>(.*?)<\/pre>/gs)].map(([, html]) => html).join("\n")
    .replaceAll("&quot;", '"');
  const printed = await new Program(["bash", "-ec", script], ROOT).output();
  const [head, ending, url, match] = printed.split("\n");
  assert.deepEqual(JSON.parse(head), { x: 8, y: 4 });
  assert.equal(JSON.parse(ending).outcome, "lost");
  assert.ok(url.startsWith(`${site.listen()}/match/`));
  assert.partialDeepStrictEqual(JSON.parse(match), { toMove: 1, state: { moves: [112] } });
});
