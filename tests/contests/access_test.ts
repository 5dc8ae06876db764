import assert from "node:assert/strict";
import { CONTEST_OPERATIONS } from "@/schemas/contest_operations.ts";
import { arcadeTest } from "../support/arcade.ts";
import { CLASSIC, TestContest } from "../support/contests.ts";

const CALLERS = ["stranger", "other player", "removed member", "screen key", "member", "organiser"];

const READ = [404, 404, 404, 200, 200, 200];
const ORGANISER_READ = [404, 404, 404, 404, 404, 200];
const change = (status: number) => [401, 404, 404, 401, 403, status];

/** In the order tried: the request, its body, and the status that each of `CALLERS` gets. */
const TABLE: [string, object | null, number[]][] = [
  ["GET /api/contests", null, [401, 200, 200, 401, 200, 200]],
  ["GET /api/contests/{id}", null, READ],
  ["GET /api/contests/{id}?format=csv", null, READ],
  ["GET /api/events?contest={id}", null, READ],
  ["GET /api/contests/join?code={code}", null, [200, 200, 200, 200, 200, 200]],
  ["GET /api/replays/{winner}", null, ORGANISER_READ],
  ["POST /api/runs", { ...CLASSIC, contest: "{id}" }, [404, 404, 404, 404, 201, 403]],
  ["PATCH /api/contests/{id}/members/{player}", { name: "Di" }, change(200)],
  ["POST /api/contests/{id}/members/{player}/tries", { round: 0 }, change(200)],
  ["PATCH /api/contests/{id}", { endsAt: "now" }, change(200)],
  ["DELETE /api/save?run={try}", null, [401, 404, 404, 401, 204, 404]],
  ["GET /api/replays/{winner}", null, READ],
  ["GET /api/replays/{run}", null, [404, 404, 404, 404, 200, 200]],
  ["POST /api/contests/join", { code: "{code}" }, [409, 409, 403, 409, 200, 409]],
  ["POST /api/contests/{id}/code", null, change(200)],
  ["DELETE /api/contests/{id}/runs/{run}", null, change(204)],
  ["GET /api/replays/{run}", null, ORGANISER_READ],
  ["DELETE /api/contests/{id}/members/{player}", null, change(204)],
  ["GET /api/replays/{winner}", null, ORGANISER_READ],
  ["POST /api/contests/{id}/repeat", {}, change(201)],
  ["DELETE /api/contests/{id}", null, change(204)],
  ["GET /api/contests/{id}", null, [404, 404, 404, 404, 404, 404]],
  ["POST /api/contests", { title: "Cup", rounds: [CLASSIC], endsAt: "{end}" }, [
    201,
    201,
    201,
    201,
    201,
    201,
  ]],
];

Deno.test("the table has every contest request", () => {
  const tried = TABLE.map(([request]) => request.split("?")[0]);
  const missing = CONTEST_OPERATIONS.filter(({ method, path }) =>
    !tried.includes(`${method} ${path}`)
  );
  assert.deepEqual(missing, []);
});

arcadeTest("each kind of caller may do just what is theirs to do", async (site) => {
  const contest = await TestContest.create(site, { tries: 3 });
  const [member, removed, rival] = [
    await contest.join(),
    await contest.join(),
    await contest.join(),
  ];
  await contest.organiser.ok("DELETE", `${contest.path}/members/${removed.id}`);
  // A key and a role in another contest count for nothing here.
  const another = await TestContest.create(site);
  const known: Record<string, string> = {
    id: contest.id,
    code: contest.code,
    end: (await contest.read()).endsAt,
    player: rival.id,
    run: (await contest.score(rival, 55)).run,
    winner: (await contest.score(rival, 60)).run,
    try: (await contest.start(member)).run,
  };
  const fill = (text: string) => text.replace(/{(\w+)}/g, (_, name) => known[name]);
  const tokens = [null, another.organiser, removed, null, member, contest.organiser].map((client) =>
    client?.token
  );

  for (const [request, body, expected] of TABLE) {
    const [method, path] = fill(request).split(" ");
    const statuses = [];
    for (const [index, caller] of CALLERS.entries()) {
      const url = new URL(path, "http://arcade.test");
      const key = { "screen key": contest.key, "other player": another.key }[caller];
      if (key && !/join|save/.test(path)) url.searchParams.set("key", key);
      const response = await site.fetch(url.href, {
        method,
        headers: tokens[index] ? { authorization: `Bearer ${tokens[index]}` } : {},
        body: body && fill(JSON.stringify(body)),
      });
      statuses.push(response.status);
      if (path.includes("events") && response.ok) {
        await response.body?.cancel();
        continue;
      }
      const text = await response.text();
      if (caller !== "organiser") assert.ok(!text.includes(contest.key), `${request} as ${caller}`);
      if (caller === "organiser" || caller === "screen key") continue;
      assert.ok(!text.includes(contest.code), `${request} as ${caller}`);
    }
    assert.deepEqual([request, statuses], [request, expected]);
  }
});
