import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepOffline } from "@/client/assets.ts";
import type { Journal } from "@/client/saves/journal.ts";
import { syncCopies } from "@/client/saves/library.ts";
import { SaveRow } from "@/components/SaveRow.tsx";
import type { GameInfo } from "@/game/listing.ts";

/** Sends what this browser still owes the server, and lists whatever it alone holds after that. */
export default function DeviceSaves({ games }: { games: GameInfo[] }): JSX.Element | null {
  const [journals, setJournals] = useState<Journal[]>([]);
  useEffect(() => {
    syncCopies().then(setJournals);
    keepOffline();
  }, []);

  const own = journals.filter(({ status }) => status.value !== "saved");
  if (own.length === 0) return null;

  const discard = (journal: Journal): void => {
    journal.discard();
    setJournals(journals.filter((other) => other !== journal));
  };
  return (
    <section class="card">
      <h2>Only on this device</h2>
      <ul class="saves">
        {own.map((journal) => {
          const { copy } = journal;
          const game = games.find(({ id }) => id === copy.game);
          const note = copy.deviceOnly || journal.conflict.value ? "Unranked" : "Not sent yet";
          return game && (
            <SaveRow key={copy.run} game={game} save={copy} note={`${game.title} · ${note}`}>
              <a class="button primary" href={`/play/${game.id}?run=${copy.run}`}>Continue</a>
              <button
                type="button"
                class="button"
                onClick={() =>
                  discard(journal)}
              >
                Delete
              </button>
            </SaveRow>
          );
        })}
      </ul>
    </section>
  );
}
