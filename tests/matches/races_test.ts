import assert from "node:assert/strict";
import * as fc from "fast-check";
import { transaction } from "@/db/database.ts";
import { advanceMatchWithOthers } from "@/db/match_advances.ts";
import { findMatch } from "@/db/matches.ts";
import type { Match } from "@/schemas/matches.ts";
import { hashSecret } from "@/server/secrets.ts";
import { assertWhole } from "../db/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { nthPoint, RATED, TestMatch } from "../support/matches.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";

const seat = fc.constantFrom(0 as const, 1 as const);
const request = fc.oneof(
  { arbitrary: fc.record({ seat, variant: fc.nat(1), behind: fc.nat(1) }), weight: 5 },
  {
    arbitrary: fc.record({ seat, action: fc.constantFrom("draw", "decline", "takeback") }),
    weight: 3,
  },
  fc.record({ seat, action: fc.constantFrom("resign", "claim", "abort", "here") }),
);
/** Requests that race, once the two instances' clocks have moved on by not quite the same time. */
const round = fc.record({
  waitMs: fc.constantFrom(0, 0, 0, 30_000, 59_990),
  skewMs: fc.constantFrom(0, 50, 5000),
  requests: fc.array(request, { minLength: 2, maxLength: 5 }),
});

arcadeTest(
  "racing moves, offers and clocks leave one log, one result and one rating",
  async (site) => {
    await using twin = await site.rival();
    const rounds = fc.array(round, { minLength: 2, maxLength: 6 });
    const property = fc.asyncProperty(fc.boolean(), rounds, async (rated, rounds) => {
      const match = await TestMatch.start(site, { ...RATED, rated }, twin);
      const seen: Match[] = [await match.play(5)];
      for (const { waitMs, skewMs, requests } of rounds) {
        const count = seen.toSorted((a, b) => b.version - a.version)[0].inputCount;
        site.wait(waitMs);
        twin.wait(waitMs + skewMs);
        const answers = await Promise.all(
          requests.map((one) =>
            "action" in one ? match.act(one.seat, one.action) : match.move(
              one.seat,
              Math.max(0, count - one.behind),
              nthPoint(2 * count + one.variant),
            )
          ),
        );
        site.wait(skewMs);
        for (const { status, body } of answers) {
          assert.ok(status < 500, JSON.stringify(body));
          if (status === 200) {
            seen.push(body);
          }
        }
      }
      for (const one of [site, twin]) one.wait(600_000);
      const ends = await Promise.all(match.players.map((player) => player.get(match.path)));
      const [end] = ends;
      assert.ok(end.status === "finished" || end.status === "aborted");

      const all = [...seen, ...ends].sort((a, b) => a.version - b.version);
      for (const [index, later] of all.slice(1).entries()) {
        const earlier = all[index];
        if (earlier.result) assert.deepEqual(later.result, earlier.result);
        if (earlier.version === later.version) assert.deepEqual(later.state, earlier.state);
        if (earlier.takebacks !== later.takebacks) continue;
        assert.deepEqual(later.inputs.slice(0, earlier.inputCount), earlier.inputs);
      }
      for (const { player, rating, ratingChange } of end.seats) {
        const stored = await site.arcade.db.selectFrom("ratings").select(["rating", "games"])
          .where("playerId", "=", player.id).execute();
        const expected = rated && end.result ? [[rating + ratingChange, 1]] : [];
        assert.deepEqual(stored.map((row) => [row.rating, row.games]), expected);
      }
    });
    await fc.assert(property, { seed: 15, numRuns: 40 });
    await assertWhole(site);
  },
  { RATE_LIMIT: "off" },
);

postgresTest("moves that share a statement win or lose each for itself", async () => {
  await using site = await TestArcade.open({ DATABASE_URL: await newPostgresDatabase() });
  const { db } = site.arcade;
  const started = await Promise.all(Array.from({ length: 5 }, () => TestMatch.start(site)));
  const [plain, contested, locked, stale, signedOut] = started.map(({ id }) => id);
  const { version, name0, ...row } = await findMatch(db, plain) ?? assert.fail();
  const advances = [
    { id: plain, tokenHash: hashSecret(`${started[0].players[0].token}`) },
    { id: contested },
    { id: contested },
    { id: locked },
    { id: stale, version },
    { id: signedOut, tokenHash: "gone" },
  ].map((own, at) => ({ ...row, version: version + 1, tokenHash: null, state: `${at}`, ...own }));

  const names = await transaction(db, async (trx) => {
    await trx.updateTable("matches").set({ listed: 0 }).where("id", "=", locked).execute();
    return Promise.all(advances.map((advance) => advanceMatchWithOthers(db, advance)));
  });
  const winner = names[1] ? 1 : 2;
  assert.deepEqual(names.map(Boolean), [true, winner === 1, winner === 2, false, false, false]);
  assert.equal(names[0]?.name0, name0);
  const rows = await Promise.all(started.map(({ id }) => findMatch(db, id)));
  const untouched = Array(3).fill(row.state);
  assert.deepEqual(rows.map((row) => row?.state), ["0", `${winner}`, ...untouched]);
});
