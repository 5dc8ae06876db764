import assert from "node:assert/strict";
import manifest from "@/fresh.gen.ts";
import { pathPattern, routeFiles } from "@/host/conventions.ts";
import { OPERATIONS } from "@/schemas/operations.ts";
import { arcadeTest } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { namedPlayer } from "../support/invitations.ts";

const PLAYING =
  /^(\w+ \/api\/(runs|save|load|leaderboard|matches|events)\b|GET \/api\/(replays\/|players\/|player$))/;
const REFUSAL = /can only play/;

arcadeTest("a bot's token is refused by every operation that is not play", async (site) => {
  const bot = await botOf(await namedPlayer(site, "Ann"));
  const headers = { authorization: `Bearer ${bot.token}` };
  for (const { method, path, access, stream, body, query, example = "" } of OPERATIONS) {
    const name = `${method} ${path}`;
    const sent = example.replace("$END", new Date(Date.now() + 86_400_000).toISOString()).replace(
      "$CODE",
      "ABCDEF",
    );
    const init = { method: stream ? "HEAD" : method, headers, body: body && sent };
    const answer = await site.fetch(
      path.replace(/{\w+}/g, bot.id) + (query ? `?${sent}` : ""),
      init,
    );
    const refused = REFUSAL.test(await answer.text()) && answer.status === 403;
    // Signing in goes by its code alone, and reads no token.
    const isOpen = access === "public" || PLAYING.test(name) || path === "/api/sign-in";
    assert.equal(refused, !isOpen, name);
  }
  assert.equal((await bot.get("/api/player")).name, "Robo");
});

arcadeTest("a bot's token opens no page, and counts for nothing in a cookie", async (site) => {
  const bot = await botOf(await namedPlayer(site, "Ann"));
  const pages = routeFiles(Object.keys(manifest.routes)).map(pathPattern)
    .filter((path) => !/^\/(api|embed)\//.test(path));
  assert.ok(pages.includes("/account"));
  for (const page of pages) {
    for (const method of ["GET", "POST"]) {
      const { status, body } = await bot.call(method, page.replace(/:\w+/g, bot.id));
      assert.ok(status === 403 && REFUSAL.test(body), `${method} ${page}`);
    }
  }

  const jar = new CookieJar(new Map([["arcade_token", `${bot.token}`]]));
  assert.equal((await jar.send(site, "GET", "/account")).location, "/sign-in");
  assert.equal((await jar.send(site, "DELETE", "/api/player")).status, 401);
});
