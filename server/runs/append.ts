import { dailyIsOpen, isoTime } from "@/core/calendar.ts";
import type { Input, Outcome } from "@/core/mode.ts";
import { outcomeOf, sameNumbers } from "@/core/run.ts";
import { type Append, type RunAdvance, writeAppend, writeAppendWithOthers } from "@/db/appends.ts";
import { packAppend, readInputs } from "@/db/logs.ts";
import { lockPlayer } from "@/db/players.ts";
import * as runs from "@/db/runs.ts";
import { countStoredBytes } from "@/db/stored_bytes.ts";
import type { RunRow } from "@/db/tables.ts";
import type { OwnedToken } from "@/db/tokens.ts";
import type { Player } from "@/schemas/players.ts";
import type { AppendRequest, SaveQuery, SaveReceipt, Verdict } from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import { readBoard, readRank } from "../boards/boards.ts";
import { enterRun } from "../boards/ranking.ts";
import { finishTry, isLateTry } from "../contests/tries.ts";
import { findMode } from "../games.ts";
import type { Caller } from "../limits/fair_share.ts";
import { requireKnownToken } from "../players/tokens.ts";
import { toPlayer, whoOf } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { rankedDayOf } from "./audience.ts";
import { raceResult } from "./races.ts";
import { practiceDayOf } from "./saves.ts";
import { appendBytes } from "./storage.ts";
import { finishedProgress, storedProgress, withCurrentState } from "./stored_state.ts";
import { verifyInputs } from "./verify.ts";

export interface Sender extends Caller {
  /** It may have been signed out since it was read. */
  token: OwnedToken;
}

/** A verified append that has not been written yet. */
interface Extension {
  run: RunRow;
  /** The run as it will be. */
  after: RunAdvance;
  /** Absent if the log holds all the inputs already. */
  append?: Append;
  outcome: Outcome | null;
  ranked: boolean;
}

// Inputs are verified outside any transaction, so that no lock is held while the game is played.
// If another request wins the race meanwhile, the write changes nothing and this one starts over.

export async function saveRun(
  arcade: Arcade,
  sender: Sender,
  request: AppendRequest,
  { include }: SaveQuery = {},
): Promise<SaveReceipt> {
  const { run, after, append, outcome } = await extend(arcade, sender, request);
  if (outcome) {
    throw new Refusal("run_finished", "These inputs end the run: send them to /api/leaderboard.");
  }
  const stored = !append || await writeAppendWithOthers(arcade.db, append) ||
    await arcade.batchedWrite((trx) => writeAppend(trx, append));
  if (!stored) return saveRun(arcade, sender, request, { include });
  const { inputCount, score, savedAt } = after;
  const { id, game, mode } = run;
  const receipt = { run: id, game, mode, inputCount, score, savedAt: isoTime(savedAt) };
  return include ? { ...receipt, state: JSON.parse(after.state) } : receipt;
}

export async function finishRun(
  arcade: Arcade,
  sender: Sender,
  request: AppendRequest,
): Promise<Verdict> {
  const player = toPlayer(sender.playerId, sender.token);
  const { run, after, append, outcome, ranked } = await extend(arcade, sender, request);
  if (!outcome || request.from + request.inputs.length < after.inputCount) {
    throw new Refusal("run_unfinished", "These inputs do not end the run: send them to /api/save.");
  }
  if (!append) return resultOf(arcade, player, run, outcome);

  const rankedDay = ranked ? rankedDayOf(run, after.savedAt) : null;
  const finished = { ...run, ...after, rankedDay };
  // Finishes come in crowds too, as when a contest ends.
  const stored = await arcade.batchedWrite(async (trx) => {
    const entrant = await lockPlayer(trx, player.id);
    if (!entrant || !await writeAppend(trx, append)) return false;
    await runs.endRun(trx, run.id, { outcome, rankedDay });
    await countStoredBytes(trx, player.id, "+", [run.id]);
    await finishTry(trx, finished, ranked);
    if (rankedDay && !entrant.banned) await enterRun(trx, entrant, { ...finished, rankedDay });
    return true;
  }).finally(() => arcade.boardAnswers.clear());
  return stored ? resultOf(arcade, player, finished, outcome) : finishRun(arcade, sender, request);
}

async function extend(arcade: Arcade, sender: Sender, request: AppendRequest): Promise<Extension> {
  const stored = await runs.findRunByToken(arcade.db, request.run, sender.token.hash);
  if (!stored) {
    await requireKnownToken(arcade.db, sender.token.hash);
    throw noSuchRun(request.run);
  }
  const { id, inputCount: from } = stored;
  const inputs = await unseenInputs(arcade, stored, request);
  if (stored.outcome && inputs.length > 0) {
    throw new Refusal("illegal_input", `Input ${from} is refused: the run has already ended.`);
  }
  const run = stored.outcome ? stored : await withCurrentState(arcade, stored);
  if (inputs.length === 0) return { run, after: run, outcome: run.outcome, ranked: false };

  const { rules } = findMode(run.game, run.mode);
  const now = arcade.now();
  const progress = await arcade.processor.run(sender, verifyInputs(rules, run, inputs, now));
  const outcome = outcomeOf(rules, progress);
  const reached = storedProgress(rules, progress, from + inputs.length, now);
  const after = outcome ? finishedProgress(reached) : reached;
  const append = { id, from, after, ...await packAppend(arcade.db, id, from, inputs, !!outcome) };
  await arcade.limits?.spend("storedBytes", sender.address, appendBytes(append, run.state));
  return { run, after, append, outcome, ranked: rules.ranked?.(progress.state) ?? false };
}

/** Skips the inputs that the log already holds, provided that they are the same. */
async function unseenInputs(
  arcade: Arcade,
  run: RunRow,
  { from, inputs }: AppendRequest,
): Promise<Input[]> {
  if (from > run.inputCount) {
    throw new Refusal(
      "conflict",
      `The log holds ${run.inputCount} inputs, so none can go at ${from}.`,
    );
  }
  const overlap = Math.min(inputs.length, run.inputCount - from);
  const held = overlap > 0 ? await readInputs(arcade.db, run.id, from, from + overlap) : [];
  // It was deleted between the two reads.
  if (held.length < overlap) throw noSuchRun(run.id);
  const differing = held.findIndex((input, index) => !sameNumbers(input, inputs[index]));
  if (differing === -1) return inputs.slice(overlap);
  throw new Refusal(
    "conflict",
    `Input ${from + differing} differs from the stored one: another tab or device went on.`,
  );
}

async function resultOf(
  arcade: Arcade,
  player: Player,
  run: RunRow,
  outcome: Outcome,
): Promise<Verdict> {
  const { id, game, mode, score, day, rankedDay, savedAt } = run;
  const query = { game, mode, date: day ?? undefined, who: whoOf(player) };
  const board = findMode(game, mode).ranked ? await readBoard(arcade, query) : null;
  const rank = board && rankedDay ? await readRank(arcade, board, player.id) : null;
  const late =
    (day !== null && !run.rivalId && !practiceDayOf(run) && !dailyIsOpen(day, savedAt)) ||
    await isLateTry(arcade.db, run);
  return {
    run: id,
    outcome,
    score,
    rank,
    late,
    rival: await raceResult(arcade, run),
    top: board?.entries ?? [],
    player,
  };
}

function noSuchRun(id: string): Refusal {
  return new Refusal("not_found", `You have no run "${id}".`);
}
