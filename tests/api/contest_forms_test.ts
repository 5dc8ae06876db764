import assert from "node:assert/strict";
import { newToken } from "@/server/secrets.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { CookieJar } from "../support/cookie_jar.ts";

const FORM = { title: "Cup", when: "break", "snake/slow": "on", tries: "3", names: "chosen" };

async function makeContest(site: TestArcade, fields: object = {}) {
  const organiser = new CookieJar();
  const { location } = await organiser.submit(site, "/contests", {
    ...FORM,
    nonce: newToken(),
    ...fields,
  });
  const path = location ?? "";
  const read = async () => JSON.parse((await organiser.send(site, "GET", `/api${path}`)).text);
  const act = (action: string, more: object = {}, to = path) =>
    organiser.submit(site, to, { action, ...more });
  const join = async (name: string, jar = new CookieJar()) => ({
    jar,
    ...await jar.submit(site, `/join/${(await read()).code}`, { name, nonce: newToken() }),
  });
  return { path, read, act, join };
}

arcadeTest("A stranger who presses twice makes one contest, and joins one once", async (site) => {
  const twice = async (path: string, fields: object) => {
    const form = { ...fields, nonce: newToken() };
    const jars = [new CookieJar(), new CookieJar()];
    const [first, second] = await Promise.all(jars.map((jar) => jar.submit(site, path, form)));
    assert.deepEqual([first.status, first.location], [303, second.location]);
    return JSON.parse((await jars[1].send(site, "GET", `/api${second.location}`)).text);
  };
  const { code } = await twice("/contests", FORM);
  assert.equal((await new CookieJar().send(site, "GET", `/join/${code}`)).status, 200);
  assert.equal((await twice(`/join/${code}`, { name: "Ada" })).memberCount, 1);
});

arcadeTest(
  "A refused form says why in a player's words, and keeps what was typed",
  async (site) => {
    const { "snake/slow": _, ...noGames } = FORM;
    const cases: [object, string][] = [
      [noGames, "Tick from 1 to 8 games."],
      [{ ...FORM, when: "own" }, "Pick a day and a time for the end."],
      [{ ...FORM, when: "own", endsAt: "2001-01-01T10:00" }, "That end has passed already."],
      [{ ...FORM, title: "Cup".repeat(30) }, "The title must have at most 60 characters."],
    ];
    for (const [fields, reason] of cases) {
      const jar = new CookieJar();
      const { status, text } = await jar.submit(site, "/contests", {
        ...fields,
        nonce: newToken(),
      });
      assert.deepEqual([status, text.match(/role="alert">([^<]*)/)?.[1]], [400, reason]);
      assert.match(text, /name="title" value="Cup/);
    }
    const { status, text } = await new CookieJar().send(site, "GET", "/join/111222333");
    assert.equal(status, 404);
    assert.match(text, /No contest has that code.*value="111 222 333"/);
  },
);

arcadeTest("A preset waits for Start now, which a second press does not restart", async (site) => {
  const { read, act } = await makeContest(site);
  site.wait(86_400_000);
  assert.equal((await read()).status, "upcoming");
  await act("start");
  const { status, startsAt, endsAt } = await read();
  assert.equal(status, "open");
  assert.equal(Math.round((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000), 10);
  site.wait(60_000);
  await act("start");
  assert.equal((await act("move-end", { endsAt: "2001-01-01T10:00" })).status, 400);
  assert.equal((await read()).endsAt, endsAt);
});

arcadeTest("The organiser's plain forms do what they say, and only for them", async (site) => {
  const { path, read, act, join } = await makeContest(site);
  const { jar: ada } = await join("Ada");
  const adaPath = `${path}/members/${await ada.playerId(site)}`;
  assert.equal((await ada.submit(site, path, { action: "start" })).status, 403);
  await ada.submit(site, adaPath, { action: "rename", name: "Mine" });
  assert.equal((await new CookieJar().send(site, "GET", adaPath)).status, 404);
  assert.equal((await read()).members[0].player.name, "Ada");

  await act("start");
  const { contest, code } = await read();
  await ada.send(
    site,
    "POST",
    "/api/runs",
    JSON.stringify({ game: "snake", mode: "slow", contest }),
  );
  assert.equal((await read()).members[0].rounds[0].triesLeft, 2);
  for (const _press of [1, 2]) {
    assert.equal((await act("give-back", { round: "0", triesLeft: "2" }, adaPath)).status, 303);
  }
  await act("rename", { name: "Ada L." }, adaPath);
  await act("retitle", { title: "Final" });
  await act("change-code");
  const changed = await read();
  const [{ player, rounds }] = changed.members;
  assert.deepEqual([changed.title, player.name, rounds[0].triesLeft], ["Final", "Ada L.", 3]);
  assert.notEqual(changed.code, code);

  assert.match((await join("fuck")).text, /role="alert">A name [^"<]+<.*value="fuck"/);
  await act("lock");
  assert.match((await join("Bo")).text, /The door is locked/);
  await act("unlock");
  await act("remove", {}, adaPath);
  assert.match((await join("Ada", ada)).text, /has removed you/);
  for (const _press of [1, 2]) assert.equal((await act("delete")).location, "/contests");
  assert.equal((await read()).status, 404);
});
