import assert from "node:assert/strict";
import type { Mode } from "@/core/mode.ts";
import { TABLES } from "@/db/copy.ts";
import { listPlaces } from "@/db/entries.ts";
import { findPlayer } from "@/db/players.ts";
import type { Db } from "@/db/tables.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import type { AppendRequest } from "@/schemas/runs.ts";
import { findMode } from "@/server/games.ts";
import { verifyAllMatches, verifyAllRuns } from "@/server/moderation/moderation.ts";
import { scratchFolder } from "../cli/program.ts";
import type { TestArcade } from "../support/arcade.ts";
import { playWithBot } from "../support/bot_runs.ts";
import type { Client } from "../support/client.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";

export const HOUR_MS = 3_600_000;
export const BOARD = "/api/leaderboard?game=snake&mode=fast&limit=100";

/** A whole run that has been started and played, but not sent. */
export interface Recording {
  run: string;
  saves: AppendRequest[];
  finish: AppendRequest;
}

/** Starts a run of Snake an hour ago, so that any instance takes its inputs at once. */
export async function record(player: Client, saveCount = 3): Promise<Recording> {
  player.site.wait(-HOUR_MS);
  const { run, state } = await player.start("snake", "fast");
  player.site.wait(HOUR_MS);
  const rules = findMode("snake", "fast").rules as Mode<SnakeState>;
  const { inputs } = playWithBot(
    rules,
    { state: state as SnakeState, steps: 0, playMs: 0 },
    foodChaser(),
  );
  const piece = (from: number, to?: number) => ({ run, from, inputs: inputs.slice(from, to) });
  const saves = Array.from({ length: saveCount }, (_, from) => piece(from, from + 1));
  return { run, saves, finish: piece(saveCount) };
}

/** Every log leads to what is stored, and every board's counts match its entries. */
export async function assertWhole({ arcade }: TestArcade): Promise<void> {
  const verdicts = [
    ...await Array.fromAsync(verifyAllRuns(arcade)),
    ...await Array.fromAsync(verifyAllMatches(arcade)),
  ];
  assert.deepEqual(verdicts.filter(({ fault }) => fault), []);
  const entries = await arcade.db.selectFrom("entries").selectAll().execute();
  for (const { board, playerId, score, name } of entries) {
    assert.equal(name, (await findPlayer(arcade.db, playerId))?.name);
    const rivals = entries.filter((entry) => entry.board === board);
    assert.deepEqual({ ...(await listPlaces(arcade.db, playerId, [board]))[0] }, {
      board,
      score,
      above: rivals.filter((rival) => rival.score > score).length,
      tied: rivals.filter((rival) => rival.score === score).length,
      total: rivals.length,
    });
  }
}

/** One driver gives a Buffer, whose JSON is not that of other bytes. */
function bytesAsHex(this: Record<string, unknown>, key: string, value: unknown) {
  return this[key] instanceof Uint8Array ? this[key].toHex() : value;
}

/** Every row of every table, in an order that no database decides. */
export async function contentsOf(db: Db): Promise<Record<string, string[]>> {
  const contents: Record<string, string[]> = {};
  for (const table of TABLES) {
    const rows = await db.selectFrom(table).selectAll().execute();
    contents[table] = rows.map((row) => JSON.stringify(row, bytesAsHex)).sort();
  }
  return contents;
}

/** A test that gets the URL of a database without tables, once for each kind. */
export function databaseTest(name: string, test: (url: string) => Promise<void>): void {
  Deno.test(`${name} (SQLite)`, async () => {
    await using folder = await scratchFolder();
    await test(`${folder.path}/arcade.db`);
  });
  postgresTest(`${name} (PostgreSQL)`, async () => test(await newPostgresDatabase({ bare: true })));
}
