import type { RunResult, SaveReceipt } from "@/schemas/runs.ts";
import type { Api, ApiError } from "../api.ts";
import type { RunCopy } from "./run_copy.ts";

// Two requests of this size fit in the 64 kB that a browser keeps alive after its tab closes.
const MAX_BYTES = 29_000;
const MAX_PLAY_MS = 60_000;

export interface Upload {
  /** The length of the log up to the end of what was sent. */
  upTo: number;
  answer: SaveReceipt | RunResult | ApiError;
}

/** Sends the oldest unsent pieces that fit one request. With none, it asks how long the log is. */
export async function uploadNext(
  api: Api,
  { run, unsent, inputCount, ended }: RunCopy,
): Promise<Upload> {
  let bytes = 0;
  let playMs = 0;
  const pieces = [];
  for (const piece of unsent) {
    bytes += JSON.stringify(piece.inputs).length;
    playMs += piece.playMs;
    if (pieces.length > 0 && (bytes > MAX_BYTES || playMs > MAX_PLAY_MS)) break;
    pieces.push(piece);
  }
  const from = pieces[0]?.from ?? inputCount;
  const inputs = pieces.flatMap((piece) => piece.inputs);
  const upTo = from + inputs.length;
  const send = ended && upTo === inputCount ? "POST /api/leaderboard" : "POST /api/save";
  return { upTo, answer: await api(send, { body: { run, from, inputs: inputs as number[][] } }) };
}
