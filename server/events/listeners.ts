import { remembered } from "@/db/remembered.ts";

/** Listeners by what they listen to. A key lasts only as long as it has one. */
export class Listeners<Listener> {
  readonly #byKey = new Map<string, Set<Listener>>();

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  keys(): string[] {
    return [...this.#byKey.keys()];
  }

  of(key: string): ReadonlySet<Listener> | undefined {
    return this.#byKey.get(key);
  }

  /** It listens until the result is disposed of. */
  add(key: string, listener: Listener): Disposable {
    const listeners = remembered(this.#byKey, key, () => new Set()).add(listener);
    return {
      [Symbol.dispose]: () => {
        if (listeners.delete(listener) && listeners.size === 0) this.#byKey.delete(key);
      },
    };
  }
}
