import { Refusal } from "../refusal.ts";

/** How much of something may be under way at once. */
export interface Capacity {
  player: number;
  address: number;
  server: number;
  /** What an address may hold even on a full server, so that no flood shuts others out. */
  assured: number;
  what: string;
}

const RETRY_MS = 1000;

/** Counts what requests hold while they are under way. */
export class InFlight {
  readonly #byPlayer = new Map<string, number>();
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  constructor(private readonly capacity: Capacity) {}

  /** Holds `amount` until the result is disposed of, or refuses. */
  hold(amount: number, address: string, playerId?: string): Disposable {
    const { capacity } = this;
    const tooMany = (whose: string): Refusal =>
      new Refusal("rate_limited", `This ${whose} has too many ${capacity.what} at once.`, RETRY_MS);
    if (playerId && (this.#byPlayer.get(playerId) ?? 0) + amount > capacity.player) {
      throw tooMany("player");
    }
    const ofAddress = (this.#byAddress.get(address) ?? 0) + amount;
    if (ofAddress > capacity.address) throw tooMany("address");
    if (ofAddress > capacity.assured && this.#total + amount > capacity.server) {
      throw tooMany("server");
    }

    const count = (change: number): void => {
      if (playerId) add(this.#byPlayer, playerId, change);
      add(this.#byAddress, address, change);
      this.#total += change;
    };
    count(amount);
    const held = new DisposableStack();
    held.defer(() => count(-amount));
    return held;
  }
}

function add(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}
