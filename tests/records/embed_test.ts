import assert from "node:assert/strict";
import { arcadeTest } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { namedPlayer } from "../support/invitations.ts";
import { textOf } from "../support/page_text.ts";
import { winWith } from "../support/scores.ts";

const PATH = "/embed/leaderboard";

arcadeTest("an embedded board is the same for everyone, and may be framed", async (site) => {
  const ann = await namedPlayer(site, "<img src=x>");
  await winWith(ann, 60);
  await winWith(await botOf(ann), 900);
  const anonymous = await site.fetch(PATH);
  const html = await anonymous.text();
  assert.match(textOf(html), /1 player .* 1 &lt;img src=x> 60 /);
  assert.match(textOf(await ann.get(`${PATH}?who=bots&utm_source=x`)), /1 bot .* 1 Robo Bot 900 /);

  // Anywhere else, the cookie would be renewed and the unknown token refused.
  const headers = { cookie: `arcade_token=${ann.token}`, authorization: "Bearer unknown" };
  const known = await site.fetch(PATH, { headers });
  assert.equal(await known.text(), html);
  const wrong = await site.fetch(`${PATH}?game=pong`, { headers });
  assert.deepEqual([wrong.status, /pong.* is no game/.test(await wrong.text())], [400, true]);
  for (const { headers } of [known, wrong]) {
    assert.equal(headers.get("set-cookie"), null);
    assert.doesNotMatch(`${headers.get("content-security-policy")}`, /frame-ancestors/);
  }
  const page = await ann.call("GET", "/leaderboard");
  assert.match(`${page.headers.get("content-security-policy")}`, /frame-ancestors 'none'/);

  const again = { headers: { "if-none-match": `${anonymous.headers.get("etag")}` } };
  assert.equal((await site.fetch(PATH, again)).status, 304);
  await ann.ok("PATCH", "/api/player", { name: "Ann" });
  assert.match(await (await site.fetch(PATH, again)).text(), />Ann</);
});
