import { setTimeout as delay } from "node:timers/promises";
import { type EventSourceMessage, EventSourceParserStream } from "eventsource-parser/stream";
import { type Api, ApiError, createApi, errorOf, isFromArcade } from "@/client/api.ts";
import { PING_MS } from "@/core/live.ts";
import { messageOf } from "../command.ts";

/** Short, because clocks run again as soon as the arcade is back. */
const RETRY_MS = 500;
/** After this long without so much as a ping, the link is gone. */
const SILENCE_MS = 1.5 * PING_MS;

/** An arcade's API as one player, over a link that may fail at any time. */
export class RemoteArcade {
  /** Makes one attempt. */
  readonly attempt: Api = createApi((path, init) => this.#fetch(path, init));
  #isReachable = true;

  constructor(
    readonly origin: string,
    private readonly token: string,
    private readonly log: (line: string) => void,
  ) {}

  /** Tries until there is an answer or a lasting refusal. Throws if the token is refused. */
  readonly request: Api = async (name, details) => {
    while (true) {
      const answer = await this.attempt(name, details);
      if (!(answer instanceof ApiError && await this.#waitOut(answer))) return answer;
    }
  };

  /** Throws unless an arcade answers now, since a wrong address should not be tried for ever. */
  async expectArcade(): Promise<void> {
    const init = { redirect: "manual", signal: AbortSignal.timeout(SILENCE_MS) } as const;
    const response = await fetch(`${this.origin}/api/health`, init).catch((error) => {
      throw new Error(`${this.origin} cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    await response.body?.cancel();
    if (isFromArcade(response)) return;
    const target = URL.parse(response.headers.get("location") ?? "")?.origin;
    const hint = target ? `It redirects to ${target}.` : `It answers with ${response.status}.`;
    throw new Error(`There is no arcade at ${this.origin}. ${hint}`);
  }

  /** Follows `/api/events?<query>` and reconnects, until `signal` aborts or its subject is gone. */
  async *events(query: string, signal: AbortSignal): AsyncGenerator<EventSourceMessage> {
    while (!signal.aborted) {
      const error = yield* this.#stream(query, signal);
      if (signal.aborted || error.code === "not_found") return;
      if (!await this.#waitOut(error)) throw error;
    }
  }

  /** One connection's events. Returns why it ended. */
  async *#stream(query: string, signal: AbortSignal): AsyncGenerator<EventSourceMessage, ApiError> {
    const connection = new AbortController();
    const awaitSilence = (): ReturnType<typeof setTimeout> =>
      setTimeout(() => connection.abort(), SILENCE_MS);
    let timer = awaitSilence();
    try {
      const response = await this.#fetch(`/api/events?${query}`, {
        signal: AbortSignal.any([signal, connection.signal]),
      });
      if (!response.ok && isFromArcade(response)) return await errorOf(response);
      if (!response.body) return ApiError.unreachable();
      const text = response.body.pipeThrough(new TextDecoderStream());
      for await (const event of text.pipeThrough(new EventSourceParserStream())) {
        this.#noteReachable(true);
        // The time that the caller takes to think is no silence.
        clearTimeout(timer);
        yield event;
        timer = awaitSilence();
      }
    } catch {
      // A broken stream is like one that has ended.
    } finally {
      clearTimeout(timer);
      connection.abort();
    }
    return ApiError.unreachable();
  }

  /** Waits until it is worth asking again. False for a refusal that would only be repeated. */
  async #waitOut({ code, retryAfterMs }: ApiError): Promise<boolean> {
    if (code === "unauthorized") {
      throw new Error(`The arcade does not know this token. Get one at ${this.origin}/account.`);
    }
    if (retryAfterMs === undefined) return false;
    if (code === "unreachable") this.#noteReachable(false);
    await delay(Math.max(retryAfterMs, RETRY_MS));
    return true;
  }

  async #fetch(path: string, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers);
    headers.set("authorization", `Bearer ${this.token}`);
    const response = await fetch(this.origin + path, { ...init, headers });
    if (isFromArcade(response)) this.#noteReachable(true);
    return response;
  }

  #noteReachable(isReachable: boolean): void {
    if (isReachable === this.#isReachable) return;
    this.#isReachable = isReachable;
    this.log(isReachable ? "Connected again." : "The connection is lost. Trying again.");
  }
}
