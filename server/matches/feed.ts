import { LRUCache } from "lru-cache";
import { inBatches } from "@/db/batches.ts";
import { findMatches, listChanges, type MatchChange } from "@/db/matches.ts";
import type { Db } from "@/db/tables.ts";
import { changePoll } from "../events/change_poll.ts";
import { Listeners } from "../events/listeners.ts";
import type { Repeater } from "../repeater.ts";
import { fromRow, type StoredMatch } from "./stored_match.ts";

/** It may be given a version more than once, or an older one after a newer. */
export type MatchListener = (match: StoredMatch) => void;

const MAX_REMEMBERED = 20_000;

/** Tells listeners of changes to matches: this instance's at once, and others' by polling. */
export class MatchFeed {
  /** By the id of a match, or of a player. */
  readonly #listeners = new Listeners<MatchListener>();
  /** The latest version of each match that listeners have been told of. */
  readonly #published = new LRUCache<string, number>({ max: MAX_REMEMBERED });
  readonly #poll: Repeater;

  constructor(private readonly db: Db, now: () => number) {
    this.#poll = changePoll(now, () => !this.#listeners.isEmpty, (time) => this.#readSince(time));
  }

  /** Listens to one match, or to all of one player's. Read them after this, to miss nothing. */
  listen(id: string, listener: MatchListener): Disposable {
    this.#poll.wake();
    return this.#listeners.add(id, listener);
  }

  publish(match: StoredMatch): void {
    if (!this.#isNews(match)) return;
    this.#published.set(match.id, match.version);
    for (const listeners of this.#listenersOf(match)) listeners?.forEach((tell) => tell(match));
  }

  stop(): Promise<void> {
    return this.#poll.stop();
  }

  async #readSince(time: number): Promise<void> {
    const news = (await listChanges(this.db, time)).filter((change) => this.#isNews(change));
    for (const ids of inBatches(news.map(({ id }) => id))) {
      for (const row of await findMatches(this.db, ids)) this.publish(fromRow(row));
    }
  }

  #isNews(change: MatchChange): boolean {
    return change.version > (this.#published.get(change.id) ?? 0) &&
      this.#listenersOf(change).some(Boolean);
  }

  #listenersOf(change: MatchChange): (ReadonlySet<MatchListener> | undefined)[] {
    const { id, player0, player1, opponentId } = change;
    return [id, player0, player1, opponentId].map((key) => this.#listeners.of(key ?? ""));
  }
}
