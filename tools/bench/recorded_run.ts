import type { Bot } from "@/core/bot.ts";
import type { Mode, Outcome } from "@/core/mode.ts";
import { MAX_PLAY_MS, outcomeOf, type Progress, startRun } from "@/core/run.ts";
import type { RunAdvance } from "@/db/appends.ts";
import type { RunRow } from "@/db/tables.ts";
import { findMode, resolveOptions } from "@/server/games.ts";
import { storedProgress } from "@/server/runs/stored_state.ts";
import { newId } from "@/server/secrets.ts";
import { numberedSeed, playWithBot } from "@/tests/support/bot_runs.ts";

export const AUTOSAVE_MS = 3000;

/** One autosave of a bot's run, and the run after it. */
export interface Autosave {
  from: number;
  inputs: number[][];
  after: RunAdvance;
}

/** A bot's run, cut into the autosaves that a browser would send. */
export interface RecordedRun {
  /** As `game/mode`. */
  id: string;
  autosaves: Autosave[];
  outcome: Outcome | null;
}

type Opening = Pick<RunRow, "game" | "mode" | "seed" | "options"> & {
  rules: Mode;
  progress: Progress;
};

function open(id: string): Opening {
  const [game, mode] = id.split("/");
  const listing = findMode(game, mode);
  const [{ rules }, seed, options] = [listing, numberedSeed(1), resolveOptions(listing)];
  const progress = startRun(rules, seed, options);
  return { game, mode, seed, options: JSON.stringify(options), rules, progress };
}

/** Plays mode `id` to its end, or for `lengthMs`. `botAt` picks the bot for each autosave. */
export function recordRun(
  id: string,
  botAt: (playMs: number) => Bot<never>,
  lengthMs = Infinity,
): RecordedRun {
  const { rules, progress } = open(id);
  const autosaves: Autosave[] = [];
  for (let from = 0; progress.playMs < lengthMs && !outcomeOf(rules, progress);) {
    const began = { ...progress };
    const isDue = ({ playMs, steps }: Progress): boolean =>
      rules.stepMs ? playMs >= began.playMs + AUTOSAVE_MS : steps > began.steps;
    const { inputs } = playWithBot(rules, progress, botAt(began.playMs) as Bot<unknown>, isDue);
    const after = storedProgress(rules, progress, from + inputs.length, Date.now());
    autosaves.push({ from, inputs, after });
    from = after.inputCount;
  }
  return { id, autosaves, outcome: outcomeOf(rules, progress) };
}

/** An empty run to which `recordRun`'s inputs can be sent. It began long ago, so none is too fast. */
export function blankRun(id: string, playerId: string): RunRow {
  const { rules, progress, ...opening } = open(id);
  const startedAt = Date.now() - MAX_PLAY_MS;
  return {
    ...opening,
    ...storedProgress(rules, progress, 0, startedAt),
    id: newId(),
    playerId,
    day: null,
    rivalId: null,
    rivalPlayerId: null,
    contestId: null,
    key: null,
    slot: 1,
    startedAt,
    outcome: null,
    rankedDay: null,
    hidden: 0,
  };
}
