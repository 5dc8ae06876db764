import { effect } from "@preact/signals";
import type { SaveSummary } from "@/schemas/runs.ts";
import { hasAbandonedStarts } from "./abandoned_starts.ts";
import { sameSave, type SaveLibrary, type SentResult } from "./library.ts";

export type ShownSave = Pick<SaveSummary, "run" | "inputCount">;

const RESULTS_NOTE = "results-to-show";

/**
 * Sends what this browser owes the server. The server made the page before that, so it is loaded
 * again if a result has come in, or if the saves that it `shows` have changed.
 */
export async function syncPage(library: SaveLibrary, shows?: ShownSave[]): Promise<void> {
  const { storage } = library.services;
  const carried: SentResult[] = storage.readNotes(RESULTS_NOTE).flatMap(([, text]) =>
    JSON.parse(text)
  );
  storage.writeNote(RESULTS_NOTE, null);
  library.results.value = carried;

  const refresh = (): void => {
    if (document.activeElement?.matches("input")) return;
    storage.writeNote(RESULTS_NOTE, JSON.stringify(library.results.peek()));
    // Without the note, a new page would not know that it has been loaded for this already.
    if (storage.readNotes(RESULTS_NOTE).length > 0) {
      location.replace(location.pathname + location.search);
    }
  };

  await library.readCopies();
  const owed = hasAbandonedStarts(storage) ||
    library.held.peek().some(({ copy }) => copy.unsent.length > 0);
  const listed = await library.reconcile(owed && Boolean(shows?.length));
  const outdated = owed && listed &&
    shows?.some((shown) => !listed.saves.some((save) => sameSave(save, shown)));
  effect(() => {
    const news = library.results.value.some(({ run }) => !carried.some((old) => old.run === run));
    if (news || outdated) refresh();
  });
}
