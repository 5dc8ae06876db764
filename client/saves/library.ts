import type { Mode } from "@/game/mode.ts";
import { drawSeed } from "@/game/random.ts";
import { startRun } from "@/game/run.ts";
import type { SaveSummary, StartRequest } from "@/schemas/runs.ts";
import { api, ApiError } from "../api.ts";
import { copyOf, listCopies, type RunCopy } from "./copies.ts";
import { Journal } from "./journal.ts";

/** Which save to open. Whatever is left out matches any. */
export interface Wanted {
  game: string;
  mode?: string;
  slot?: number;
  run?: string;
}

/** Read in the browser, since the page that is kept for offline use is the same for every query. */
export function wantedIn(search: string): Omit<Wanted, "game"> {
  const query = new URLSearchParams(search);
  const [mode, slot, run] = ["mode", "slot", "run"].map((name) => query.get(name) || undefined);
  return { mode, slot: slot ? Number(slot) : undefined, run };
}

/** Every run that this browser holds, each having tried to send what it still owes the server. */
export async function syncCopies(): Promise<Journal[]> {
  const journals = (await listCopies()).map((copy) => new Journal(copy));
  await Promise.all(journals.map((journal) => journal.copy.unsent.length > 0 && journal.flush()));
  return journals;
}

/** The newest matching run in this browser or on the server. It may be one that has just ended. */
export async function findRun(wanted: Wanted, signedIn: boolean): Promise<Journal | null> {
  const journals = await syncCopies();
  const listed = signedIn ? await api("GET /api/save") : null;
  const { saves, today } = listed && !(listed instanceof ApiError)
    ? listed
    : { saves: null, today: new Date().toISOString().slice(0, 10) };
  const outdated = journals.filter(({ copy }) => saves && isOutdated(copy, saves));
  await Promise.all(outdated.map((journal) => journal.discard()));

  const kept = journals.filter((journal) => !outdated.includes(journal));
  const journalOf = ({ run }: SaveSummary): Journal | undefined =>
    kept.find(({ copy }) => copy.run === run);
  const [newest] = [...kept.map(({ copy }) => copy), ...saves ?? []]
    .filter((save) => matches(save, wanted, today))
    .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  if (!newest) return null;
  const journal = journalOf(newest);
  if (journal) {
    const expired = saves?.find(({ run }) => run === newest.run)?.expired ?? newest.expired;
    journal.copy = { ...journal.copy, expired };
    return journal;
  }
  const save = await api("GET /api/runs/{run}", { id: newest.run });
  return save instanceof ApiError ? null : new Journal(copyOf(save));
}

/** Whether the server has all that `copy` has, and has since gone on or deleted the run. */
function isOutdated(copy: RunCopy, saves: SaveSummary[]): boolean {
  if (copy.deviceOnly || copy.ended || copy.unsent.length > 0) return false;
  return saves.find((save) => save.run === copy.run)?.inputCount !== copy.inputCount;
}

/** An earlier day's challenge opens only when it is asked for by its slot or id. */
function matches(save: SaveSummary, wanted: Wanted, today: string): boolean {
  if ((save.day ?? today) !== today && !wanted.slot && !wanted.run) return false;
  return (["game", "mode", "slot", "run"] as const)
    .every((field) => wanted[field] === undefined || wanted[field] === save[field]);
}

/** Starts a run on the server or, failing that, an unranked one on this device. */
export async function newRun(rules: Mode, request: StartRequest): Promise<Journal | "slots_full"> {
  const save = await api("POST /api/runs", { body: request });
  if (!(save instanceof ApiError)) {
    // A new player's token stays in its cookie, out of reach of scripts.
    const { token: _, ...stored } = save;
    return new Journal(copyOf(stored));
  }
  if (save.code === "slots_full") return save.code;

  const { game, mode, options = {} } = request;
  const seed = drawSeed(crypto);
  const progress = startRun(rules, seed, options);
  const [score, summary] = [rules.score(progress.state), rules.summary(progress.state)];
  const savedAt = new Date().toISOString();
  const run = { ...progress, game, mode, options, seed, score, summary, savedAt, inputCount: 0 };
  return onDevice({ ...run, day: null, expired: false });
}

/** Goes on with `run` under a new id that the server never hears of. */
export function onDevice(run: Omit<SaveSummary, "run" | "slot"> & { state: unknown }): Journal {
  return new Journal(copyOf({ ...run, run: drawSeed(crypto), slot: null }, true));
}
