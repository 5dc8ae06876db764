import assert from "node:assert/strict";
import * as fc from "fast-check";
import { standingsOf } from "@/server/contests/standings.ts";
import { arcadeTest } from "../support/arcade.ts";
import { CLASSIC, MINUTE, TestContest } from "../support/contests.ts";

const POINTS = (rank: number) => [100, 90, 82, 76, 72, 70][rank - 1] ?? Math.max(1, 76 - rank);

Deno.test("places give 100, 90, 82, 76, 72, 70, then one fewer each, and at least 1", () => {
  const players = Array.from({ length: 80 }, (_, index) => ({ id: `${index}`, name: "" }));
  const records = players.map(({ id }) => ({
    playerId: id,
    round: 0,
    spent: 1,
    score: 79 - +id,
    runId: id,
  }));
  const points = standingsOf(players, records, 1).map(({ points }) => points);
  assert.deepEqual(points.slice(0, 8), [100, 90, 82, 76, 72, 70, 69, 68]);
  assert.deepEqual(points.slice(73), [2, 1, 1, 1, 1, 1, 1]);
});

const ROUNDS = [CLASSIC, { game: "snake", mode: "fast" }];
const TRIES = 2;
const PEOPLE = 4;

/** A stored state a step short of an end with this score, and that step. */
const ENDINGS = [
  (score: number) => ({
    changes: {
      level: 2,
      score,
      boss: { x: 1088, y: 430, health: 1, age: 0, attacks: 0, cooldown: 50 },
      shells: [{ x: 1090, y: 500 }],
    },
    inputs: [[1, 500, 0]],
  }),
  (score: number) => ({ changes: { score, food: [] }, inputs: [[5, 0]] }),
];

const step = fc.record({
  kind: fc.constantFrom(
    ...["join", "start", "start", "play", "play", "play", "play", "play", "finish", "finish"],
    ...["abandon", "removeRun", "removeMember", "giveBack", "moveEnd", "wait"],
  ),
  who: fc.nat(PEOPLE - 1),
  round: fc.nat(ROUNDS.length - 1),
  amount: fc.nat(3),
});

interface Try {
  run: string;
  who: number;
  round: number;
  state: object;
  open: boolean;
  givenBack?: boolean;
  removed?: boolean;
  score?: number;
  at?: number;
}

/** The rules, as plainly as they can be put. */
function plainStandings(members: number[], tries: Try[], endsAt: number) {
  const best = (who: number, round: number) =>
    Math.max(
      0,
      ...tries.filter((one) =>
        one.who === who && one.round === round && !one.removed &&
        (one.at ?? Infinity) <= endsAt + 10 * MINUTE
      ).map(({ score }) => score ?? 0),
    );
  const rows = members.map((who) => {
    const rounds = ROUNDS.map((_, round) => {
      const score = best(who, round);
      const rank = 1 + members.filter((other) => best(other, round) > score).length;
      return score ? { score, rank, points: POINTS(rank) } : null;
    });
    return { who, rounds, points: rounds.reduce((sum, result) => sum + (result?.points ?? 0), 0) };
  }).filter(({ points }) => points > 0);
  return rows.map((row) => ({
    ...row,
    rank: 1 + rows.filter(({ points }) => points > row.points).length,
  }))
    .sort((a, b) => a.rank - b.rank);
}

arcadeTest(
  "after any joins, tries, removals and deadlines, the standings are the rules'",
  async (site) => {
    let now = Date.now();
    site.arcade.now = () => now;
    let places = 0;
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 30, maxLength: 45 }),
      async (steps) => {
        let endsAt = now + 20 * MINUTE;
        const contest = await TestContest.create(site, {
          rounds: ROUNDS,
          tries: TRIES,
          endsAt: new Date(endsAt),
        });
        const { organiser, path, code } = contest;
        const clients = Array.from({ length: PEOPLE }, () => site.client());
        const [ids, removed, tries]: [string[], number[], Try[]] = [[], [], []];
        let members: number[] = [];

        const opening = [0, 1, 2].map((who) => ({ kind: "join", who, round: 0, amount: 0 }));
        for (const { kind, who, round, amount } of [...opening, ...steps]) {
          now += 1000;
          const [client, isIn] = [clients[who], members.includes(who)];
          const own = () => tries.filter((one) => one.who === who && one.round === round);
          const spent = own().filter(({ givenBack }) => !givenBack);
          const underWay = () => own().find(({ open }) => open);

          if (kind === "join") {
            const { status, body } = await client.call("POST", "/api/contests/join", { code });
            assert.equal(status === 200, isIn || (!removed.includes(who) && now < endsAt));
            if (status === 200 && !isIn) {
              [client.token, ids[who]] = [body.token, body.you.player.id];
              members.push(who);
            }
          }
          if (kind === "start" || kind === "play") {
            const { status, body } = await contest.askToStart(client, ROUNDS[round]);
            const may = underWay()
              ? now <= endsAt + 10 * MINUTE
              : now < endsAt && spent.length < TRIES;
            assert.equal(status === 201, isIn && may);
            if (status === 201 && !underWay()) {
              tries.push({
                run: body.run,
                who,
                round,
                state: body.state,
                open: true,
              });
            }
          }
          const current = underWay();
          if (current && (kind === "finish" || kind === "play")) {
            const { run, state } = current;
            const { changes, inputs } = ENDINGS[round](50 + amount);
            await site.arcade.db.updateTable("runs").set({
              state: JSON.stringify({ ...state, ...changes }),
            })
              .where("id", "=", run).execute();
            const { score, late } = await client.ok("POST", "/api/leaderboard", {
              run,
              from: 0,
              inputs,
            });
            assert.equal(late, now > endsAt + 10 * MINUTE);
            Object.assign(current, { open: false, score, at: now });
          }
          if (current && kind === "abandon") {
            await client.ok("DELETE", `/api/save?run=${current.run}`);
            current.open = false;
          }
          const finished = own().findLast(({ score }) => score);
          if (finished && kind === "removeRun") {
            await organiser.ok("DELETE", `${path}/runs/${finished.run}`);
            finished.removed = true;
          }
          if (isIn && kind === "removeMember" && amount < 2) {
            await organiser.ok("DELETE", `${path}/members/${ids[who]}`);
            members = members.filter((member) => member !== who);
            removed.push(who);
          }
          if (isIn && kind === "giveBack" && spent.length > 0) {
            await organiser.ok("POST", `${path}/members/${ids[who]}/tries`, { round });
            spent[0].givenBack = true;
          }
          if (kind === "moveEnd") {
            const asked = now + [-5, 1, 8, 30][amount] * MINUTE;
            await contest.change({ endsAt: new Date(asked) });
            endsAt = asked > now ? asked : Math.min(endsAt, now);
          }
          if (kind === "wait") now += 4 * amount * MINUTE;

          const standings = (await contest.read()).standings.map((
            { player, rounds, points, rank },
          ) => ({
            who: ids.indexOf(player.id),
            rounds: rounds.map((result) =>
              result && { score: result.score, rank: result.rank, points: result.points }
            ),
            points,
            rank,
          }));
          assert.deepEqual(standings, plainStandings(members, tries, endsAt));
          places += standings.length;
        }
      },
    );
    await fc.assert(property, { seed: 16, numRuns: 12, endOnFailure: true });
    assert.ok(places > 400, `Only ${places} places were compared.`);
  },
  { RATE_LIMIT: "off" },
);
