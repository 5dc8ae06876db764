import { contains, isOnServer, type RunCopy, unrankedCopy } from "./run_copy.ts";

/** What a browser can store. Any promise may reject, since storage may be full or blocked. */
export interface DeviceStorage {
  all(): Promise<RunCopy[]>;
  /** One transaction. `change` returns what to store, or undefined for nothing. */
  update(run: string, change: (stored?: RunCopy) => RunCopy | undefined): Promise<void>;
  /** Notes are written at once, so a page that is closing can leave one. They never throw. */
  readNotes(prefix: string): [name: string, text: string][];
  writeNote(name: string, text: string | null): void;
}

export interface StoreResult {
  /** Whether the copy's play is in storage now. */
  kept: boolean;
  /** What another tab has stored of this run, if that has play which the copy lacks. */
  other?: RunCopy;
}

const PARTING = "parting-copy ";

/** The browser's copies of runs. As on the server, a write never takes play away. */
export class CopyStore {
  constructor(private readonly storage: DeviceStorage) {}

  async list(): Promise<RunCopy[]> {
    const parting = await this.#storeParting();
    const stored = await this.storage.all().catch(() => []);
    return [...new Map([...stored, ...parting].map((copy) => [copy.run, copy])).values()];
  }

  /** If another tab has taken the run another way, `copy` is kept beside it, as an unranked run. */
  async store(copy: RunCopy): Promise<StoreResult> {
    let other: RunCopy | undefined;
    try {
      await this.storage.update(copy.run, (stored) => {
        other = stored && !contains(copy, stored) ? stored : undefined;
        return other ?? copy;
      });
      const writer = Object.keys(copy.writers).at(-1);
      if (other && writer && !isOnServer(copy) && !contains(other, copy)) {
        await this.storage.update(writer, () => unrankedCopy(copy, writer));
      }
      return { kept: true, other };
    } catch {
      return { kept: false, other };
    }
  }

  /** For a page that is going away, and cannot finish a transaction. The next page stores it. */
  storeOnParting(copy: RunCopy): void {
    this.storage.writeNote(PARTING + Object.keys(copy.writers).at(-1), JSON.stringify(copy));
  }

  /** Deletes what is stored under `run`, unless it has play that `copy` lacks. */
  async remove(copy: RunCopy, run = copy.run): Promise<void> {
    for (const [name, parting] of this.#parting()) {
      if (parting.run === run && contains(copy, parting)) this.storage.writeNote(name, null);
    }
    await this.storage.update(
      run,
      (stored) => stored && !contains(copy, stored) ? stored : undefined,
    ).catch(() => {});
  }

  #parting(): [name: string, copy: RunCopy][] {
    return this.storage.readNotes(PARTING).map(([name, text]) => [name, JSON.parse(text)]);
  }

  /** Returns those that still could not be stored, the furthest last. */
  async #storeParting(): Promise<RunCopy[]> {
    const left = [];
    for (const [name, copy] of this.#parting()) {
      if ((await this.store(copy)).kept) this.storage.writeNote(name, null);
      else left.push(copy);
    }
    return left.sort((a, b) => a.inputCount - b.inputCount);
  }
}
