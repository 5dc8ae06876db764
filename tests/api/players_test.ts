import assert from "node:assert/strict";
import { applyInputs, startRun } from "@/core/run.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { classic } from "@/game/aircraft/rules/classic.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { winWith } from "../support/scores.ts";

arcadeTest("names are trimmed and normalised, in any script", async (site) => {
  const player = site.client();
  await player.start();
  const family = "👩‍👩‍👧‍👦";
  const names = [
    ["  Zoe\u0308\n", "Zoë"],
    ["Ann\u00a0\u00a0Lee", "Ann Lee"],
    ["\u200fשרה\u200f ", "שרה"],
    ["\u202a Ann\u200b Lee\u202c", "Ann Lee"],
    ["\u2068علي\u2069", "علي"],
    ...["李雷", "می\u200cخواهم", "क्षत्रिय", "❤️", family.repeat(24)].map((name) => [name, name]),
  ];
  for (const [name, stored] of names) {
    assert.equal((await player.ok("PATCH", "/api/player", { name })).name, stored);
  }
});

arcadeTest("a name that is empty, too long, invisible or deceptive is refused", async (site) => {
  const player = site.client();
  await player.start();
  const causes: [string, RegExp][] = [
    ["x".repeat(25), /at most 24/],
    [`x${"\u0301".repeat(6)}`, /accents/],
    ...["", " ", "\u200f", "\u3164", "\u200d"].map((
      name,
    ): [string, RegExp] => [name, /one visible/]),
    ...["a\0b", "a\nb", "\u202egnp", "a\u2066b", "\ud800"]
      .map((name): [string, RegExp] => [name, /control/]),
  ];
  for (const [name, cause] of causes) {
    assertRefused(
      await player.call("PATCH", "/api/player", { name }),
      400,
      "invalid_request",
      cause,
    );
  }
});

arcadeTest("any name stays text in pages, island props and CSV", async (site) => {
  const player = site.client();
  const { run, player: { id } } = await winWith(player, 60);
  const unescape = (html: string) =>
    html.replaceAll("&lt;", "<").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
  const cells = {
    "<img src=x>": "<img src=x>",
    "</script>": "</script>",
    "</head>$&": "</head>$&",
    "=1+1": "'=1+1",
    '"a",b': '"""a"",b"',
    "李雷": "李雷",
    "Zoë": "Zoë",
    "🚀": "🚀",
  };
  for (const [name, cell] of Object.entries(cells)) {
    await player.ok("PATCH", "/api/player", { name });
    for (const path of ["/", "/leaderboard", `/players/${id}`, `/replay/${run}`, `/run/${run}`]) {
      const html = await player.get(path);
      assert.ok(unescape(html).includes(`<bdi>${name}</bdi>`), path);
      assert.ok(!html.includes(`<bdi><`) && !html.includes("<img src=x>"), path);
    }
    const [, props] = (await player.get(`/replay/${run}`)).match(/data-props="([^"]*)"/);
    assert.equal(JSON.parse(unescape(props)).player.name, name);
    assert.ok((await player.get("/api/leaderboard?format=csv")).includes(`,${cell},60,`), name);
  }
});

arcadeTest("a code signs in one more device, once, however it is typed", async (site) => {
  const [laptop, phone] = [site.client(), site.client()];
  const { run } = await laptop.start();
  const { code } = await laptop.ok("POST", "/api/player/code");
  const typed = ` ${code.toLowerCase().replace("-", " ").replaceAll("0", "o")} `;
  phone.token = (await phone.ok("POST", "/api/sign-in", { code: typed })).token;
  for (const device of [laptop, phone]) {
    assert.equal((await device.get("/api/load?game=aircraft")).run, run);
  }
  assertRefused(await site.client().call("POST", "/api/sign-in", { code }), 404, "not_found");
});

arcadeTest("a code expires after ten minutes", async (site) => {
  const player = site.client();
  await player.start();
  const { code } = await player.ok("POST", "/api/player/code");
  site.wait(600_001);
  assertRefused(
    await site.client().call("POST", "/api/sign-in", { code }),
    404,
    "not_found",
    /expired/,
  );
});

arcadeTest("the download and the replay both hold a log that leads to the score", async (site) => {
  const player = site.client();
  const save = await player.start();
  assertRefused(await player.call("GET", `/api/replays/${save.run}`), 404, "not_found");
  await player.play(save, hunter(), ({ steps }) => steps >= 900);
  const { result } = await player.play(await player.get("/api/load?game=aircraft"), hunter());
  await player.start();

  const data = await player.get("/api/player/export");
  assert.deepEqual(data.runs.map(({ outcome }: { outcome: string }) => outcome), ["won", null]);
  for (
    const { seed, inputs } of [data.runs[0], await site.client().get(`/api/replays/${save.run}`)]
  ) {
    const progress = startRun(classic, seed, {});
    applyInputs(classic, progress, inputs);
    assert.deepEqual([progress.state.outcome, progress.state.score], ["won", result?.score]);
  }
});

arcadeTest("a replay's page has a title and preview text", async (site) => {
  const { run, player } = await winWith(site.client(), 1234);
  const html = await site.client().get(`/replay/${run}`);
  assert.ok(html.includes(`"og:title" content="${player.name} scored 1,234 in Aircraft War"`));
  assert.match(html, /"og:description" content="Aircraft War, Classic: Boss destroyed/);
});

arcadeTest("an unranked game's replay claims no opponent and no verified score", async (site) => {
  const player = site.client();
  const { run } = await player.start("gomoku", "computer", { options: { level: "master" } });
  const stones = [0, 1, 2, 3].flatMap((x) => [[x, 0], [x, 5]]);
  site.wait(60_000);
  await player.ok("POST", "/api/leaderboard", { run, from: 0, inputs: [...stones, [4, 0], [-1]] });
  const html = await site.client().get(`/replay/${run}`);
  assert.match(html, /Gomoku, Computer, unranked/);
  for (const page of [html, await site.client().get(`/run/${run}`)]) {
    assert.doesNotMatch(page, /Master|verified|scored|Race it/);
  }
});

arcadeTest("a replay leads back to the board that it was opened from", async (site) => {
  const { run } = await winWith(site.client(), 60);
  const backFrom = async (referer: string) => {
    const html = await (await site.fetch(`/replay/${run}`, { headers: { referer } })).text();
    return html.match(/class="tool" href="([^"]*)"/)?.[1];
  };
  assert.equal(
    await backFrom("http://arcade.test/leaderboard?period=week"),
    "/leaderboard?period=week",
  );
  assert.equal(
    await backFrom("http://chat.test/leaderboard?game=x"),
    "/leaderboard?game=aircraft&amp;mode=classic",
  );
});
