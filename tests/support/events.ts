import assert from "node:assert/strict";
import { type EventSourceMessage, EventSourceParserStream } from "eventsource-parser/stream";
import type { Answer, Client } from "./client.ts";

const PATIENCE_MS = 15_000;

/** Reads an event stream as an outside program would. */
export class Events implements AsyncDisposable {
  readonly headers: Headers;
  lastId = "";
  readonly #reader: ReadableStreamDefaultReader<EventSourceMessage>;

  constructor({ status, headers, body }: Response) {
    assert.ok(status === 200 && body, `The stream was refused with ${status}.`);
    this.headers = headers;
    this.#reader = body.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream()).getReader();
  }

  static async open(client: Client, query: string, lastId = ""): Promise<Events> {
    const headers = new Headers({ "last-event-id": lastId });
    if (client.token) headers.set("authorization", `Bearer ${client.token}`);
    return new Events(await client.site.fetch(`/api/events?${query}`, { headers }));
  }

  /** The data of the next event of this name that passes `test`. Null if the stream ends first. */
  async next(name: string, test = (_: Answer["body"]) => true): Promise<Answer["body"]> {
    const timer = setTimeout(() => this.#reader.cancel(), PATIENCE_MS);
    try {
      while (true) {
        const { value } = await this.#reader.read();
        if (!value) return null;
        this.lastId = value.id ?? this.lastId;
        const data = JSON.parse(value.data);
        if (value.event === name && test(data)) return data;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#reader.cancel();
  }
}
