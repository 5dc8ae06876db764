import { PING_MS } from "@/core/live.ts";
import { rememberLast } from "./remember_last.ts";
import type { ServerEvent, Topic } from "./topic.ts";

/** How often the hub calls `keepAlive`. */
export const KEEP_ALIVE_MS = 500;

/** A reader that falls this far behind gets no more, and must resume on a new stream. */
export const MAX_UNREAD_BYTES = 64 * 1024;

const encoder = new TextEncoder();
const PING = encoder.encode("event: ping\ndata: {}\n\n");
const GREETING = encoder.encode("retry: 1000\n\n");

/** A topic's streams are sent an event in a row, so they share its bytes. */
const encode = rememberLast((id: string, name: string, data: string) =>
  encoder.encode(`id: ${id}\nevent: ${name}\ndata: ${data}\n\n`)
);

/** One client's server-sent events. An event's id holds the position of each of its topics. */
export class EventStream {
  readonly body: ReadableStream<Uint8Array>;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  readonly #subscriptions = new DisposableStack();
  readonly #positions: string[];
  #sentAt = 0;
  #ended = false;

  constructor(lastEventId: string, private readonly onEnd: () => void) {
    this.#positions = lastEventId.split(",");
    this.body = new ReadableStream({
      start: (controller) => void (this.#controller = controller),
      cancel: () => this.#release(),
    }, { highWaterMark: MAX_UNREAD_BYTES, size: (bytes) => bytes.length });
    // Proxies hold the headers back until some of the body has come.
    this.#controller.enqueue(GREETING);
    this.#sentAt = performance.now();
  }

  async follow(topics: Topic[]): Promise<void> {
    const resumed = this.#positions.splice(0);
    for (const [index, topic] of topics.entries()) {
      const send = (event: ServerEvent): void => this.#send(index, event);
      const subscription = await topic.subscribe(send, resumed[index] ?? "", () => this.end());
      if (this.#subscriptions.disposed) subscription[Symbol.dispose]();
      else this.#subscriptions.use(subscription);
    }
  }

  keepAlive(now: number): void {
    // Deno cannot hang up on a stalled reader, so it is counted until it reads again or leaves.
    if (this.#subscriptions.disposed && this.#hasRoom()) this.end();
    else if (now - this.#sentAt >= PING_MS - KEEP_ALIVE_MS) this.#write(PING);
  }

  end(): void {
    if (!this.#ended) this.#controller.close();
    this.#release();
  }

  #send(topic: number, { name, data, position = "" }: ServerEvent): void {
    this.#positions[topic] = position;
    this.#write(encode(this.#positions.join(), name, data));
  }

  #write(bytes: Uint8Array): void {
    if (this.#subscriptions.disposed) return;
    if (!this.#hasRoom()) return this.#subscriptions.dispose();
    this.#controller.enqueue(bytes);
    this.#sentAt = performance.now();
  }

  #hasRoom(): boolean {
    return (this.#controller.desiredSize ?? 0) > 0;
  }

  #release(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#subscriptions.dispose();
    this.onEnd();
  }
}
