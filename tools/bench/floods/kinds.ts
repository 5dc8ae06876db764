import assert from "node:assert/strict";
import { sql } from "kysely";
import { MAX_PLAY_MS, MIN_STEP_MS } from "@/core/run.ts";
import { appendInputs } from "@/db/appends.ts";
import { transaction } from "@/db/database.ts";
import { insertRun } from "@/db/runs.ts";
import type { Db } from "@/db/tables.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import { PLACE_AND_UNDO } from "@/tests/support/friend_games.ts";
import type { Figure } from "../figure.ts";
import { blankRun, recordRun } from "../recorded_run.ts";
import { addPlayer, type Runner, seedRunners } from "../recording.ts";
import { ARCADE } from "./class.ts";
import type { Flooder } from "./flooder.ts";

/** Seeds what a flood needs, and returns how to send it. That may have figures of its own. */
export type Flood = (db: Db) => Promise<(flooder: Flooder) => Promise<Figure[]>>;

/** Enough that no player's own limits hold the flood back. */
const PLAYERS = 60;

const MARATHON_TICKS = MAX_PLAY_MS / MIN_STEP_MS;

export const FLOODS: Record<string, Flood> = {
  async "300 at once of five minutes, too fast"(db) {
    const runners = await seedRunners(db, PLAYERS, [], ARCADE);
    await db.updateTable("runs").set({ startedAt: Date.now() })
      .where("id", "in", runners.map(({ run }) => run)).execute();
    return finishes(runners, 300, [fiveMinutes()]);
  },

  async "300 at once of five minutes, or of one held input"(db) {
    const held = [[30_000, 500, 1, 200]];
    return finishes(await seedRunners(db, PLAYERS, [], ARCADE), 300, [fiveMinutes(), held]);
  },

  async "590 at once of 250 kB"(db) {
    return finishes(await seedRunners(db, PLAYERS), 590, [Array(25_000).fill([1, 300, 0])]);
  },

  async "1,000 unfinished bodies"(db) {
    const runners = await seedRunners(db, PLAYERS);
    const bytes = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
    const kinds = [
      ["POST /api/save", "content-length: 250001", bytes(" ".repeat(250_000))],
      ["POST /api/sign-in", "content-length: 16001", bytes(" ".repeat(16_000))],
      ["POST /api/sign-in", "transfer-encoding: chunked", bytes("1\r\n \r\n")],
    ] as const;
    return (flooder) => {
      for (let index = 0; index < 1000; index++) {
        const player = `authorization: Bearer ${runners[index % PLAYERS].token}`;
        const [request, length, body] = kinds[index % kinds.length];
        flooder.stall(request, [player, length], body);
      }
      return Promise.resolve([]);
    };
  },

  async "100 stalled readers of a two-hour replay"(db) {
    const run = await seedFinishedRun(db, (await addPlayer(db)).id, MARATHON_TICKS);
    return (flooder) => {
      for (let index = 0; index < 100; index++) {
        const encoding = ["br", "gzip", "identity"][index % 3];
        flooder.stall(`GET /api/replays/${run}`, [`accept-encoding: ${encoding}`]);
      }
      return Promise.resolve([]);
    };
  },

  async "Two-player games of 10,000 inputs"(db) {
    const runners = await seedRunners(db, PLAYERS);
    const start = JSON.stringify({ game: "gomoku", mode: "local" });
    return async (flooder) => {
      await flooder.inWaves(PLAYERS, async (index) => {
        const { token } = runners[index];
        const started = await flooder.send("POST", "/api/runs", token, start);
        if (!started) return;
        const body = JSON.stringify({
          run: JSON.parse(started).run,
          from: 0,
          inputs: PLACE_AND_UNDO,
        });
        await flooder.send("POST", "/api/leaderboard", token, body);
      });
      const { bytes } = await db.selectFrom("logBlocks").innerJoin("runs", "runs.id", "runId")
        .select(sql<number>`sum(octet_length("packed"))`.as("bytes"))
        .where("game", "=", "gomoku").executeTakeFirstOrThrow();
      return [{ name: "play stored", value: bytes / 1e6, unit: "MB", goal: { atMost: 10 } }];
    };
  },

  async "deleting a player of 1,000 runs and 60 MB"(db) {
    const { id, token } = await addPlayer(db);
    for (let run = 0; run < 1000; run++) await seedFinishedRun(db, id, run ? 3000 : MARATHON_TICKS);
    return async (flooder) => {
      assert.equal(await flooder.send("DELETE", "/api/player", token), "");
      return [];
    };
  },

  "200 health checks at once": () =>
    Promise.resolve(async (flooder) => {
      await flooder.inWaves(200, () => flooder.send("GET", "/api/health", ""));
      return [];
    }),
};

/** Sends each of `logs` in turn as a run's end. Most are none, so the same runs serve again. */
function finishes(
  runners: Runner[],
  count: number,
  logs: number[][][],
): Awaited<ReturnType<Flood>> {
  const bodies = runners.map(({ run }, index) =>
    new TextEncoder().encode(JSON.stringify({ run, from: 0, inputs: logs[index % logs.length] }))
  );
  return async (flooder) => {
    await flooder.inWaves(count, (index) => {
      const runner = index % runners.length;
      return flooder.send("POST", "/api/leaderboard", runners[runner].token, bodies[runner]);
    });
    return [];
  };
}

function fiveMinutes(): number[][] {
  const bot = pilot(SKILLS.expert);
  const { autosaves, outcome } = recordRun(ARCADE, () => bot, 300_000);
  assert.equal(outcome, null, "The bot did not last five minutes.");
  return autosaves.flatMap(({ inputs }) => inputs);
}

/** Its log has the size and look of a restless mouse's, but was never played. */
function seedFinishedRun(db: Db, playerId: string, ticks: number): Promise<string> {
  const run = { ...blankRun(ARCADE, playerId), slot: null, outcome: "lost" as const };
  const place = (): number => Math.floor(Math.random() * 1000);
  const inputs = Array.from({ length: ticks }, () => [1, place(), 1, place()]);
  return transaction(db, async (trx) => {
    await insertRun(trx, run);
    await appendInputs(trx, run.id, 0, inputs, { ...run, inputCount: ticks });
    return run.id;
  });
}
