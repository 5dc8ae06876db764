import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { TestArcade } from "../support/arcade.ts";
import { eventually } from "../support/browser.ts";
import { namedPlayer } from "../support/invitations.ts";
import { winWith } from "../support/scores.ts";

Deno.test("the announcer in the docs posts each record once, as plain text", async () => {
  const [, listing] = (await Deno.readTextFile("docs/records.md")).match(/```js\n(.*?)```/s) ?? [];
  await using site = await TestArcade.open();
  const posts: unknown[] = [];
  let asked = 0;
  await using chat = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const post = await request.json();
      if (++asked === 2) return new Response("Slow down", { status: 429 });
      posts.push(post);
      return new Response(null, { status: 204 });
    },
  );

  const origin = site.listen();
  const args = [
    "run",
    "--allow-net=127.0.0.1",
    "--cached-only",
    "-",
    origin,
    `http://127.0.0.1:${chat.addr.port}/`,
  ];
  const announcer = spawn(Deno.execPath(), args, { stdio: ["pipe", "pipe", "ignore"] });
  const closed = once(announcer, "close");
  try {
    announcer.stdin.end(listing);
    await Promise.race([once(announcer.stdout, "data"), closed]);
    const first = await winWith(await namedPlayer(site, "@everyone **[x](y)**"), 60);
    const second = await winWith(await namedPlayer(site, "李雷 <@1>"), 70);
    const expected = [
      String
        .raw`\@everyone \*\*\[x\]\(y\)\*\* is #1 in Aircraft War, Classic with 60: ${origin}/run/${first.run}`,
      `李雷 \\<\\@1\\> is #1 in Aircraft War, Classic with 70: ${origin}/run/${second.run}`,
    ].map((content) => ({ content, allowed_mentions: { parse: [] } }));
    await eventually(() => Promise.resolve(assert.deepEqual(posts, expected)));
  } finally {
    announcer.kill();
    await closed;
  }
});
