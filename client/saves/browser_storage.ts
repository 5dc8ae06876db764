import { createStore, promisifyRequest, type UseStore, values } from "idb-keyval";
import { remember } from "../preferences.ts";
import type { DeviceStorage } from "./copy_store.ts";
import type { RunCopy } from "./run_copy.ts";

/** A frozen tab can hold IndexedDB for ever. After this long, play goes on without it. */
const PATIENCE_MS = 2000;

/** Copies in IndexedDB, and notes in local storage. */
export function browserStorage(): DeviceStorage {
  const runs = releasedOnLeaving(createStore("replay-arcade", "runs"));
  return {
    async all() {
      return (await inTime(() => values<RunCopy>(runs))).map(upgrade);
    },

    update: (run, change) =>
      inTime(() =>
        runs("readwrite", async (store) => {
          const stored: RunCopy | undefined = await promisifyRequest(store.get(run));
          const changed = change(stored && upgrade(stored));
          if (changed) store.put(changed, run);
          else store.delete(run);
          await promisifyRequest(store.transaction);
        })
      ),

    readNotes(prefix) {
      try {
        return Object.entries(localStorage).filter(([name]) => name.startsWith(prefix));
      } catch {
        return [];
      }
    },

    writeNote: remember,
  };
}

/** Asks the browser not to evict the copies when its disk runs low. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Fills in what format 1 lacks. */
function upgrade(
  copy: Omit<RunCopy, "writers" | "log" | "stateVersion" | "rival" | "contest">,
): RunCopy {
  return {
    writers: { [`${copy.run}-1`]: copy.inputCount },
    log: null,
    stateVersion: 1,
    rival: null,
    contest: null,
    ...copy,
  };
}

/** WebKit freezes a page in its back/forward cache in mid-transaction, with the lock held. */
function releasedOnLeaving(useStore: UseStore): UseStore {
  const open = new Set<IDBTransaction>();
  let away = false;
  addEventListener("pageshow", () => away = false, { capture: true });
  addEventListener("pagehide", () => {
    away = true;
    for (const transaction of open) {
      try {
        transaction.abort();
      } catch {
        // It is committing, which needs nothing more from the page.
      }
    }
  });
  return (mode, work) =>
    useStore(mode, async (store) => {
      if (away) store.transaction.abort();
      open.add(store.transaction);
      try {
        return await work(store);
      } finally {
        open.delete(store.transaction);
      }
    });
}

function inTime<Result>(work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    work().then(resolve, reject);
  });
}
