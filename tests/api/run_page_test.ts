import assert from "node:assert/strict";
import { setBanned, setHidden } from "@/server/moderation/moderation.ts";
import { arcadeTest } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { namedPlayer } from "../support/invitations.ts";
import { textOf } from "../support/page_text.ts";
import { scoreSnake } from "../support/runs.ts";

const UNLIMITED = { RATE_LIMIT: "off" };

const race = (racer: Client, rival: string, score: number) =>
  scoreSnake(racer, "fast", score, { rival });

arcadeTest("a run's page lists each challenger's best, and follows moderation", async (site) => {
  const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map((it) => namedPlayer(site, it)));
  const { run } = await scoreSnake(ada, "fast", 50);
  const html = await bo.get(`/run/${run}`);
  assert.match(textOf(html), /Ada scored 50 in Snake Fast.*Race it Watch.*Nobody has raced/);
  assert.ok(html.includes(`href="/play/snake?mode=fast&amp;rival=${run}">Race it`));
  assert.ok(html.includes(`href="/report?run=${run}"`));

  await race(bo, run, 40);
  const best = await race(bo, run, 70);
  const tie = await race(cy, run, 50);
  await cy.start("snake", "fast", { rival: run });
  const tried = async () => textOf(await site.client().get(`/run/${run}`));
  assert.match(await tried(), /2 players Player Best Result Bo 70 Won by 20 Cy 50 Tied/);
  const { url, challengers } = await cy.get(`/api/replays/${run}`);
  assert.equal(url, `http://arcade.test/run/${run}`);
  assert.deepEqual(challengers, [
    { player: best.player, score: 70, run: best.run },
    { player: tie.player, score: 50, run: tie.run },
  ]);
  const against = async () => textOf(await cy.get(`/run/${best.run}`));
  assert.match(await against(), /Won by 20 in a race against Ada 's 50/);

  await setBanned(site.arcade, ada.id, true);
  assert.match(await against(), /against a run that is no longer here/);
  for (const path of [`/run/${run}`, `/players/${ada.id}`, `/api/players/${ada.id}`]) {
    const { status, body } = await bo.call("GET", path);
    assert.deepEqual([status, JSON.stringify(body).includes("Ada")], [404, false], path);
  }
  await setBanned(site.arcade, ada.id, false);
  await setHidden(site.arcade, best.run, true);
  await setBanned(site.arcade, cy.id, true);
  assert.match(await tried(), /1 player Player Best Result Bo 40 Lost by 10 Every/);
}, UNLIMITED);

arcadeTest("a sealed run's link gives its score and today's challenge, no more", async (site) => {
  site.setTime("2027-03-01T12:00Z");
  const [ada, bo] = [await namedPlayer(site, "Ada"), site.client()];
  const { run } = await scoreSnake(ada, "daily", 50);
  const { seed, summary } = await ada.get(`/api/replays/${run}`);
  const html = await bo.get(`/run/${run}`);
  assert.match(textOf(html), /Ada scored 50 in Snake Daily 2027-03-01 That is the score to beat/);
  assert.ok(html.includes(`href="/play/snake?mode=daily">Play today`));
  for (const secret of [seed, summary, "/replay/", "rival="]) {
    assert.ok(!html.includes(secret), secret);
  }
  assert.equal((await bo.call("GET", `/replay/${run}`)).headers.get("location"), `/run/${run}`);
  assert.equal((await bo.call("GET", `/run/${run}/clip`)).status, 404);
  assert.match(await ada.get(`/run/${run}`), /Race it.*others see only your score/);

  site.setTime("2027-03-02T00:30Z");
  assert.match(await bo.get(`/run/${run}`), /yesterday's challenge/);
  site.setTime("2027-03-02T01:01Z");
  assert.match(await bo.get(`/run/${run}`), /Race it/);
});

arcadeTest("the owner is told who beat them until they dismiss it", async (site) => {
  const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map((it) => namedPlayer(site, it)));
  const { run } = await scoreSnake(ada, "fast", 50);
  await race(cy, run, 50);
  await race(ada, run, 90);
  assert.doesNotMatch(await ada.get("/"), /Race back/);

  const best = await race(bo, run, 70);
  await race(bo, run, 60);
  await ada.get("/");
  const html = await ada.get("/");
  assert.match(textOf(html), /Dismiss Bo 70 to your 50 in Snake Fast Race back Today/);
  assert.ok(html.includes(`rival=${best.run}">Race back`));

  await race(cy, run, 80);
  const dismiss = async (page: string) => {
    const body = `until=${page.match(/name="until" value="(\d+)"/)?.[1]}`;
    const headers = { authorization: `Bearer ${ada.token}` };
    assert.equal((await site.fetch("/run/dismiss", { method: "POST", headers, body })).status, 303);
    return await ada.get("/");
  };
  const later = await dismiss(html);
  assert.match(textOf(later), /Dismiss Cy 80 to your 50 in Snake Fast Race back Today/);
  assert.doesNotMatch(await dismiss(later), /Race back/);
  assert.doesNotMatch(await dismiss(html), /Race back/);
}, UNLIMITED);

arcadeTest("boards, replays and your own page lead to a race", async (site) => {
  const ada = await namedPlayer(site, "Ada");
  const { run } = await scoreSnake(ada, "fast", 50);
  await scoreSnake(ada, "fast", 20);
  const link = `href="/play/snake?mode=fast&amp;rival=${run}">Race`;
  for (const path of ["/leaderboard?game=snake&mode=fast", `/replay/${run}`]) {
    assert.ok((await site.client().get(path)).includes(link), path);
  }
  assert.ok((await ada.get(`/players/${ada.id}`)).includes(`${link} your best`));
  assert.ok((await site.client().get(`/players/${ada.id}`)).includes(`/report?player=${ada.id}`));
});

arcadeTest("a cached board gives each caller the address that it came by", async (site) => {
  const { run } = await scoreSnake(site.client(), "fast", 50);
  const urlWith = async (headers: Record<string, string>) =>
    (await (await site.fetch("/api/leaderboard?game=snake&mode=fast", { headers })).json())
      .entries[0].url;
  const proxied = { "x-forwarded-proto": "https", "x-forwarded-host": "games.example" };
  assert.deepEqual(await Promise.all([urlWith(proxied), urlWith({})]), [
    `https://games.example/run/${run}`,
    `http://arcade.test/run/${run}`,
  ]);
});
