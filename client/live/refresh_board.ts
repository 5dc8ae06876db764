const PATIENCE_MS = 10_000;

/**
 * Asks for this page again, and shows its `#board` in place of the old one. After a failure the
 * old one stays. The server draws it, so a page needs no code of its own to stay up to date.
 */
export async function refreshBoard(credentials: RequestCredentials): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const html = await fetch(location.href, { credentials, signal })
    .then((answer) => answer.ok ? answer.text() : "").catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  const shown = document.getElementById("board");
  if (fresh && shown && !fresh.isEqualNode(shown)) replaceBoard(shown, fresh);
}

/** Keeps the reader's focus, and lights up the rows that are new. */
function replaceBoard(shown: HTMLElement, fresh: HTMLElement): void {
  const focused = shown.querySelector(":focus")?.getAttribute("href");
  const known = new Set(rowsOf(shown).map(({ dataset }) => dataset.run));
  shown.replaceWith(fresh);
  [...fresh.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)
    ?.focus({ preventScroll: true });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const row of rowsOf(fresh).filter(({ dataset }) => !known.has(dataset.run))) {
    row.animate({ background: ["#fff5", "#fff0"] }, 2000);
  }
}

function rowsOf(board: HTMLElement): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>("[data-run]")];
}
