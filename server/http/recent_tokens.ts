import { LRUCache } from "lru-cache";
import type { Db } from "@/db/tables.ts";
import { findTokens, type OwnedToken } from "@/db/tokens.ts";

export const RECENT_MS = 500;

const MAX_REMEMBERED = 2000;

const remembered = new WeakMap<Db, LRUCache<string, OwnedToken[]>>();

/**
 * Like `findTokens`, for requests that come in quick succession. What it finds may be `RECENT_MS`
 * old, so a token serves for that long after it is signed out, and its name must not be shown.
 */
export async function findRecentTokens(db: Db, hashes: string[]): Promise<OwnedToken[]> {
  let recent = remembered.get(db);
  if (!recent) {
    recent = new LRUCache({ max: MAX_REMEMBERED, ttl: RECENT_MS, ttlResolution: 0 });
    remembered.set(db, recent);
  }
  const [key, start] = [hashes.join(), performance.now()];
  const known = recent.get(key);
  if (known) return known;
  const found = await findTokens(db, hashes);
  // The request is about to record the first use of a token that has not been seen.
  if (found[0]?.seenAt) recent.set(key, found, { start });
  return found;
}
