import type { JSX } from "preact";
import { runUrl } from "@/client/play/address.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { modeTitle } from "../board_titles.ts";
import { GamePicture } from "../GamePicture.tsx";

const SAVES_SHOWN = 3;

/** `saves` are newest first. */
export function OwnSaves({ saves }: { saves: SaveSummary[] }): JSX.Element | null {
  const shown = saves.filter(({ expired }) => !expired).slice(0, SAVES_SHOWN);
  if (shown.length === 0) return null;
  return (
    <section class="card">
      <div class="heading-row">
        <h2>Where you left off</h2>
        {shown.length < saves.length && <a class="link" href="/saves">All {saves.length} saves</a>}
      </div>
      <ul class="rows">
        {shown.map((save) => (
          <li key={save.run}>
            <GamePicture game={save.game} />
            <span class="grow">
              <strong>{modeTitle(save)}</strong>
              {save.rival && <span class="badge">Race</span>}
              {save.contest && <span class="badge">Contest</span>}
              <small class="quiet">{save.summary}</small>
            </span>
            <a class="button" href={runUrl(save)}>
              Continue<span class="unseen">{modeTitle(save)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
