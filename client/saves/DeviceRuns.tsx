import type { JSX } from "preact";
import type { GameInfo } from "@/core/listing.ts";
import { runUrl } from "../play/address.ts";
import { ConfirmDelete } from "../ui/ConfirmDelete.tsx";
import { SaveRow } from "../ui/SaveRow.tsx";
import type { SaveSync } from "./save_sync.ts";

interface Props {
  title: string;
  games: GameInfo[];
  runs: SaveSync[];
}

/** Runs that this browser holds. */
export function DeviceRuns({ title, games, runs }: Props): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      <ul class="saves">
        {runs.map((sync) => {
          const { copy } = sync;
          const game = games.find(({ id }) => id === copy.game);
          return game && (
            <SaveRow
              key={copy.run}
              game={game}
              save={copy}
              note={`${game.title} · ${noteOn(sync)}`}
            >
              <a class="button primary" href={runUrl(copy)}>{copy.ended ? "Open" : "Continue"}</a>
              {sync.status.value !== "saved" && (
                <ConfirmDelete>
                  <button type="button" class="button danger" onClick={() => sync.discard()}>
                    Delete for good
                  </button>
                </ConfirmDelete>
              )}
            </SaveRow>
          );
        })}
      </ul>
    </section>
  );
}

function noteOn({ copy, conflict, status }: SaveSync): string {
  if (copy.deviceOnly) return "Unranked";
  if (conflict.value) return "Needs your choice";
  if (status.value === "saved") return "Saved";
  return copy.ended ? "Finished, not sent yet" : "Not sent yet";
}
