import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as v from "valibot";
import { type Level, LEVELS } from "@/game/gomoku/rules/levels.ts";
import { Clock } from "@/schemas/matches.ts";
import { messageOf } from "../command.ts";

export const TOKEN_VARIABLE = "REPLAY_ARCADE_TOKEN";

const DEFAULTS = { level: "club", clock: "5+3", matches: "4", otherEngineMs: 2000 };
/** Each holds an event stream, of which a player may have 32. */
const MOST_MATCHES = 16;

export const HELP = `Usage: replay-arcade bot <address> [options] [-- <engine> [its arguments]]
In a checkout, this is "deno task bot".

Seats a Gomoku engine in the lobby of the arcade at <address>, until it is stopped.
Given the link to an invitation instead, it plays that one match.

Make a bot on the arcade's account page. Put its token in ${TOKEN_VARIABLE}, or in a file.

  --token-file <file>  Holds the token.
  --level <level>      Of our engine: ${Object.keys(LEVELS).join(", ")}. Default: ${DEFAULTS.level}
  --clock <clock>      Of its invitation: minutes + seconds a turn. Default: ${DEFAULTS.clock}
  --matches <number>   How many it plays at once, up to ${MOST_MATCHES}. Default: ${DEFAULTS.matches}
  --think <seconds>    The most for a move. Default: the level's own, or ${
  DEFAULTS.otherEngineMs / 1000
} for another engine
  -- <engine>          Any program that speaks the Gomocup protocol. Default: ours
  -h, --help           Show this.`;

const SYNTAX = {
  allowPositionals: true,
  options: {
    "token-file": { type: "string" },
    level: { type: "string" },
    clock: { type: "string", default: DEFAULTS.clock },
    matches: { type: "string", default: DEFAULTS.matches },
    think: { type: "string" },
    help: { type: "boolean", short: "h" },
  },
} as const;

export interface BotSettings {
  origin: string;
  /** The one match to play, instead of sitting in the lobby. */
  match?: string;
  token: string;
  /** A program and its arguments. Empty for our own engine. */
  engine: string[];
  /** Of our own engine, also where it only opens for another. */
  level: Level;
  clock: Clock;
  matches: number;
  thinkMs: number;
}

/** Null if the help is asked for. No error repeats an argument, which may be a misplaced token. */
export function readBotSettings(args: string[], tokenInEnvironment = ""): BotSettings | null {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const [own, engine] = [args.slice(0, end), args.slice(end + 1)];
  const { values, positionals } = parseOptions(own);
  if (values.help) return null;
  if (positionals.length > 1) {
    throw new Error(`Give one address. An engine goes after "--". See --help.`);
  }
  if (values.level && engine.length > 0) {
    throw new Error("--level is for our own engine. Give another less time with --think.");
  }
  const level = engine.length > 0 ? "master" : readLevel(values.level ?? DEFAULTS.level);
  const usualMs = engine.length > 0 ? DEFAULTS.otherEngineMs : LEVELS[level].thinkMs;
  return {
    ...readAddress(positionals[0] ?? ""),
    engine,
    level,
    clock: readClock(values.clock),
    matches: readMatches(values.matches),
    thinkMs: values.think === undefined ? usualMs : readThinkMs(values.think),
    token: readToken(values["token-file"], tokenInEnvironment),
  };
}

function parseOptions(args: string[]): ReturnType<typeof parseArgs<typeof SYNTAX>> {
  try {
    return parseArgs({ args, ...SYNTAX });
  } catch (error) {
    throw new Error(`${messageOf(error).split(/\.\s/)[0]}. See --help.`);
  }
}

function readAddress(text: string): Pick<BotSettings, "origin" | "match"> {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error("Give the arcade's address, such as http://localhost:8000. See --help.");
  }
  return { origin: url.origin, match: url.pathname.match(/^\/match\/([^/]+)/)?.[1] };
}

function readLevel(text: string): Level {
  if (Object.hasOwn(LEVELS, text)) return text as Level;
  throw new Error(`--level must be one of ${Object.keys(LEVELS).join(", ")}.`);
}

function readClock(text: string): Clock {
  const [, minutes, increment] = text.match(/^([\d.]+)\+(\d+)$/)?.map(Number) ?? [];
  const clock = { seconds: Math.round(minutes * 60), increment };
  if (v.is(Clock, clock)) return clock;
  throw new Error("--clock must be like 5+3: 0.1 to 180 minutes, plus 0 to 180 seconds a turn.");
}

function readMatches(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_MATCHES) return count;
  throw new Error(`--matches must be a whole number from 1 to ${MOST_MATCHES}.`);
}

function readThinkMs(text: string): number {
  const seconds = Number(text);
  if (seconds >= 0.01 && seconds <= 60) return Math.round(seconds * 1000);
  throw new Error("--think must be from 0.01 to 60 seconds.");
}

function readToken(file: string | undefined, inEnvironment: string): string {
  const token = (file === undefined ? inEnvironment : readTokenFile(file)).trim();
  if (/^[!-~]+$/.test(token)) return token;
  throw new Error(
    file === undefined
      ? `Put the bot's token in ${TOKEN_VARIABLE}, or in a file given with --token-file.`
      : "The --token-file must hold the token and nothing else.",
  );
}

function readTokenFile(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    const [cause] = messageOf(error).split(",");
    throw new Error(`The --token-file cannot be read: ${cause}.`);
  }
}
