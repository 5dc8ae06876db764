import assert from "node:assert/strict";
import manifest from "@/fresh.gen.ts";
import { GAMES } from "@/game/catalog.ts";
import { TestArcade } from "../support/arcade.ts";
import { TestContest } from "../support/contests.ts";
import { beat, namedPlayer } from "../support/invitations.ts";
import { winWith } from "../support/scores.ts";

const PAGES = Object.entries(manifest.routes)
  .filter(([file, route]) => !file.includes("/_") && "default" in route)
  .map(([file]) => file.replace(/^\.\/routes|(\/index)?\.tsx$/g, "") || "/");

Deno.test("every page unfurls with a JPEG, and repeats no key", async () => {
  await using site = await TestArcade.open();
  const [ada, bo] = [await namedPlayer(site, "Ada"), await namedPlayer(site, "Bo")];
  const { run } = await winWith(ada, 60);
  const { match } = await beat(ada, bo);
  const contest = await TestContest.create(site, {}, ada);
  const ids: Record<string, string[]> = {
    play: GAMES.map(({ id }) => id),
    run: [run],
    replay: [run],
    players: [ada.id],
    match: [match],
    contests: [contest.id],
    join: [contest.code],
  };
  const paths = PAGES.flatMap((page) =>
    page.includes("[")
      ? (ids[page.split("/")[1]] ?? ["unknown"]).map((id) => page.replace(/\[\w+\]/, id))
      : page
  );
  for (const path of [...paths, "/nowhere"]) {
    const { status, body } = await ada.call("GET", `${path}?key=${contest.key}`);
    if (status === 303) continue;
    const og = Object.fromEntries(
      [...body.matchAll(/property="og:(\w+)" content="([^"]+)"/g)].map((it) => it.slice(1)),
    );
    assert.ok(og.title && og.description, path);
    assert.deepEqual([og.type, og.url], ["website", `http://arcade.test${path}`]);
    for (const secret of [contest.key, contest.code]) {
      assert.ok(path.includes(secret) || !JSON.stringify(og).includes(secret), path);
    }
    assert.match(og.image, /^http:\/\/arcade\.test\//, path);
    const picture = await site.fetch(og.image);
    assert.equal(picture.headers.get("content-type"), "image/jpeg", path);
    assert.deepEqual([...(await picture.bytes()).slice(0, 2)], [0xff, 0xd8], path);
  }
});

Deno.test("behind a proxy, a preview names the public address", async () => {
  await using site = await TestArcade.open();
  const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "games.example" };
  const html = await (await site.fetch("/lobby", { headers })).text();
  assert.match(html, /"og:url" content="https:\/\/games\.example\/lobby"/);
  assert.match(html, /"og:image" content="https:\/\/games\.example\//);
});
