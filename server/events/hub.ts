import { Refusal } from "../refusal.ts";
import { Repeater } from "../repeater.ts";
import { EventStream, KEEP_ALIVE_MS } from "./event_stream.ts";
import type { Topic } from "./topic.ts";

const RETRY_MS = 1000;

/** This instance's open event streams. One timer pings them all. */
export class EventHub {
  readonly #streams = new Set<EventStream>();
  #closed = false;
  readonly #pings = new Repeater(KEEP_ALIVE_MS, () => {
    const now = performance.now();
    for (const stream of this.#streams) stream.keepAlive(now);
    return this.#streams.size > 0;
  });

  /** A stream of `topics`. `place` is given up when it ends, or if a topic refuses. */
  async open(
    topics: Topic[],
    lastEventId: string,
    place?: Disposable,
  ): Promise<ReadableStream<Uint8Array>> {
    const stream = new EventStream(lastEventId, () => {
      this.#streams.delete(stream);
      place?.[Symbol.dispose]();
    });
    try {
      if (this.#closed) throw new Refusal("unavailable", "The server is stopping.", RETRY_MS);
      this.#streams.add(stream);
      this.#pings.wake();
      await stream.follow(topics);
      return stream.body;
    } catch (error) {
      stream.end();
      throw error;
    }
  }

  /** Ends every stream. Their clients resume on another instance, or after the restart. */
  close(): Promise<void> {
    this.#closed = true;
    for (const stream of this.#streams) stream.end();
    return this.#pings.stop();
  }
}
