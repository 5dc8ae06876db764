import assert from "node:assert/strict";
import { describeClock } from "@/client/ui/match_words.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { beat, begin, invite, namedPlayer, RATED } from "../support/invitations.ts";
import { settledAt } from "../support/ratings.ts";

const FORM = "/match/new?game=gomoku";

/** What a browser would send from the first form of a page, left as it is. */
async function defaultsOf(site: TestArcade, path: string): Promise<Record<string, string>> {
  const page: string = await site.client().get(path);
  return checkedFields(page.slice(0, page.indexOf("</form>")));
}

function checkedFields(html: string): Record<string, string> {
  const inputs = html.match(/<input[^>]*(type="hidden"| checked)[^>]*>/g) ?? [];
  return Object.fromEntries(inputs.map((input) => [
    input.match(/name="([^"]*)"/)?.[1],
    input.match(/value="([^"]*)"/)?.[1] ?? "on",
  ]));
}

async function submit(
  site: TestArcade,
  jar: CookieJar,
  path: string,
  form: Record<string, string>,
) {
  const { status, location, text } = await jar.submit(site, path, form);
  assert.equal(status, 303, text);
  return JSON.parse(
    (await jar.send(site, "GET", `${location}`.replace("/match/", "/api/matches/"))).text,
  );
}

/** The ids of the matches that a page links to, in order. */
async function matchesOn(viewer: Client, path: string): Promise<string[]> {
  const page: string = await viewer.get(path);
  return [...page.matchAll(/href="\/match\/([0-9a-f]+)"/g)].map(([, id]) => id);
}

Deno.test("clocks are described in a player's words", () => {
  const clocks = [
    null,
    { seconds: 300, increment: 3 },
    { seconds: 45, increment: 0 },
    { days: 1 },
    { days: 3 },
  ];
  assert.deepEqual(clocks.map(describeClock), [
    "No clock",
    "5 min + 3 s",
    "45 s",
    "1 day a turn",
    "3 days a turn",
  ]);
});

arcadeTest("a stranger who presses twice gets one player and one match", async (site) => {
  const form = await defaultsOf(site, FORM);
  const jars = [new CookieJar(), new CookieJar()];
  const [first, second] = await Promise.all(jars.map((jar) => submit(site, jar, FORM, form)));
  assert.equal(second.match, first.match);
  assert.equal(await jars[1].playerId(site), await jars[0].playerId(site));
  const { status, clock, rated, listed, you } = first;
  assert.deepEqual([status, clock, rated, listed], ["waiting", null, false, false]);
  assert.notEqual(you, null);
});

arcadeTest("after Back, other choices or a cancelled match give a new match", async (site) => {
  const [jar, form] = [new CookieJar(), await defaultsOf(site, FORM)];
  const first = await submit(site, jar, FORM, form);
  const choices = { clock: "5+3", first: "them", listed: "on", "option-size": "19" };
  const { clock, you, listed, options } = await submit(site, jar, FORM, { ...form, ...choices });
  assert.deepEqual([clock, you, listed, options.size], [
    { seconds: 300, increment: 3 },
    1,
    true,
    19,
  ]);

  await jar.send(site, "POST", `/api/matches/${first.match}/actions`, '{"action": "abort"}');
  const again = await submit(site, jar, FORM, form);
  assert.equal(again.status, "waiting");
  assert.equal((await submit(site, jar, FORM, form)).match, again.match);
});

arcadeTest(
  "a rated invitation takes the rated options, and a refusal keeps the choices",
  async (site) => {
    const jar = new CookieJar();
    const form = { ...await defaultsOf(site, FORM), rated: "on", first: "me", "option-size": "19" };
    const refused = await jar.submit(site, FORM, form);
    assert.equal(refused.status, 400);
    assert.match(refused.text, /A rated match needs a clock/);
    const kept = checkedFields(refused.text);
    assert.deepEqual({ ...kept, nonce: "" }, { ...form, nonce: "" });

    const { rated, options } = await submit(site, jar, FORM, { ...kept, clock: "1d" });
    assert.deepEqual([rated, options.rule, options.opening], [true, "standard", "swap2"]);
  },
);

arcadeTest("a player is invited from their page, unless they are banned", async (site) => {
  const guest = await namedPlayer(site, "Guest");
  const path = `/match/new?opponent=${guest.id}`;
  assert.ok((await site.client().get(`/players/${guest.id}`)).includes(path));
  assert.ok(!(await guest.get(`/players/${guest.id}`)).includes(path));
  const { match } = await submit(site, new CookieJar(), path, await defaultsOf(site, path));
  assert.deepEqual(await matchesOn(guest, "/"), [match]);

  await setBanned(site.arcade, guest.id, true);
  assert.equal((await site.client().call("GET", `/players/${guest.id}`)).status, 404);
  assert.equal((await site.client().call("GET", path)).status, 404);
});

arcadeTest("quick pairing joins two strangers, and never one to themselves", async (site) => {
  const [one, other] = [await defaultsOf(site, "/lobby"), await defaultsOf(site, "/lobby")];
  const press = (form: object) =>
    submit(site, new CookieJar(), "/lobby", { ...form, clock: "5+3" });
  const [first, twice] = await Promise.all([press(one), press(one)]);
  assert.deepEqual([twice.match, twice.status], [first.match, "waiting"]);
  const paired = await press(other);
  assert.deepEqual([paired.match, paired.status], [first.match, "playing"]);
});

arcadeTest(
  "the lobby shows listed matches, and your pages yours with your move first",
  async (site) => {
    const [ada, bo] = [await namedPlayer(site, "Ada"), await namedPlayer(site, "Bo")];
    const adaToMove = (await begin(ada, bo, { listed: true })).match;
    const boToMove = (await begin(bo, ada)).match;
    const open = (await invite(bo, { listed: true })).match;
    const byLink = (await invite(ada)).match;
    for (const viewer of [ada, site.client()]) {
      assert.deepEqual(await matchesOn(viewer, "/lobby"), [open, adaToMove]);
    }
    for (const path of ["/", "/saves"]) {
      assert.deepEqual(await matchesOn(ada, path), [adaToMove, boToMove, byLink]);
      assert.deepEqual(await matchesOn(bo, path), [boToMove, adaToMove, open]);
    }
  },
);

arcadeTest(
  "a player's page has their public matches, and a chart from the second",
  async (site) => {
    const [ada, bo] = [await namedPlayer(site, "Ada"), await namedPlayer(site, "Bo")];
    const [stranger, path] = [site.client(), `/players/${ada.id}`];
    const rated = await beat(ada, bo, RATED);
    assert.match(await stranger.get(path), /1662\?.*Won \+162/s);
    assert.doesNotMatch(await stranger.get(path), /class="chart"/);

    await beat(ada, bo);
    const listed = await beat(ada, bo, { listed: true });
    const both = await beat(bo, ada, { ...RATED, listed: true });
    assert.deepEqual(await matchesOn(stranger, path), [both.match, listed.match, rated.match]);
    assert.match(await stranger.get(path), /aria-label="2 ratings from/);

    await setBanned(site.arcade, ada.id, true);
    assert.doesNotMatch(await ada.get(path), /Gomoku rating|Recent matches/);
  },
);

arcadeTest("the leaderboard leads to the ratings, where you find yourself", async (site) => {
  const ada = await namedPlayer(site, "Ada");
  assert.match(await ada.get("/leaderboard?game=gomoku"), /href="\/ratings\?game=gomoku"/);
  assert.match(await ada.get("/ratings"), /First place is free/);
  for (let rating = 1600; rating < 1625; rating++) await settledAt(site, rating);
  await settledAt(site, 1500, ada.id);
  assert.match(await ada.get("/ratings?utm_source=chat"), /Find me: #26/);
  assert.match(await ada.get(`/ratings?around=${ada.id}`), /id="you"/);
});
