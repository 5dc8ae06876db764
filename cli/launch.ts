// Runs on Deno in a checkout and on Node in the npm package, so it uses only what both have.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { dirname } from "node:path";
import process from "node:process";
import { runCommand } from "./command.ts";
import { permissionFlags } from "./permissions.ts";
import { LAUNCHED, STOP_SIGNALS } from "./serve/stop.ts";

/** Where the programs are, in a checkout or in the package. */
export interface Installation {
  deno: string;
  /** Flags that tell Deno how to resolve the scripts' imports. */
  denoFlags: string[];
  /** The server's script, which has `static/` beside it. */
  server: string;
  admin: string;
  bot: string;
}

/**
 * A small young generation keeps the heap small, without the long pauses of optimising for size.
 * One thread collects so little sooner than several that must wait for each other.
 */
export const V8_FLAGS = [
  "--v8-flags=--max-semi-space-size=8,--no-parallel-scavenge,--heap-growing-percent=30",
];

/** Runs an admin command or a bot, or else the server with only the permissions that its settings need. */
export function launch(installation: Installation, args: string[]): Promise<void> {
  const { server, admin, bot } = installation;
  // Backups and copies go wherever the operator says.
  if (args[0] === "admin") return runDeno(installation, ["--allow-all", admin, ...args.slice(1)]);
  // An engine may be any program, and leave to start any program is leave to do anything.
  if (args[0] === "bot") return runDeno(installation, ["--allow-all", bot, ...args.slice(1)]);
  return runCommand(args, async (settings) => {
    const permissions = permissionFlags(settings, dirname(server));
    // As read here, since the server may not look up `~` or a file of the address's very name.
    const env = { DATABASE_URL: settings.databaseUrl };
    await runDeno(installation, [...permissions, ...V8_FLAGS, server, ...args], env);
  });
}

/** Stands in for the child: passes signals on to it, and exits as it does. */
async function runDeno(
  { deno, denoFlags }: Installation,
  args: string[],
  env: Record<string, string> = {},
): Promise<never> {
  const child = spawn(deno, ["run", "--no-prompt", ...denoFlags, ...args], {
    stdio: ["pipe", "inherit", "inherit"],
    env: { ...process.env, ...env, [LAUNCHED]: "true", DENO_NO_UPDATE_CHECK: "1" },
  });
  // After `child.kill`, Deno reports death by that signal whatever the child's exit code is.
  const passOn = (signal: string): void => void (child.pid && process.kill(child.pid, signal));
  for (const signal of STOP_SIGNALS) process.on(signal, () => passOn(signal));
  const [code, signal] = await once(child, "exit") as [number | null, NodeJS.Signals];
  return process.exit(code ?? 128 + constants.signals[signal]);
}
