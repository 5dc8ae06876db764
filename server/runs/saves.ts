import { dailyIsOpen, dayOf, isoTime, practiceDays } from "@/core/calendar.ts";
import type { Mode, Options } from "@/core/mode.ts";
import { startRun } from "@/core/run.ts";
import { settleDailySeed } from "@/db/daily_seeds.ts";
import * as runs from "@/db/runs.ts";
import type { Db, RunRow } from "@/db/tables.ts";
import { SLOTS_PER_GAME } from "@/schemas/common.ts";
import type {
  AbandonQuery,
  ListedSave,
  LoadQuery,
  OwnRun,
  Save,
  SaveSummary,
  StartRequest,
} from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import { planTry, spendTry, type TryPlan } from "../contests/tries.ts";
import { findGame, findMode, resolveOptions } from "../games.ts";
import { changePlayer } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { newId } from "../secrets.ts";
import { raceField, type RunField } from "./races.ts";
import { refuseIfFull } from "./storage.ts";
import { storedProgress, withCurrentState } from "./stored_state.ts";

/** A `StartRequest` that is known to name a real mode, options, rival and contest. */
export type RunPlan = StartRequest & {
  rules: Mode;
  options: Options;
  daily: boolean;
  race?: RunField;
  attempt?: TryPlan;
};

/** `playerId` is undefined for a caller who is not a player yet. */
export async function planRun(
  arcade: Arcade,
  request: StartRequest,
  playerId: string | undefined,
): Promise<RunPlan> {
  const { replace, replaceAt, rival, contest, practice } = request;
  if (replaceAt !== undefined && replace === undefined) {
    throw new Refusal("invalid_request", '"replaceAt" needs "replace".');
  }
  if ([rival, contest, practice].filter(Boolean).length > 1) {
    throw new Refusal("invalid_request", 'Give only one of "rival", "contest" and "practice".');
  }
  const mode = findMode(request.game, request.mode);
  const { rules, daily = false } = mode;
  if (practice) checkPractice(practice, daily, arcade.now());
  const race = rival ? await raceField(arcade, rival, request, playerId) : undefined;
  if (contest) {
    const attempt = await planTry(arcade.db, contest, request, playerId);
    return { ...request, rules, daily: false, options: attempt.options, attempt };
  }
  const options = race ? JSON.parse(race.options) : resolveOptions(mode, request.options);
  return { ...request, rules, daily, options, race };
}

function checkPractice(day: string, daily: boolean, now: number): void {
  if (!daily) throw new Refusal("invalid_request", '"practice" is only for a daily mode.');
  const { first, last } = practiceDays(now);
  if (day >= first && day <= last) return;
  throw new Refusal("invalid_request", `The days to practise are ${first} to ${last}.`);
}

/** A run that began on its own day, or that races another, is no practice. */
export function practiceDayOf(run: Pick<RunRow, "day" | "rivalId" | "startedAt">): string | null {
  return run.day && !run.rivalId && !dailyIsOpen(run.day, run.startedAt) ? run.day : null;
}

export async function beginRun(arcade: Arcade, playerId: string, plan: RunPlan): Promise<Save> {
  const { game, mode, rules, options, key = null, attempt, replace } = plan;
  const begun = await changePlayer(arcade, playerId, async (trx) => {
    const earlier = key === null ? undefined : await runs.findRunByKey(trx, playerId, key);
    if (earlier && (earlier.game !== game || earlier.mode !== mode)) {
      throw new Refusal(
        "conflict",
        `That key belongs to a run of ${earlier.game}/${earlier.mode}.`,
      );
    }
    if (earlier && earlier.contestId !== (attempt?.contestId ?? null)) {
      throw new Refusal("conflict", 'That key belongs to a run with a different "contest".');
    }
    if (earlier) return earlier;
    const [id, now] = [newId(), arcade.now()];
    // Any refusal after this undoes it, so full slots cost no try.
    const underWay = attempt && await spendTry(trx, attempt, { playerId, runId: id, replace }, now);
    if (underWay) return underWay;
    await refuseIfFull(trx, playerId);

    const field = plan.race ?? await newField(arcade, trx, plan, now);
    const run: RunRow = {
      ...storedProgress(rules, startRun(rules, field.seed, options), 0, now),
      id,
      playerId,
      game,
      mode,
      ...field,
      contestId: attempt?.contestId ?? null,
      key,
      slot: await claimSlot(trx, playerId, plan),
      startedAt: now,
      outcome: null,
      rankedDay: null,
      hidden: 0,
    };
    await runs.insertRun(trx, run);
    return run;
  });
  return toSave(arcade, begun);
}

async function newField(arcade: Arcade, trx: Db, plan: RunPlan, now: number): Promise<RunField> {
  const { game, mode, daily, options } = plan;
  // A day's seed is drawn when it is first asked for, so nobody can know it beforehand.
  const day = daily ? plan.practice ?? dayOf(now) : null;
  const drawn = plan.attempt?.seed ?? arcade.newSeed();
  const seed = day ? await settleDailySeed(trx, { game, mode, day, seed: drawn }) : drawn;
  return { seed, options: JSON.stringify(options), day, rivalId: null, rivalPlayerId: null };
}

async function claimSlot(trx: Db, playerId: string, plan: RunPlan): Promise<number> {
  const { game, replace, replaceAt } = plan;
  const saves = (await runs.listSaves(trx, playerId)).filter((save) => save.game === game);
  const replaced = saves.find((save) => save.id === replace);
  if (replaced?.slot) {
    if (!await runs.deleteSave(trx, playerId, replaced.id, replaceAt)) throw saveMovedOn();
    return replaced.slot;
  }
  for (let slot = 1; slot <= SLOTS_PER_GAME; slot++) {
    if (!saves.some((save) => save.slot === slot)) return slot;
  }
  throw new Refusal(
    "slots_full",
    `All ${SLOTS_PER_GAME} slots for ${game} are taken. Delete a save, or name one in "replace".`,
  );
}

export async function listSaves(arcade: Arcade, playerId: string): Promise<ListedSave[]> {
  const saves = await runs.listSaves(arcade.db, playerId);
  return saves.map((run) => ({ ...toSummary(run, arcade.now()), key: run.key }));
}

export async function readOwnRun(arcade: Arcade, playerId: string, id: string): Promise<OwnRun> {
  const run = await runs.findRun(arcade.db, id);
  if (run?.playerId !== playerId) throw new Refusal("not_found", `You have no run "${id}".`);
  return { ...await toSave(arcade, run), outcome: run.outcome };
}

export async function loadSave(arcade: Arcade, playerId: string, query: LoadQuery): Promise<Save> {
  const { game, mode, slot } = query;
  if (mode === undefined) findGame(game);
  else findMode(game, mode);
  const newest = (await runs.listSaves(arcade.db, playerId)).find((save) =>
    save.game === game && save.mode === (mode ?? save.mode) && save.slot === (slot ?? save.slot)
  );
  const run = newest && await runs.findRun(arcade.db, newest.id);
  if (!run?.slot) throw new Refusal("no_save", `You have no such save of ${game}.`);
  return toSave(arcade, run);
}

export async function abandonRun(
  arcade: Arcade,
  playerId: string,
  { run, at }: AbandonQuery,
): Promise<void> {
  if (await runs.deleteSave(arcade.db, playerId, run, at)) return;
  if ((await runs.listSaves(arcade.db, playerId)).some(({ id }) => id === run)) throw saveMovedOn();
  throw new Refusal("not_found", `You have no unfinished run "${run}".`);
}

function saveMovedOn(): Refusal {
  return new Refusal("conflict", "That save has been played further meanwhile, so it was kept.");
}

export function toSummary(run: runs.RunHeader, now: number): SaveSummary {
  const practice = practiceDayOf(run);
  const day = run.rivalId || practice ? null : run.day;
  return {
    run: run.id,
    game: run.game,
    mode: run.mode,
    options: JSON.parse(run.options),
    slot: run.slot,
    seed: run.seed,
    day,
    rival: run.rivalId,
    contest: run.contestId,
    practice,
    expired: day !== null && run.outcome === null && !dailyIsOpen(day, now),
    inputCount: run.inputCount,
    steps: run.steps,
    playMs: run.playMs,
    score: run.score,
    summary: run.summary,
    savedAt: isoTime(run.savedAt),
  };
}

async function toSave(arcade: Arcade, run: RunRow): Promise<Save> {
  const { state, stateVersion } = await withCurrentState(arcade, run);
  return { ...toSummary(run, arcade.now()), state: JSON.parse(state), stateVersion };
}
