import { type Kysely, sql } from "kysely";
import { writeAppend } from "@/db/appends.ts";
import { openDatabase, transaction } from "@/db/database.ts";
import { isSqlite } from "@/db/dialect.ts";
import { packAppend } from "@/db/logs.ts";
import { endRun } from "@/db/runs.ts";
import type { Db, RunRow } from "@/db/tables.ts";
import { finishedProgress } from "@/server/runs/stored_state.ts";
import { newId } from "@/server/secrets.ts";
import { scratchFolder } from "@/tests/cli/program.ts";
import { PLAYERS } from "@/tests/support/players.ts";
import { postgresToMeasure } from "./database.ts";
import { type Figure, NUMBER } from "./figure.ts";
import { recordWithMouse } from "./mouse.ts";
import { type Autosave, blankRun, type RecordedRun, recordRun } from "./recorded_run.ts";

/** Of each mode, in as many runs as that makes: enough that half-filled last pages hardly count. */
const AUTOSAVES = 10_000;
/** Their rows lie mixed, as on a server, so the gaps that they leave count too. */
const PLAYING_AT_ONCE = 20;

/** How one release stores runs. */
interface Layout {
  upTo?: string;
  start(db: Db, run: RunRow): Promise<unknown>;
  save(db: Db, id: string, autosave: Autosave, ends: boolean): Promise<unknown>;
  end: typeof endRun;
}

const FIRST_RELEASE: Layout = {
  upTo: "001_initial",
  start(db, run): Promise<unknown> {
    const { rivalId: _1, rivalPlayerId: _2, contestId: _3, stateVersion: _4, ...row } = run;
    return db.insertInto("runs").values(row as RunRow).execute();
  },
  async save(db, id, { from, inputs, after: { stateVersion: _, ...after } }): Promise<void> {
    await db.updateTable("runs").set(after).where("id", "=", id).execute();
    await sql`insert into "inputs" values (${id}, ${from}, ${JSON.stringify(inputs)})`.execute(db);
  },
  async end(db, id, ending): Promise<void> {
    await db.updateTable("runs").set({ ...ending, slot: null }).where("id", "=", id).execute();
  },
};

const TODAY: Layout = {
  start: (db, run) => db.insertInto("runs").values(run).execute(),
  async save(db, id, { from, inputs, after }, ends): Promise<void> {
    const growth = await packAppend(db, id, from, inputs, ends);
    await writeAppend(db, { id, from, ...growth, after: ends ? finishedProgress(after) : after });
  },
  end: endRun,
};

/** What a finished run adds to the database, with its indexes, against release 0.1.0's layout. */
export async function* storage(): AsyncIterable<Figure> {
  const bots = Object.entries(PLAYERS).map(([id, player]) => {
    const bot = player();
    return { name: id, recorded: recordRun(id, () => bot) };
  });
  for (const { name, recorded } of [...bots, ...recordWithMouse()]) {
    const [old, now] = [
      await bytesPerRun(FIRST_RELEASE, recorded),
      await bytesPerRun(TODAY, recorded),
    ];
    const sizes = `${NUMBER.format(now / 1000)} : ${NUMBER.format(old / 1000)} kB`;
    yield { name: `${name} (${sizes})`, value: now / old, unit: "×", goal: { atMost: 0.25 } };
  }
}

async function bytesPerRun(layout: Layout, recorded: RecordedRun): Promise<number> {
  await using folder = await scratchFolder();
  const url = await (await postgresToMeasure())?.newDatabase({ bare: true });
  await using db = await openDatabase(url ?? `${folder.path}/arcade.db`, {
    upTo: layout.upTo,
    patient: true,
  });
  const players = Array.from({ length: PLAYING_AT_ONCE }, newId);
  await db.insertInto("players")
    .values(players.map((id) => ({ id, name: "Calm Ibex", createdAt: 0, banned: 0 }))).execute();
  const before = await bytesInUse(db);

  const { autosaves, outcome } = recorded;
  const blank = blankRun(recorded.id, "");
  const ids: string[] = [];
  const runsEach = Math.ceil(AUTOSAVES / autosaves.length / PLAYING_AT_ONCE);
  const savesEach = runsEach * autosaves.length;
  for (let turn = 0; turn < savesEach + autosaves.length; turn++) {
    await transaction(db, async (trx) => {
      for (const [seat, playerId] of players.entries()) {
        const made = turn - Math.floor(seat * autosaves.length / PLAYING_AT_ONCE);
        if (made < 0 || made >= savesEach) continue;
        const index = made % autosaves.length;
        if (index === 0) {
          await layout.start(trx, { ...blank, id: ids[seat] = newId(), playerId, key: newId() });
        }
        const ends = index === autosaves.length - 1;
        await layout.save(trx, ids[seat], autosaves[index], ends);
        if (ends) await layout.end(trx, ids[seat], { outcome, rankedDay: "2027-01-01" });
      }
    });
  }
  return (await bytesInUse(db) - before) / (runsEach * PLAYING_AT_ONCE);
}

/** PostgreSQL reuses the room of dead rows only over time, so it is measured without them. */
async function bytesInUse<Tables>(db: Kysely<Tables>): Promise<number> {
  if (!isSqlite(db)) await sql`vacuum full`.execute(db);
  const query = isSqlite(db)
    ? sql<{ bytes: number }>`select (page_count - freelist_count) * page_size as bytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`
    : sql<{ bytes: number }>`select sum(pg_total_relation_size(relid)) as bytes
        from pg_stat_user_tables`;
  return (await query.execute(db)).rows[0].bytes;
}
