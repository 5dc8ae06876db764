import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { BoardPage } from "@/schemas/boards.ts";
import { setBanned, setHidden } from "@/server/moderation/moderation.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { winWith } from "../support/scores.ts";

interface Finish {
  run: string;
  player: string;
  score: number;
  day: number;
  hidden: boolean;
}

const DAY_MS = 86_400_000;
/** A Friday, so that some sequences cross into another week. */
const FIRST_DAY = Date.parse("2027-01-01T12:00Z");

// Scores that tie, and that lie on both sides of the count tree's bucket edges.
const score = fc.oneof(
  fc.constantFrom(0, 15, 16, 255, 256, 4095, 4096, 2 ** 31 - 1),
  fc.integer({ min: 14, max: 18 }),
  fc.nat(2 ** 31 - 1),
);
const action = fc.record({
  kind: fc.constantFrom("win", "win", "win", "win", "hide", "ban", "delete", "sleep"),
  who: fc.nat(7),
  score,
  undo: fc.boolean(),
});

arcadeTest(
  "after any finishes, hides, bans and deletions, every page equals a plain sort",
  async (site) => {
    const property = fc.asyncProperty(
      fc.array(action, { minLength: 15, maxLength: 50 }),
      fc.integer({ min: 1, max: 5 }),
      async (actions, limit) => {
        site.setTime(new Date(FIRST_DAY).toISOString());
        const seats: ({ client: Client; id: string } | undefined)[] = [];
        const banned = new Set<string>();
        let finishes: Finish[] = [];
        let day = 0;
        const remove = async (who: number) => {
          await seats[who]?.client.ok("DELETE", "/api/player");
          finishes = finishes.filter(({ player }) => player !== seats[who]?.id);
          seats[who] = undefined;
        };

        for (const { kind, who, score, undo } of actions) {
          const seat = seats[who];
          const finish = finishes[score % finishes.length];
          if (kind === "win") {
            const client = seat?.client ?? site.client();
            const { run, player: { id } } = await winWith(client, score);
            seats[who] = { client, id };
            finishes.push({ run, player: id, score, day, hidden: false });
          } else if (kind === "hide" && finish) {
            await setHidden(site.arcade, finish.run, finish.hidden = !finish.hidden);
          } else if (kind === "ban" && seat) {
            await setBanned(site.arcade, seat.id, !undo);
            banned[undo ? "delete" : "add"](seat.id);
          } else if (kind === "delete") {
            await remove(who);
          } else if (kind === "sleep") {
            site.wait(DAY_MS);
            day += 1;
          }
        }

        const shown = finishes.filter(({ hidden, player }) => !hidden && !banned.has(player));
        const week = (day: number) => Math.floor((day + 4) / 7);
        await assertBoard(site, "period=all", shown, limit);
        for (let past = 0; past <= day; past++) {
          const date = new Date(FIRST_DAY + past * DAY_MS).toISOString().slice(0, 10);
          const sameWeek = shown.filter(({ day }) => week(day) === week(past));
          await assertBoard(site, `period=week&date=${date}`, sameWeek, limit);
          await assertBoard(
            site,
            `period=day&date=${date}`,
            shown.filter(({ day }) => day === past),
            limit,
          );
        }
        for (const who of seats.keys()) await remove(who);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 25 });
  },
  { RATE_LIMIT: "off" },
);

async function assertBoard(site: TestArcade, query: string, finishes: Finish[], limit: number) {
  const sorted = finishes.toSorted((a, b) => b.score - a.score)
    .filter((finish, index, all) =>
      all.findIndex(({ player }) => player === finish.player) === index
    );
  const expected = sorted.map(({ run, score }) => [
    1 + sorted.filter((other) => other.score > score).length,
    run,
  ]);
  const read = async (more: string) => {
    const page: BoardPage = await site.client().get(
      `/api/leaderboard?${query}&limit=${limit}&${more}`,
    );
    assert.equal(page.total, sorted.length);
    return { rows: page.entries.map(({ rank, run }) => [rank, run]), next: page.next };
  };

  for (let start = 0, cursor: string | null = ""; cursor !== null; start += limit) {
    const { rows, next } = await read(`cursor=${cursor}`);
    assert.deepEqual(rows, expected.slice(start, start + limit));
    assert.equal(next === null, start + limit >= expected.length);
    cursor = next;
  }
  for (const [index, { player }] of sorted.entries()) {
    const start = Math.max(0, Math.min(index - Math.floor(limit / 2), sorted.length - limit));
    assert.deepEqual((await read(`around=${player}`)).rows, expected.slice(start, start + limit));
  }
}
