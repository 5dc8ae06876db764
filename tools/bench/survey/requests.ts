import { type Operation, OPERATIONS } from "@/schemas/operations.ts";
import { GAME_INFOS } from "@/server/games.ts";
import { createSignInCode } from "@/server/players/sign_in.ts";
import type { RecordedRun } from "../recorded_run.ts";
import { BOT_PROBES } from "./bot_requests.ts";
import { CONTEST_PROBES } from "./contest_requests.ts";
import { MATCH_PROBES } from "./match_requests.ts";
import { PAGE_PROBES } from "./pages.ts";
import { recordedRunOf, type RecordedRuns } from "./recorded_runs.ts";
import { CROWD_GAME, only, type Probe, type SeededSite } from "./seeded_site.ts";

const BOARD = `leaderboard?game=${CROWD_GAME}`;
const MAX_WAIT_MS = 50;

/** Every page, and every operation of the API. */
export function requestProbes(recordings: RecordedRuns): Probe[] {
  const byOperation: Record<Operation["id"], Probe[]> = {
    ...runProbes(recordings),
    ...OTHERS,
    ...MATCH_PROBES,
    ...CONTEST_PROBES,
    ...BOT_PROBES,
  };
  return [
    ...PAGE_PROBES,
    { name: "GET /replay/{run}", sample: (seeded) => timeReplay(seeded, "/replay") },
    ...OPERATIONS.flatMap(({ id, method, path }) =>
      // Only a plain read needs no probe of its own: any other would be refused.
      byOperation[id]?.map((probe) => ({ ...probe, name: `${method} ${path} ${probe.name}` })) ??
        read(path)
    ),
  ];
}

function read(path: string): Probe {
  return { name: `GET ${path}`, sample: (seeded) => seeded.time("GET", path) };
}

const longRuns = new WeakMap<SeededSite, string>();

async function timeReplay(seeded: SeededSite, path: string): Promise<number> {
  if (!longRuns.has(seeded)) longRuns.set(seeded, await seeded.finish(seeded.longLog));
  return seeded.time("GET", `${path}/${longRuns.get(seeded)}`);
}

function timeBoard(seeded: SeededSite, query: string): Promise<number> {
  return seeded.time("GET", `/api/${BOARD}${query}`);
}

const OTHERS: Record<Operation["id"], Probe[]> = {
  readBoard: [
    { name: "top", sample: (seeded) => timeBoard(seeded, "") },
    { name: "around", sample: (seeded) => timeBoard(seeded, `&around=${seeded.neighbour}`) },
    { name: "100 as CSV", sample: (seeded) => timeBoard(seeded, "&limit=100&format=csv") },
  ],
  readReplay: only((seeded) => timeReplay(seeded, "/api/replays"), { grows: true }),
  readProfile: only((seeded) => seeded.time("GET", `/api/players/${seeded.keen.id}`)),
  renamePlayer: only(
    // Each of the player's entries holds the name.
    (seeded) => seeded.time("PATCH", "/api/player", { name: `Keen Lynx ${Date.now() % 1000}` }),
    { grows: true },
  ),
  createSignInCode: only((seeded) => seeded.time("POST", "/api/player/code")),
  createRecoveryKey: only((seeded) => seeded.time("POST", "/api/player/recovery-key")),
  signOutDevice: only((seeded) => seeded.time("DELETE", "/api/player/devices/gone")),
  readRun: only(async (seeded) => {
    const { run } = await seeded.before(seeded.longLog, indexAt(seeded.longLog, 1));
    return seeded.time("GET", `/api/runs/${run}`);
  }),
  signIn: only(async (seeded) => {
    const { code } = await createSignInCode(seeded.site.arcade, seeded.keen.id);
    return seeded.time("POST", "/api/sign-in", { code });
  }),
  exportPlayer: only((seeded) => seeded.time("GET", "/api/player/export"), { grows: true }),
  deletePlayer: only(
    async (seeded) =>
      seeded.time("DELETE", "/api/player", undefined, (await seeded.newKeenPlayer()).token),
    { grows: true },
  ),
};

function runProbes({ ranked, heavy }: RecordedRuns): Record<Operation["id"], Probe[]> {
  const perGame = GAME_INFOS.map(({ id }) => recordedRunOf(ranked, id));
  const append = (path: string, recorded: RecordedRun, share: number): Probe => ({
    name: recorded.id,
    sample: async (seeded) =>
      seeded.time("POST", path, await seeded.before(recorded, indexAt(recorded, share))),
  });
  return {
    startRun: GAME_INFOS.flatMap(({ id: game, modes }) =>
      modes.map(({ id: mode }) => ({
        name: `${game}/${mode}`,
        async sample(seeded): Promise<number> {
          const { run } = await seeded.before(recordedRunOf(ranked, game), 0);
          return seeded.time("POST", "/api/runs", { game, mode, key: run });
        },
      }))
    ),
    saveRun: [
      ...perGame.map((recorded) => append("/api/save", recorded, 0.5)),
      { name: "resent, long log", sample: timeResend },
      ...Object.entries(heavy).map(([name, recorded]) => ({
        name,
        grows: true,
        sample: async (seeded: SeededSite) =>
          seeded.time("POST", "/api/save", await burst(seeded, recorded)),
      })),
      { name: "others' longest wait", atMostMs: MAX_WAIT_MS, sample: timeLongestWait },
    ],
    finishRun: perGame.map((recorded) => append("/api/leaderboard", recorded, 1)),
    loadSave: only(async (seeded) => {
      await seeded.before(seeded.longLog, indexAt(seeded.longLog, 1));
      return seeded.time("GET", "/api/load?game=aircraft");
    }),
    abandonRun: only(async (seeded) => {
      const { run } = await seeded.before(seeded.longLog, indexAt(seeded.longLog, 1));
      return seeded.time("DELETE", `/api/save?run=${run}`);
    }, { grows: true }),
  };
}

function indexAt({ autosaves }: RecordedRun, share: number): number {
  return Math.floor((autosaves.length - 1) * share);
}

async function timeResend(seeded: SeededSite): Promise<number> {
  const request = await seeded.before(seeded.longLog, indexAt(seeded.longLog, 1) - 1);
  await seeded.time("POST", "/api/save", request);
  return seeded.time("POST", "/api/save", request);
}

/** One request with a tenth of `recorded`, or in the large site with all but its end. */
async function burst(seeded: SeededSite, recorded: RecordedRun): Promise<object> {
  const autosaves = recorded.autosaves.slice(0, indexAt(recorded, seeded.scale / 10));
  return { ...await seeded.before(recorded, 0), inputs: autosaves.flatMap(({ inputs }) => inputs) };
}

/** The slowest of the small reads that are made while each heavy append is verified. */
async function timeLongestWait(seeded: SeededSite): Promise<number> {
  let longest = 0;
  for (const recorded of Object.values(seeded.recordings.heavy)) {
    let verifying = true;
    const saved = seeded.time("POST", "/api/save", await burst(seeded, recorded))
      .finally(() => verifying = false);
    while (verifying) longest = Math.max(longest, await seeded.time("GET", "/api/games"));
    await saved;
  }
  return longest;
}
