import assert from "node:assert/strict";
import * as fc from "fast-check";
import manifest from "@/fresh.gen.ts";
import { GAMES } from "@/game/catalog.ts";
import { OFFERS } from "@/schemas/matches.ts";
import { fieldsOf } from "@/schemas/openapi.ts";
import { OPERATIONS } from "@/schemas/operations.ts";
import { arcadeTest } from "../support/arcade.ts";
import { TestContest } from "../support/contests.ts";
import { invite } from "../support/matches.ts";
import { winWith } from "../support/scores.ts";

const PATHS = Object.keys(manifest.routes).filter((file) => !file.includes("/_"))
  .map((file) => file.replace(/^\.\/routes|(\/index)?\.tsx?$/g, "") || "/");

const AWKWARD = [
  "\0",
  "%",
  "%ff",
  "__proto__",
  "constructor",
  "'",
  "\ud800",
  "0",
  "-1",
  "1e99",
  " ",
];
const WORDS = ["day", "week", "csv", "rename", "code", "1000-01-01", "9999-12-31", "0".repeat(40)];

arcadeTest("no request to any route gets a 5xx", async (site) => {
  const player = site.client();
  const { run: finished, player: { id } } = await winWith(player, 60);
  const ids = [id, finished];
  for (const game of GAMES) {
    ids.push(game.id, ...game.modes.map((mode) => mode.id));
    for (const mode of game.modes.slice(0, 3)) ids.push((await player.start(game.id, mode.id)).run);
  }
  for (const game of GAMES) {
    for (const { id: mode } of game.versus ?? []) {
      const terms = { game: game.id, mode, clock: { days: 1 }, seat: 0 };
      const [open, begun] = [await invite(player, terms), await invite(player, terms)];
      await site.client().ok("POST", `/api/matches/${begun.match}/join`);
      ids.push(mode, open.match, begun.match);
    }
  }
  const contest = await TestContest.create(site, {}, player);
  await contest.join("Ann", player);
  const tried = await contest.score(await contest.join("Bob"), 60);
  ids.push(contest.id, contest.code, contest.key, tried.run, tried.player.id);
  site.wait(3_600_000);

  const text = fc.oneof(
    { arbitrary: fc.constantFrom(...ids), weight: 4 },
    fc.constantFrom(...AWKWARD, ...WORDS),
    fc.string({ unit: "binary" }),
  );
  const number = fc.oneof(
    { arbitrary: fc.integer({ min: -1, max: 3 }), weight: 5 },
    fc.maxSafeInteger(),
  );
  const moment = fc.oneof(
    text,
    fc.constant("now"),
    fc.nat(4e6).map((ms) => new Date(site.arcade.now() + ms).toISOString()),
    fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
  );
  const round = fc.constantFrom(
    ...GAMES.flatMap(({ id, modes }) => modes.map((mode) => ({ game: id, mode: mode.id }))),
  );
  const likely: Record<string, fc.Arbitrary<unknown>> = {
    from: number,
    limit: number,
    slot: number,
    seat: number,
    takebacks: number,
    rated: fc.boolean(),
    listed: fc.boolean(),
    me: fc.boolean(),
    locked: fc.boolean(),
    madeUpNames: fc.boolean(),
    tries: number,
    triesLeft: number,
    round: number,
    rounds: fc.array(round, { maxLength: 2 }),
    startsAt: moment,
    endsAt: moment,
    clock: fc.oneof(
      fc.record({ seconds: fc.nat(20), increment: number }),
      fc.record({ days: number }),
    ),
    action: fc.oneof(text, fc.constantFrom(...OFFERS, "decline", "claim", "here", "say")),
    input: fc.array(number, { maxLength: 5 }),
    inputs: fc.array(fc.array(number, { maxLength: 5 }), { maxLength: 3 }),
    options: fc.dictionary(text, fc.oneof(text, number), { maxKeys: 1 }),
  };
  const field = (name: string) =>
    fc.oneof({ arbitrary: likely[name] ?? text, weight: 9 }, fc.jsonValue());

  for (const path of PATHS) {
    const shapes = OPERATIONS.filter((operation) =>
      operation.path.endsWith(path.replace(/\[(\w+)\]/g, "{$1}"))
    )
      .map(({ query, body }) => fieldsOf(body ?? query));
    const pageFields = ["action", "name", "code", "run", "mode"].map((name) => ({
      name,
      required: false,
    }));
    const fields = fc.oneof(
      ...[...shapes, pageFields].map((shape) =>
        fc.record(Object.fromEntries(shape.map(({ name }) => [name, field(name)])), {
          requiredKeys: shape.filter(({ required }) => required).map(({ name }) => name),
        })
      ),
    );
    const request = fc.record({
      method: fc.constantFrom(
        "GET",
        "GET",
        "POST",
        "POST",
        "POST",
        "PATCH",
        "DELETE",
        "HEAD",
        "PUT",
      ),
      parameter: text,
      fields,
      cookie: fc.oneof({ arbitrary: fc.constant(player.token), weight: 9 }, fc.string()),
    });
    const property = fc.asyncProperty(request, async ({ method, parameter, fields, cookie }) => {
      // Deleting the player would leave nothing but 401s for the routes that follow.
      fc.pre(method !== "DELETE" || path !== "/api/player");
      fc.pre(method !== "DELETE" || parameter !== contest.id);
      const query = new URLSearchParams(
        Object.entries(fields).map(([k, v]) => [k, JSON.stringify(v).replaceAll('"', "")]),
      );
      // Only the last parameter is drawn, so that a contest's inner paths are reached.
      const inner = path.replace(/\[id\](?=.*\[)/, contest.id);
      const url = `${inner.replace(/\[\w+\]/, () => parameter.replace(/[/\\?#]/g, ""))}?${query}`;
      const form = path.startsWith("/api/") ? JSON.stringify(fields) : `${query}`;
      const body = ["GET", "HEAD"].includes(method) ? undefined : form;
      const response = await site.fetch(url, {
        method,
        body,
        headers: { cookie: `arcade_token=${cookie}` },
      });
      const isStream = response.headers.get("content-type") === "text/event-stream";
      if (isStream) await response.body?.cancel();
      else assert.ok(response.status < 500, await response.text());
    });
    await fc.assert(property, { seed: 5, numRuns: 250 });
  }
}, { RATE_LIMIT: "off" });
