import process from "node:process";
import { parseArgs } from "node:util";
import { readSettings, type Settings } from "@/server/settings.ts";

const HELP = `Usage: replay-arcade [--port <number>] [--host <address>]
       replay-arcade admin <command>     "admin --help" lists the commands
       replay-arcade bot <arcade>        Seats a Gomoku engine in a lobby: "bot --help"
In a checkout, these are "deno task start", "deno task admin" and "deno task bot".

  --port <number>    Where to listen: 8000, or PORT. 0 picks a free port.
  --host <address>   127.0.0.1, or HOST. 0.0.0.0 lets phones on your network in.
  -h, --help         Show this.

Environment:
  DATABASE_URL       A SQLite file or a postgres:// URL. Default: data/arcade.db
  DATABASE_POOL_SIZE The most connections to PostgreSQL. Default: 10
  TRUST_PROXY        "on" believes the forwarding headers of any proxy in front, "off"
                     of none. Default: only those of a proxy on this machine.
  RATE_LIMIT         "off" for load tests.`;

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

/** Shows the help, or calls `start` with the settings. A failure is one line and exit code 1. */
export async function runCommand(
  args: string[],
  start: (settings: Settings) => Promise<void>,
): Promise<void> {
  try {
    const { help, port, host } = parseFlags(args);
    if (help) return console.log(HELP);
    const flags: Record<string, string | undefined> = { PORT: port, HOST: host };
    await start(readSettings((name) => flags[name] ?? process.env[name]));
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function parseFlags(args: string[]): { help?: boolean; port?: string; host?: string } {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    const [firstSentence] = messageOf(error).split(/\.\s/);
    throw new Error(`${firstSentence}. See --help.`);
  }
}
