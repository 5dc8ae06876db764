// Every record reaches its listeners from the database, whichever instance stored it and however
// long ago. So one path serves live and resuming readers, and decides once what may be shown.

import { countRecords, listRecords, RECORDS_KEPT } from "@/db/records.ts";
import type { Db } from "@/db/tables.ts";
import type { Who } from "@/schemas/players.ts";
import type { Send, ServerEvent, Topic } from "../events/topic.ts";
import { whoOf } from "../players/views.ts";
import { Repeater } from "../repeater.ts";
import { toRecordEvent } from "./views.ts";

const POLL_MS = 200;

/** Fewer than a stream may have unread, so that a reader who keeps up is not cut off. */
export const RECORDS_PER_POLL = 64;

interface Listener {
  /** The number of the last record that it has had or passed over. */
  position: number;
  who: Who;
  origin: string;
  send: Send;
}

/** One poll for all of this instance's listeners, and none while it has none. */
export class RecordFeed {
  readonly #listeners = new Set<Listener>();
  readonly #poll = new Repeater(POLL_MS, async () => {
    await this.#catchUp();
    return this.#listeners.size > 0;
  });

  constructor(private readonly db: Db, private readonly now: () => number) {}

  /** `record` events, of the people's boards or the bots'. */
  topic(who: Who, origin: string): Topic {
    return {
      subscribe: async (send, resumed) => {
        const latest = await countRecords(this.db);
        const asked = /^\d+$/.test(resumed) ? Number(resumed) : latest;
        const position = Math.min(Math.max(asked, latest - RECORDS_KEPT), latest);
        // Gives the reader an id to resume from, should the link fail before any record has come.
        send({ name: "ping", data: "{}", position: `${position}` });
        const listener = { position, who, origin, send };
        this.#listeners.add(listener);
        this.#poll.wake();
        return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
      },
    };
  }

  stop(): Promise<void> {
    return this.#poll.stop();
  }

  /**
   * Serves those who are nearest the end, and whoever has been connected longest. So a poll makes
   * two reads at most, and no crowd of resuming readers holds up the live ones.
   */
  async #catchUp(): Promise<void> {
    const latest = await countRecords(this.db);
    const behind = [...this.#listeners].map(({ position }) => position)
      .filter((position) => position < latest);
    if (behind.length === 0) return;
    for (const after of new Set([behind[0], behind.reduce((a, b) => Math.max(a, b))])) {
      await this.#tell(after, Math.min(after + RECORDS_PER_POLL, latest));
    }
  }

  async #tell(after: number, upTo: number): Promise<void> {
    const records = await listRecords(this.db, after, upTo);
    const due = [...this.#listeners].filter(({ position }) => position >= after && position < upTo);
    const byOrigin = Map.groupBy(due, ({ origin }) => origin);
    for (const record of records) {
      for (const [origin, listeners] of byOrigin) {
        const data = JSON.stringify(toRecordEvent(record, origin, this.now()));
        const event: ServerEvent = { name: "record", data, position: `${record.number}` };
        for (const { who, position, send } of listeners) {
          if (who === whoOf(record) && position < record.number) send(event);
        }
      }
    }
    for (const listener of due) listener.position = upTo;
  }
}
