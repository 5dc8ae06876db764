import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { SETTING_NAMES } from "@/server/settings.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Ending {
  code: number;
  stdout: string;
  stderr: string;
}

/** A command run as its user would, with no settings but those given. */
export class Program implements AsyncDisposable {
  readonly ended: Promise<Ending>;
  readonly #process: Deno.ChildProcess;
  readonly #greeting = Promise.withResolvers<string>();
  #running = true;

  constructor([command, ...args]: string[], cwd: string, env: Record<string, string> = {}) {
    const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
    this.#process = new Deno.Command(command, {
      args,
      cwd,
      env: { ...unset, NO_COLOR: "1", ...env },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.ended = this.#follow();
  }

  get pid(): number {
    return this.#process.pid;
  }

  /** Waits until the server listens. */
  async listening(): Promise<{ origin: string; greeting: string }> {
    const greeting = await this.#greeting.promise;
    const origin = greeting.match(/^Replay Arcade is at (http:\S+)\//)?.[1];
    assert.ok(origin, `The server did not start: ${greeting}`);
    return { origin, greeting };
  }

  /** The output of a command that must succeed. */
  async output(): Promise<string> {
    const { code, stdout, stderr } = await this.ended;
    assert.equal(code, 0, stderr);
    return stdout;
  }

  /** Ends when the output does, and so only after every child process has gone too. */
  stop(signal: Deno.Signal = "SIGTERM"): Promise<Ending> {
    if (this.#running) this.#process.kill(signal);
    return this.ended;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
  }

  async #follow(): Promise<Ending> {
    const status = this.#process.status.finally(() => this.#running = false);
    const errors = new Response(this.#process.stderr).text();
    let stdout = "";
    for await (const text of this.#process.stdout.pipeThrough(new TextDecoderStream())) {
      stdout += text;
      if (/phones.*\n/i.test(stdout)) this.#greeting.resolve(stdout);
    }
    const stderr = await errors;
    this.#greeting.resolve(stdout + stderr);
    return { code: (await status).code, stdout, stderr };
  }
}

/** An empty folder that goes away with its scope. */
export async function scratchFolder(): Promise<{ path: string } & AsyncDisposable> {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix: "arcade-" }));
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

/** The body of an answer that must be a success. */
export async function download(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  const text = await response.text();
  assert.ok(response.ok, `${url}: ${response.status} ${text}`);
  return text;
}

export const NEW_RUN = {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ game: "aircraft", mode: "classic" }),
};

export const DENO_RUN = [Deno.execPath(), "run", "-A", "--config", `${ROOT}deno.json`];

/** What `deno task start` runs after the build. */
export const START = [...DENO_RUN, `${ROOT}cli/start.ts`];
