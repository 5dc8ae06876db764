import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { CHECKOUT } from "@/cli/checkout.ts";
import { SERVER_ENVIRONMENT, SERVER_FLAGS, V8_FLAGS } from "@/cli/launch.ts";
import type { Environment, TestArcade } from "@/tests/support/arcade.ts";
import type { Figure } from "./figure.ts";

const ARCADE = "@/main.ts";

let bundle: string | undefined;

/** One of Linux's measures of a process's memory, in MB. */
export function memoryOf(pid: number, measure: string): number {
  const status = Deno.readTextFileSync(`/proc/${pid}/status`);
  return Number(status.match(new RegExp(`${measure}:\\s*(\\d+)`))?.[1]) * 1024 / 1e6;
}

/** A server in a process of its own, on a free loopback port. */
export class ChildServer implements AsyncDisposable {
  private constructor(readonly origin: string, private readonly process: Deno.ChildProcess) {}

  /** Runs `script` on the database of `site`, through which a benchmark seeds it. */
  static async start(
    site: TestArcade,
    script = ARCADE,
    flags: string[] = V8_FLAGS,
    environment: Environment = { RATE_LIMIT: "off" },
  ): Promise<ChildServer> {
    const { databaseUrl } = site.arcade.settings;
    // The arcade runs as its launcher would run it.
    const [program, tuning] = script === ARCADE
      ? [[...SERVER_FLAGS, bundle ??= CHECKOUT.server()], SERVER_ENVIRONMENT]
      : [[fileURLToPath(import.meta.resolve(script))], {}];
    const process = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", ...flags, ...program],
      env: { HOST: "127.0.0.1", PORT: "0", DATABASE_URL: databaseUrl, ...tuning, ...environment },
      stdout: "piped",
    }).spawn();
    const { value } = await process.stdout.getReader().read();
    const origin = new TextDecoder().decode(value).match(/http:\/\/[\d.:]+/)?.[0];
    assert.ok(origin, `${script} did not start.`);
    return new ChildServer(origin, process);
  }

  /** The arcade with its default limits. A forwarding header may stand in for an address. */
  static withLimits(site: TestArcade, flags: string[] = V8_FLAGS): Promise<ChildServer> {
    return ChildServer.start(site, ARCADE, flags, { TRUST_PROXY: "on" });
  }

  /** The body of an answer that must be 200. */
  async text(path: string, init?: RequestInit): Promise<string> {
    const response = await fetch(this.origin + path, init);
    const text = await response.text();
    assert.equal(response.status, 200, `${path}: ${text}`);
    return text;
  }

  send(method: string, path: string, token: string, body: unknown): Promise<string> {
    const headers = { authorization: `Bearer ${token}` };
    return this.text(path, { method, headers, body: JSON.stringify(body) });
  }

  /** The most memory that it has held so far, as Linux reports it. */
  peakMemory(name: string, atMost = 200): Figure {
    const value = memoryOf(this.process.pid, "VmHWM");
    return { name: `peak memory, ${name}`, value, unit: "MB", goal: { atMost } };
  }

  /** The processor time that it has used so far, which Linux counts in hundredths of a second. */
  async processorMs(): Promise<number> {
    const fields = (await Deno.readTextFile(`/proc/${this.process.pid}/stat`)).split(" ");
    return (Number(fields[13]) + Number(fields[14])) * 10;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.process.kill();
    await this.process.status;
  }
}
