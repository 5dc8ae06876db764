import { setTimeout } from "node:timers/promises";
import type { App } from "@/host/app.ts";
import type { Settings } from "@/server/settings.ts";
import { messageOf } from "../command.ts";
import { hostAndPort } from "./address.ts";

/** How long answers may take to be read. Deno would wait for a stalled reader for ever. */
const DRAIN_MS = 2500;

/** An HTTP server that can stop without cutting a request short. */
export class Listener {
  readonly #server: Deno.HttpServer<Deno.NetAddr>;
  #underWay = 0;
  /** Set once it is stopping. */
  #idle?: PromiseWithResolvers<void>;

  /** Serves `app`, or throws a sentence that says what to change. */
  constructor({ host, port }: Settings, private readonly app: App) {
    const options = { hostname: host, port, automaticCompression: true, onListen(): void {} };
    try {
      this.#server = Deno.serve(options, this.#answer);
    } catch (error) {
      throw new Error(`Cannot listen on ${hostAndPort(host, port)}: ${explain(error)}`);
    }
  }

  get port(): number {
    return this.#server.addr.port;
  }

  /** Deno's own shutdown fails any request whose body is still arriving, so that comes last. */
  async finish(): Promise<void> {
    this.#idle = Promise.withResolvers();
    if (this.#underWay > 0) await this.#idle.promise;
    await Promise.race([this.#server.shutdown(), setTimeout(DRAIN_MS, null, { ref: false })]);
  }

  readonly #answer: App = async (request, connection) => {
    if (this.#idle) {
      return new Response("The server is stopping.", {
        status: 503,
        headers: { "retry-after": "1", connection: "close" },
      });
    }
    this.#underWay += 1;
    try {
      return await this.app(request, connection);
    } finally {
      this.#leave();
    }
  };

  #leave(): void {
    this.#underWay -= 1;
    if (this.#underWay === 0) this.#idle?.resolve();
  }
}

function explain(error: unknown): string {
  if (error instanceof Deno.errors.AddrInUse) {
    return "the port is taken. Choose another with --port or PORT.";
  }
  if (error instanceof Deno.errors.PermissionDenied) {
    return "this user may not use the port. Choose one above 1023 with --port or PORT.";
  }
  return `${messageOf(error)}. Give --host or HOST an address of this machine, or 0.0.0.0.`;
}
