import { setImmediate } from "node:timers/promises";
import type { Db } from "./tables.ts";

/** Keeps a statement short, and lets a crowd use several connections. */
const MAX_GATHERED = 100;

interface Gathering<Item, Result> {
  items: Item[];
  results: Promise<(Result | Promise<Result>)[]>;
}

/**
 * Makes one call of `runAll` for the items of requests that arrive together. It returns a result
 * for each, in order, or they all fail. An item never joins a call that has begun.
 */
export function gathered<Item, Result>(
  runAll: (db: Db, items: Item[]) => Promise<(Result | Promise<Result>)[]>,
): (db: Db, item: Item) => Promise<Result> {
  const open = new WeakMap<Db, Gathering<Item, Result>>();

  function gather(db: Db): Gathering<Item, Result> {
    const items: Item[] = [];
    const results = setImmediate().then(() => {
      if (open.get(db)?.items === items) open.delete(db);
      return runAll(db, items);
    });
    open.set(db, { items, results });
    return { items, results };
  }

  return async (db, item) => {
    const { items, results } = open.get(db) ?? gather(db);
    const count = items.push(item);
    if (count === MAX_GATHERED) open.delete(db);
    return (await results)[count - 1];
  };
}
