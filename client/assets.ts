/** Filled in by the default host's build. Fresh leaves it undefined, and serves the plain URLs. */
declare const globalThis: { ASSET_URLS?: Record<string, string> };

/** The URL of this very release's copy of a built file. */
export function assetUrl(plainUrl: string): string {
  return globalThis.ASSET_URLS?.[plainUrl] ?? plainUrl;
}

/** Has the browser keep the whole arcade for offline use, where the host and the origin allow. */
export function keepOffline(): void {
  const link = document.querySelector<HTMLLinkElement>("link[rel=serviceworker]");
  // If this fails, the arcade works as before, and the next visit tries again.
  if (link) navigator.serviceWorker?.register(link.href, { scope: "/" }).catch(() => {});
}
