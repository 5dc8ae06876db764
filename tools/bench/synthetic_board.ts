import { DatabaseSync } from "node:sqlite";
import { transaction } from "@/db/database.ts";
import { sortKeyOf } from "@/db/entries.ts";
import { adjustCounts } from "@/db/score_counts.ts";
import type { EntryRow } from "@/db/tables.ts";
import type { Arcade } from "@/server/arcade.ts";
import { boardKey, resolveBoard } from "@/server/boards/boards.ts";

export const SYNTHETIC_NAME = "Patient Heron";

const FIRST_FINISH = Date.UTC(2026, 0, 1);

/** A made-up default board. Each entry follows from its place, from 0, so answers can be checked. */
export class SyntheticBoard {
  readonly board: string;

  constructor(private readonly arcade: Arcade, readonly size: number, readonly scores: number) {
    this.board = boardKey(resolveBoard(arcade, {}));
  }

  entryAt(place: number): EntryRow {
    const [score, finishedAt] = [this.#scoreAt(place), FIRST_FINISH + place];
    // Scattered like real ids, so that neighbours on the board are not neighbours on the disk.
    const id = (Math.imul(place, 0x9e3779b1) >>> 0).toString(16).padStart(20, "0");
    const sortKey = sortKeyOf(score, finishedAt, id);
    return { board: this.board, sortKey, playerId: id, runId: id, score, finishedAt };
  }

  entries(): EntryRow[] {
    return Array.from({ length: this.size }, (_, place) => this.entryAt(place));
  }

  rankAt(place: number): number {
    return Math.ceil((this.scores - this.#scoreAt(place)) * this.size / this.scores) + 1;
  }

  /** Writes the rows directly: finishing a million runs would take far longer than the benchmark. */
  async seed(): Promise<void> {
    const entries = this.entries();
    const database = new DatabaseSync(this.arcade.settings.databaseUrl);
    database.exec("pragma cache_size = -500000; pragma foreign_keys = off; begin");
    const addPlayer = database.prepare(
      "insert into players (id, name, createdAt, banned) values (?, ?, ?, 0)",
    );
    const addEntry = database.prepare("insert into entries values (?, ?, ?, ?, ?, ?, ?)");
    for (const { board, sortKey, playerId, runId, score, finishedAt } of entries) {
      addPlayer.run(playerId, SYNTHETIC_NAME, finishedAt);
      addEntry.run(board, sortKey, playerId, runId, score, finishedAt, SYNTHETIC_NAME);
    }
    database.exec("commit; pragma wal_checkpoint(truncate)");
    database.close();
    await transaction(this.arcade.db, (trx) => adjustCounts(trx, [], entries));
  }

  #scoreAt(place: number): number {
    return this.scores - Math.floor(place * this.scores / this.size);
  }
}
