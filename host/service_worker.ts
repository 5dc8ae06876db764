// Keeps one release's games for offline use. A new release waits, as browsers have it by default,
// until every tab of the old one has closed: a game can always load the rest of its own release, and
// nothing reloads it in mid-play. Saves live in IndexedDB, which this never touches.

import { HASHED_PATH } from "./layout.ts";

/** Filled in by the build. */
declare const RELEASE: { id: string; files: string[]; pages: string[] };

/** The part of a worker's types that is used here. They cannot be loaded beside the DOM's. */
declare function addEventListener(
  type: "install" | "activate" | "fetch",
  listener: (event: {
    request: Request;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
  }) => void,
): void;
declare const clients: { claim(): Promise<void> };

/** On a connection that is up in name only, the cache answers after this long. */
const PATIENCE_MS = { sameCopy: 4000, offlinePage: 10_000 };
/** What a gateway says when the server behind it is down. */
const GATEWAY_STATUSES = [502, 503, 504];

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (pathname.startsWith(HASHED_PATH)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" || RELEASE.files.includes(pathname)) {
    event.respondWith(freshOrKept(request, pathname));
  }
});

async function keepRelease(): Promise<void> {
  const cache = await caches.open(RELEASE.id);
  await cache.addAll(RELEASE.files);
  await Promise.all(RELEASE.pages.map(async (path) => {
    // Without the cookie, so that the copy belongs to no player.
    const page = await fetch(path, { credentials: "omit" });
    const needs = (await page.clone().text()).match(new RegExp(`${HASHED_PATH}[^"]+`, "g")) ?? [];
    if (!page.ok || !needs.every((url) => RELEASE.files.includes(url))) {
      throw new Error(`${path} is not of this release.`);
    }
    await cache.put(path, page);
  }));
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== RELEASE.id) await caches.delete(name);
  }
  await clients.claim();
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: RELEASE.id, ignoreVary: true });
}

async function freshOrKept(request: Request, path: string): Promise<Response> {
  const sameCopy = await kept(path);
  const standIn = sameCopy ?? await kept(RELEASE.pages[0]);
  const fresh = fetch(request);
  if (!standIn) return fresh;
  const answer = fresh.then(
    (response) => GATEWAY_STATUSES.includes(response.status) ? standIn : response,
    () => standIn,
  );
  // Whoever tries again would rather wait than see the offline page once more.
  const retrying = request.cache !== "default" || request.referrer === request.url;
  if (retrying && !sameCopy) return answer;
  const patienceMs = sameCopy ? PATIENCE_MS.sameCopy : PATIENCE_MS.offlinePage;
  return Promise.race([
    answer,
    new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, standIn)),
  ]);
}
