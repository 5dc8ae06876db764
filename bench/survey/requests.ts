import { type Operation, OPERATIONS } from "@/schemas/operations.ts";
import { GAME_INFOS } from "@/server/games.ts";
import { createSignInCode } from "@/server/sign_in.ts";
import type { Tape } from "../tape.ts";
import { tapeOf, type Tapes } from "./tapes.ts";
import { CROWD_GAME, type Probe, type Town } from "./town.ts";

const BOARD = `leaderboard?game=${CROWD_GAME}`;
const MAX_WAIT_MS = 50;

/** Every page, and every operation of the API. */
export function requestProbes(tapes: Tapes): Probe[] {
  const byOperation: Record<Operation["id"], Probe[]> = { ...runProbes(tapes), ...OTHERS };
  return [
    ...["/", "/saves", `/${BOARD}`, "/sign-in", "/api"].map(read),
    ...GAME_INFOS.map(({ id }) => read(`/play/${id}`)),
    { name: "GET /players/{id}", sample: (town) => town.time("GET", `/players/${town.keen.id}`) },
    { name: "GET /replay/{run}", sample: (town) => timeReplay(town, "/replay") },
    ...OPERATIONS.flatMap(({ id, method, path }) =>
      // Only a plain read needs no probe of its own: any other would be refused.
      byOperation[id]?.map((probe) => ({ ...probe, name: `${method} ${path} ${probe.name}` })) ??
        read(path)
    ),
  ];
}

function read(path: string): Probe {
  return { name: `GET ${path}`, sample: (town) => town.time("GET", path) };
}

function only(sample: Probe["sample"], { grows = false } = {}): Probe[] {
  return [{ name: "", grows, sample }];
}

const longRuns = new WeakMap<Town, string>();

async function timeReplay(town: Town, path: string): Promise<number> {
  if (!longRuns.has(town)) longRuns.set(town, await town.finish(town.longLog));
  return town.time("GET", `${path}/${longRuns.get(town)}`);
}

/** A write first, so that the server has no answer ready. */
async function timeBoard(town: Town, query: string): Promise<number> {
  await timeRename(town);
  return town.time("GET", `/api/${BOARD}${query}`);
}

function timeRename(town: Town): Promise<number> {
  return town.time("PATCH", "/api/player", { name: "Keen Lynx" });
}

const OTHERS: Record<Operation["id"], Probe[]> = {
  readBoard: [
    { name: "top", sample: (town) => timeBoard(town, "") },
    { name: "around", sample: (town) => timeBoard(town, `&around=${town.neighbour}`) },
    { name: "100 as CSV", sample: (town) => timeBoard(town, "&limit=100&format=csv") },
  ],
  readReplay: only((town) => timeReplay(town, "/api/replays"), { grows: true }),
  readProfile: only((town) => town.time("GET", `/api/players/${town.keen.id}`)),
  renamePlayer: only(timeRename),
  createSignInCode: only((town) => town.time("POST", "/api/player/code")),
  signIn: only(async (town) => {
    const { code } = await createSignInCode(town.site.arcade, town.keen.id);
    return town.time("POST", "/api/sign-in", { code });
  }),
  exportPlayer: only((town) => town.time("GET", "/api/player/export"), { grows: true }),
  deletePlayer: only(
    async (town) => town.time("DELETE", "/api/player", undefined, await town.newKeenPlayer()),
    { grows: true },
  ),
};

function runProbes({ ranked, heavy }: Tapes): Record<Operation["id"], Probe[]> {
  const perGame = GAME_INFOS.map(({ id }) => tapeOf(ranked, id));
  const append = (path: string, tape: Tape, share: number): Probe => ({
    name: tape.id,
    sample: async (town) => town.time("POST", path, await town.before(tape, indexAt(tape, share))),
  });
  return {
    startRun: GAME_INFOS.flatMap(({ id: game, modes }) =>
      modes.map(({ id: mode }) => ({
        name: `${game}/${mode}`,
        async sample(town): Promise<number> {
          const { run } = await town.before(tapeOf(ranked, game), 0);
          return town.time("POST", "/api/runs", { game, mode, key: run });
        },
      }))
    ),
    saveRun: [
      ...perGame.map((tape) => append("/api/save", tape, 0.5)),
      { name: "resent, long log", sample: timeResend },
      ...Object.entries(heavy).map(([name, tape]) => ({
        name,
        grows: true,
        sample: async (town: Town) => town.time("POST", "/api/save", await burst(town, tape)),
      })),
      { name: "others' longest wait", atMostMs: MAX_WAIT_MS, sample: timeLongestWait },
    ],
    finishRun: perGame.map((tape) => append("/api/leaderboard", tape, 1)),
    loadSave: only(async (town) => {
      await town.before(town.longLog, indexAt(town.longLog, 1));
      return town.time("GET", "/api/load?game=aircraft");
    }),
    abandonRun: only(async (town) => {
      const { run } = await town.before(town.longLog, indexAt(town.longLog, 1));
      return town.time("DELETE", `/api/save?run=${run}`);
    }, { grows: true }),
  };
}

function indexAt({ autosaves }: Tape, share: number): number {
  return Math.floor((autosaves.length - 1) * share);
}

async function timeResend(town: Town): Promise<number> {
  const request = await town.before(town.longLog, indexAt(town.longLog, 1) - 1);
  await town.time("POST", "/api/save", request);
  return town.time("POST", "/api/save", request);
}

/** One request with a tenth of `tape`, or in the large town with all but its end. */
async function burst(town: Town, tape: Tape): Promise<object> {
  const autosaves = tape.autosaves.slice(0, indexAt(tape, town.scale / 10));
  return { ...await town.before(tape, 0), inputs: autosaves.flatMap(({ inputs }) => inputs) };
}

/** The slowest of the small reads that are made while each heavy append is verified. */
async function timeLongestWait(town: Town): Promise<number> {
  let longest = 0;
  for (const tape of Object.values(town.tapes.heavy)) {
    let verifying = true;
    const saved = town.time("POST", "/api/save", await burst(town, tape))
      .finally(() => verifying = false);
    while (verifying) longest = Math.max(longest, await town.time("GET", "/api/games"));
    await saved;
  }
  return longest;
}
