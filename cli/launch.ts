// Runs on Deno in a checkout and on Node in the npm package.
import process from "node:process";
import { runCommand } from "./command.ts";
import { handOver } from "./hand_over.ts";
import { permissionFlags } from "./permissions.ts";

/** Where the programs are, in a checkout or in the package. */
export interface Installation {
  deno: string;
  /** The folder that holds `static/`. */
  root: string;
  /** Returns the file of the server's bundle. */
  server(): string;
  /** The script of each command, after the flags that tell Deno how to resolve its imports. */
  admin: string[];
  bot: string[];
}

/** A bundle is complete, and the folder where it is run may be some other project's. */
export const BUNDLE_FLAGS = ["--no-config", "--no-lock", "--no-npm", "--no-remote"];

/**
 * A small young generation keeps the heap small, without the long pauses of optimising for size.
 * One thread collects so little sooner than several that must wait for each other. An old
 * generation under 64 MB is not worth collecting while requests wait.
 */
export const V8_FLAGS = [
  "--v8-flags=--max-semi-space-size=8,--no-parallel-scavenge,--heap-growing-percent=30," +
  "--initial-old-space-size=64",
];

/** Reading or writing the cache of compiled code takes megabytes that are never given back. */
export const SERVER_FLAGS = [...BUNDLE_FLAGS, "--no-code-cache"];

/** Or else glibc keeps what each of Deno's threads has freed for that thread alone. */
export const SERVER_ENVIRONMENT = { MALLOC_ARENA_MAX: "1" };

/** Runs an admin command or a bot, or else the server with only the permissions that it needs. */
export function launch(installation: Installation, args: string[]): Promise<void> {
  const runDeno = (denoArgs: string[], env: Record<string, string> = {}): Promise<never> =>
    handOver(installation.deno, ["run", "--no-prompt", ...denoArgs], {
      ...process.env,
      ...env,
      DENO_NO_UPDATE_CHECK: "1",
    });
  const [command, ...rest] = args;
  // Backups and copies go wherever the operator says. An engine may be any program, and leave to
  // start any program is leave to do anything.
  if (command === "admin" || command === "bot") {
    return runDeno(["--allow-all", ...installation[command], ...rest]);
  }
  return runCommand(args, (settings) => {
    const permissions = permissionFlags(settings, installation.root);
    // As read here, since the server may not look up `~` or a file of the address's very name.
    const env = { ...SERVER_ENVIRONMENT, DATABASE_URL: settings.databaseUrl };
    return runDeno(
      [...permissions, ...SERVER_FLAGS, ...V8_FLAGS, installation.server(), ...args],
      env,
    );
  });
}
