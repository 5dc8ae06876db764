import { setTimeout as delay } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import pLimit from "p-limit";
import type { BoardQuery, Ranking } from "@/schemas/boards.ts";
import type { Arcade } from "../arcade.ts";
import { type Board, readBoard } from "../boards/boards.ts";

const COLUMNS = [
  { key: "rank" },
  { key: "player.id", header: "playerId" },
  { key: "player.name", header: "name" },
  { key: "score" },
  { key: "run" },
  { key: "replayUrl" },
  { key: "finishedAt" },
];

const BOT_COLUMNS = [...COLUMNS, { key: "player.bot", header: "bot" }];

const ROWS_PER_CHUNK = 250;
const PAUSE_MS = 5;

/** All downloads share one turn, with a pause before each, so together they leave room for play. */
const inTurn = pLimit(1);

/** The byte-order mark makes Excel read UTF-8, and no cell is taken for a formula. */
export const SPREADSHEET = {
  header: true,
  bom: true,
  escape_formulas: true,
  record_delimiter: "windows",
  cast: { boolean: String },
} as const;

export function toCsv({ entries, who }: Ranking, { first } = { first: true }): string {
  const columns = who === "bots" ? BOT_COLUMNS : COLUMNS;
  return stringify(entries, { ...SPREADSHEET, columns, header: first, bom: first });
}

export function csvHeaders({ game, mode, period, who }: Board): Record<string, string> {
  return csvFileHeaders(`${game}-${mode}-${period}${who === "bots" ? "-bots" : ""}`);
}

export function csvFileHeaders(name: string): Record<string, string> {
  return {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${name}.csv"`,
  };
}

/** Reads a chunk only when the last has been taken, and holds no transaction in between. */
export async function* wholeBoardCsv(arcade: Arcade, board: Board): AsyncGenerator<string> {
  const query: BoardQuery = { ...board, date: board.date ?? undefined, limit: ROWS_PER_CHUNK };
  do {
    const page: Ranking = await inTurn(async () => {
      await delay(PAUSE_MS);
      return readBoard(arcade, query);
    });
    yield toCsv(page, { first: !query.cursor });
    query.cursor = page.next ?? undefined;
  } while (query.cursor);
}
