import assert from "node:assert/strict";
import { newToken } from "@/server/secrets.ts";
import { fieldIn } from "../moderation/support.ts";
import { arcadeTest } from "../support/arcade.ts";
import { CookieJar } from "../support/cookie_jar.ts";

const tokenIn = (html: string) => html.match(/<output[^>]*>([\w-]{43})</)?.[1];

arcadeTest("the account page's forms about bots can be sent twice, or late", async (site) => {
  const jar = new CookieJar();
  const player = await jar.start(site);
  const send = (form: Record<string, string>) => jar.submit(site, "/account", { player, ...form });
  const works = async (token?: string) =>
    (await Object.assign(site.client(), { token }).call("GET", "/api/player")).status === 200;
  const list = async () => JSON.parse((await jar.send(site, "GET", "/api/bots")).text).bots;

  const make = { action: "make-bot", name: "<b>Robo", nonce: newToken() };
  const [page, again] = await Promise.all([send(make), send(make)]);
  const first = tokenIn(page.text);
  assert.deepEqual([await works(first), tokenIn(again.text)], [true, first]);
  assert.ok(!page.text.includes("<b>Robo"));

  const bot = fieldIn(page.text, "bot");
  const replacing = ({ text }: { text: string }) => (
    {
      action: "replace-token",
      bot,
      nonce: fieldIn(text, "nonce"),
      replaces: fieldIn(text, "replaces"),
    }
  );
  const replaced = await send(replacing(page));
  const second = tokenIn(replaced.text);
  assert.equal(tokenIn((await send(replacing(page))).text), second);
  const third = tokenIn((await send(replacing(replaced))).text);

  // Going back and sending an old form brings no old token back, and makes no second bot.
  assert.equal((await send(replacing(page))).location, "/account#bots");
  assert.match((await send(make)).text, /a bot of that name already/);
  assert.deepEqual(await Promise.all([first, second, third].map(works)), [false, false, true]);
  assert.equal((await list()).length, 1);

  const blank = await send({ action: "rename-bot", bot, name: " " });
  assert.deepEqual([blank.status, /A name must have/.test(blank.text)], [400, true]);
  await send({ action: "rename-bot", bot, name: "Rob" });
  await send({ action: "revoke-token", bot });
  assert.partialDeepStrictEqual(await list(), [{ name: "Rob", tokenId: null }]);

  for (const _press of [1, 2]) {
    assert.equal((await send({ action: "delete-bot", bot })).location, "/account#bots");
  }
  assert.deepEqual([await list(), await jar.playerId(site)], [[], player]);
});
