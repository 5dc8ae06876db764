import assert from "node:assert/strict";
import { botOf } from "../support/bots.ts";
import { browserTest, press, see } from "../support/browser.ts";
import { namedPlayer } from "../support/invitations.ts";
import { winWith } from "../support/scores.ts";

const device = { reducedMotion: "reduce" } as const;

browserTest("a board updates itself, on its own page and framed by another site", async (visit) => {
  const { site, context } = visit;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const ann = await namedPlayer(site, "Ann");
  const page = await visit.open("/leaderboard");
  await see(page, /Nobody is on this board/);
  await winWith(ann, 60);
  await see(page, "Ann");

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const streamClosed = page.waitForEvent("requestfailed", (sent) => sent.url().includes("/events"));
  await setHidden(true);
  await streamClosed;
  await winWith(ann, 70);
  await setHidden(false);
  await see(page, "70");

  await page.getByRole("link", { name: "Bots" }).click();
  await see(page, /No bot is on this board/);
  await page.getByText("Show this board on your site").click();
  await press(page, "Copy");
  const snippet = await page.evaluate(() => navigator.clipboard.readText());

  // More frames than a browser has connections for, one of them sandboxed.
  const frames = snippet.repeat(6) + snippet.replace("<iframe", '<iframe sandbox="allow-scripts"');
  await using blog = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(frames, { headers: { "content-type": "text/html", connection: "close" } }),
  );
  await page.goto(`http://127.0.0.1:${blog.addr.port}/`);
  await page.frameLocator("iframe >> nth=6").getByText("No scores yet.").waitFor();
  await winWith(await botOf(ann), 900);
  for (const index of [0, 6]) {
    await page.frameLocator(`iframe >> nth=${index}`).getByRole("link", { name: /Robo.*Bot/i })
      .waitFor();
  }
  await page.close();
}, { device });

browserTest("without JavaScript, a player makes a bot and revokes its token", async (visit) => {
  await visit.signIn(await namedPlayer(visit.site, "Ann"));
  const page = await visit.open("/account");
  await page.getByLabel("A new bot's name").fill("Robo");
  await press(page, "Make a bot");
  const token = await page.getByLabel("The bot's token").innerText();
  const bot = Object.assign(visit.site.client(), { token });
  assert.partialDeepStrictEqual(await bot.get("/api/player"), { name: "Robo", bot: true });

  await page.getByText("Manage").click();
  await page.getByText("Revoke token").click();
  await press(page, "Revoke it");
  await see(page, "Token revoked");
  assert.equal((await bot.call("GET", "/api/player")).status, 401);
}, { device: { ...device, javaScriptEnabled: false } });
