// A log is stored in blocks of a fixed number of inputs. An append adds a piece after the last
// block, and the one that fills a block, or ends the run, joins the pieces into it. So no save
// packs more than a block beyond its own inputs. Pieces have a table of their own because they are
// soon deleted, which would leave gaps between the blocks.

import { sql } from "kysely";
import { type Inputs, packInputs, unpackInputs } from "./packed_inputs.ts";
import { prepared } from "./prepared.ts";
import type { Db, LogRow } from "./tables.ts";

export type PackedInputs = Omit<LogRow, "runId">;

/** What an append adds to a log. Blocks take the place of all the pieces before them. */
export interface LogGrowth {
  logBlocks: PackedInputs[];
  logPieces: PackedInputs[];
}

export const LOG_TABLES = ["logBlocks", "logPieces"] as const;

/** A change needs a migration. */
export const BLOCK_INPUTS = 1000;

function blockStart(position: number): number {
  return position - position % BLOCK_INPUTS;
}

/** What to store so that a log of `from` inputs goes on with `inputs`. */
export async function packAppend(
  db: Db,
  runId: string,
  from: number,
  inputs: Inputs,
  ends: boolean,
): Promise<LogGrowth> {
  const start = blockStart(from);
  if (!ends && blockStart(from + inputs.length) === start) {
    return { logBlocks: [], logPieces: [{ position: from, packed: packInputs(inputs) }] };
  }
  const held = start < from ? await readInputs(db, runId, start, from) : [];
  return packFromBlock(start, [...held, ...inputs], ends);
}

/** Of inputs that begin where a block does. */
export function packFromBlock(start: number, inputs: Inputs, ends: boolean): LogGrowth {
  const growth: LogGrowth = { logBlocks: [], logPieces: [] };
  for (let at = 0; at < inputs.length; at += BLOCK_INPUTS) {
    const part = inputs.slice(at, at + BLOCK_INPUTS);
    growth[ends || part.length === BLOCK_INPUTS ? "logBlocks" : "logPieces"]
      .push({ position: start + at, packed: packInputs(part) });
  }
  return growth;
}

const selectLog = prepared((db, args: { runId: string; from: number; to: number }) =>
  LOG_TABLES.map((table) =>
    db.selectFrom(table).select(["position", "packed"]).where("runId", "=", args.runId)
      .where("position", ">=", args.from).where("position", "<", args.to)
  ).reduce((blocks, pieces) => blocks.unionAll(pieces)).orderBy("position")
);

/**
 * The log's entries from position `from` up to, but not including, `to`. A `firstBlock` that holds
 * them all spares the read.
 */
export async function readInputs(
  db: Db,
  runId: string,
  from: number,
  to: number,
  firstBlock?: Uint8Array | null,
): Promise<number[][]> {
  if (firstBlock && to <= BLOCK_INPUTS) return unpackInputs(firstBlock).slice(from, to);
  const start = blockStart(from);
  const rows = await selectLog(db, { runId, from: start, to });
  return rows.flatMap(({ packed }) => unpackInputs(packed)).slice(from - start, to - start);
}

/** Of the row of `runs` at hand. For most runs it is the whole log. */
export const FIRST_BLOCK = sql<Uint8Array | null>`(
  select "packed" from "logBlocks" where "runId" = "runs"."id" and "position" = 0)`;

/** The log as JSON text, a block at a time. Throws if the run is deleted meanwhile. */
export async function* readLogJson(
  db: Db,
  runId: string,
  inputCount: number,
  firstBlock?: Uint8Array | null,
): AsyncGenerator<string> {
  yield "[";
  for (let from = 0; from < inputCount; from += BLOCK_INPUTS) {
    const to = Math.min(from + BLOCK_INPUTS, inputCount);
    const inputs = await readInputs(db, runId, from, to, firstBlock);
    if (!inputs.length) throw new Error(`Run ${runId} was deleted while its log was being read.`);
    yield (from > 0 ? "," : "") + JSON.stringify(inputs).slice(1, -1);
  }
  yield "]";
}
