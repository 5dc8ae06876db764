import { inBatches } from "@/db/batches.ts";
import type { Db } from "@/db/tables.ts";
import { existingHashes } from "@/db/tokens.ts";
import { Repeater } from "../repeater.ts";
import { Listeners } from "./listeners.ts";
import type { Topic } from "./topic.ts";

const CHECK_MS = 3000;

/** Ends the streams whose token has gone. It asks the database, since any process may end a token. */
export class TokenWatch {
  /** What ends each stream, by its token's hash. */
  readonly #ends = new Listeners<() => void>();
  readonly #checks = new Repeater(CHECK_MS, () => this.#check());

  constructor(private readonly db: Db) {}

  /** It has no events of its own. */
  topic(hash: string): Topic {
    return {
      subscribe: (_send, _position, end) => {
        this.#checks.wake();
        return Promise.resolve(this.#ends.add(hash, end));
      },
    };
  }

  stop(): Promise<void> {
    return this.#checks.stop();
  }

  async #check(): Promise<boolean> {
    for (const hashes of inBatches(this.#ends.keys())) {
      const gone = new Set(hashes).difference(await existingHashes(this.db, hashes));
      for (const hash of gone) this.#ends.of(hash)?.forEach((end) => end());
    }
    return !this.#ends.isEmpty;
  }
}
