import * as v from "valibot";
import { BoardPage, BoardQuery } from "./boards.ts";
import { BOT_OPERATIONS } from "./bot_operations.ts";
import type { RefusalCode } from "./common.ts";
import { CONTEST_OPERATIONS } from "./contest_operations.ts";
import { GameList, Health } from "./games.ts";
import { MATCH_OPERATIONS } from "./match_operations.ts";
import { EventQuery } from "./matches.ts";
import { PlayerData } from "./player_data.ts";
import * as players from "./players.ts";
import { RatingPage, RatingQuery } from "./ratings.ts";
import * as runs from "./runs.ts";

/** One request of the API. The OpenAPI document and the reference page are both made from these. */
export interface Operation {
  id: string;
  method: "GET" | "POST" | "PATCH" | "DELETE";
  path: string;
  summary: string;
  /** Public reads are open to any origin. */
  access: "public" | "anyone" | "player";
  query?: v.GenericSchema;
  body?: v.GenericSchema;
  /** Defaults to 200, or to 204 without an `answer`. */
  status?: number;
  answer?: v.GenericSchema;
  /** The answer is a stream of server-sent events. */
  stream?: boolean;
  /** Beyond those that any request of its kind can get. */
  refusals?: readonly RefusalCode[];
  /** A body, or else a query string. */
  example?: string;
}

const APPEND_REFUSALS: RefusalCode[] = ["not_found", "conflict", "illegal_input", "too_fast"];

const DECLARED = [
  {
    id: "readBoard",
    method: "GET",
    path: "/api/leaderboard",
    summary: "A page of a board: each player's best run. Has an ETag.",
    access: "public",
    query: BoardQuery,
    answer: BoardPage,
    refusals: ["not_found"],
    example: "game=aircraft&period=week&limit=3",
  },
  {
    id: "listGames",
    method: "GET",
    path: "/api/games",
    summary: "Each game's modes, with their options, rules, sizes, schemas and an example.",
    access: "public",
    answer: GameList,
  },
  {
    id: "startRun",
    method: "POST",
    path: "/api/runs",
    summary: "Start a run in the first free slot. Without credentials, this creates a player.",
    access: "anyone",
    body: runs.StartRequest,
    status: 201,
    answer: runs.StartedRun,
    refusals: [
      "slots_full",
      "storage_full",
      "conflict",
      "not_found",
      "no_tries_left",
      "contest_closed",
    ],
    example: '{"game": "aircraft", "mode": "classic"}',
  },
  {
    id: "saveRun",
    method: "POST",
    path: "/api/save",
    summary: "Append inputs to a run. Those already stored are skipped, so sending again is safe.",
    access: "player",
    query: runs.SaveQuery,
    body: runs.AppendRequest,
    answer: runs.SaveReceipt,
    refusals: [...APPEND_REFUSALS, "run_finished"],
    example: '{"run": "$RUN", "from": 0, "inputs": [[100, 300, 1]]}',
  },
  {
    id: "loadSave",
    method: "GET",
    path: "/api/load",
    summary: "The newest save that matches, with its state.",
    access: "player",
    query: runs.LoadQuery,
    answer: runs.Save,
    refusals: ["no_save"],
    example: "game=aircraft",
  },
  {
    id: "readRun",
    method: "GET",
    path: "/api/runs/{run}",
    summary: "One of your runs, finished or not, with its state.",
    access: "player",
    query: runs.OwnRunQuery,
    answer: runs.OwnRun,
    refusals: ["not_found"],
  },
  {
    id: "listSaves",
    method: "GET",
    path: "/api/save",
    summary: "Your unfinished runs, newest first.",
    access: "player",
    answer: runs.SaveList,
  },
  {
    id: "finishRun",
    method: "POST",
    path: "/api/leaderboard",
    summary: "Append the inputs that end a run. The server works out the score.",
    access: "player",
    body: runs.AppendRequest,
    answer: runs.RunResult,
    refusals: [...APPEND_REFUSALS, "run_unfinished"],
    example: '{"run": "$RUN", "from": 1, "inputs": [[30000, 500, 0]]}',
  },
  {
    id: "readReplay",
    method: "GET",
    path: "/api/replays/{run}",
    summary: "A finished run's seed and inputs.",
    access: "public",
    query: runs.ReplayQuery,
    answer: runs.Replay,
    refusals: ["not_found"],
  },
  {
    id: "abandonRun",
    method: "DELETE",
    path: "/api/save",
    summary: "Abandon an unfinished run.",
    access: "player",
    query: runs.AbandonQuery,
    refusals: ["not_found", "conflict"],
    example: "run=$RUN",
  },
  ...MATCH_OPERATIONS,
  ...CONTEST_OPERATIONS,
  ...BOT_OPERATIONS,
  {
    id: "streamEvents",
    method: "GET",
    path: "/api/events",
    summary: "Server-sent events, resumable with Last-Event-ID. A quiet stream gets `ping`.",
    access: "anyone",
    query: EventQuery,
    status: 200,
    stream: true,
    refusals: ["not_found"],
    example: "me=true",
  },
  {
    id: "readRatings",
    method: "GET",
    path: "/api/ratings",
    summary: "A page of a match mode's ratings, without provisional players.",
    access: "public",
    query: RatingQuery,
    answer: RatingPage,
    refusals: ["not_found"],
    example: "game=gomoku&mode=online",
  },
  {
    id: "readProfile",
    method: "GET",
    path: "/api/players/{id}",
    summary: "A player's name, and their ten best runs in each mode.",
    access: "public",
    answer: players.Profile,
    refusals: ["not_found"],
  },
  {
    id: "readPlayer",
    method: "GET",
    path: "/api/player",
    summary: "Who you are.",
    access: "player",
    answer: players.Player,
  },
  {
    id: "renamePlayer",
    method: "PATCH",
    path: "/api/player",
    summary: "Change your name, everywhere at once.",
    access: "player",
    body: players.RenameRequest,
    answer: players.Player,
    refusals: ["forbidden"],
    example: '{"name": "Zoë"}',
  },
  {
    id: "createSignInCode",
    method: "POST",
    path: "/api/player/code",
    summary: "A code that signs in one more device, once, within ten minutes.",
    access: "player",
    status: 201,
    answer: players.SignInCode,
  },
  {
    id: "signIn",
    method: "POST",
    path: "/api/sign-in",
    summary: "Trade a code for a token. A recovery key works too, and is not used up.",
    access: "anyone",
    body: players.SignInRequest,
    answer: players.Credentials,
    refusals: ["not_found"],
    example: '{"code": "$CODE"}',
  },
  {
    id: "createRecoveryKey",
    method: "POST",
    path: "/api/player/recovery-key",
    summary: "A lasting key that signs in like a code. It is shown once, and replaces the last.",
    access: "player",
    status: 201,
    answer: players.RecoveryKey,
  },
  {
    id: "readAccount",
    method: "GET",
    path: "/api/player/account",
    summary: "Your signed-in devices, whether you have a recovery key, and what the host has set.",
    access: "player",
    answer: players.Account,
  },
  {
    id: "signOutDevice",
    method: "DELETE",
    path: "/api/player/devices/{device}",
    summary: 'End the token of one of your devices. "current" is the one that asks.',
    access: "player",
  },
  {
    id: "exportPlayer",
    method: "GET",
    path: "/api/player/export",
    summary: "Everything stored about you, with the log of every run and match.",
    access: "player",
    answer: PlayerData,
  },
  {
    id: "deletePlayer",
    method: "DELETE",
    path: "/api/player",
    summary: "Delete yourself, with your runs, saves, entries, ratings and contests.",
    access: "player",
  },
  {
    id: "checkHealth",
    method: "GET",
    path: "/api/health",
    summary: "Whether the server and its database answer.",
    access: "public",
    answer: Health,
  },
  {
    id: "readOpenApi",
    method: "GET",
    path: "/api/openapi.json",
    summary: "This reference as an OpenAPI 3.1 document.",
    access: "public",
    answer: v.looseObject({ openapi: v.string() }),
  },
] as const satisfies Operation[];

export const OPERATIONS: readonly Operation[] = DECLARED;

/** Each request with its own types, by its method and path. The browser's client is typed by it. */
export type Requests = {
  [One in typeof DECLARED[number] as `${One["method"]} ${One["path"]}`]: One;
};
