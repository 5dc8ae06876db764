// A board for other sites to frame. It is a whole document, with none of the site's own files.

import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { StandingCells } from "@/client/ui/StandingCells.tsx";
import type { GameInfo } from "@/core/listing.ts";
import type { Ranking } from "@/schemas/boards.ts";
import { boardHref } from "../board_address.ts";
import { modeTitle } from "../board_titles.ts";
import { countRanked } from "../WhoTabs.tsx";

interface DocumentProps {
  title: string;
  accent?: string;
  children: ComponentChildren;
}

function EmbedDocument({ title, accent, children }: DocumentProps): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{title}</title>
        <base target="_blank" />
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/build/embed.css" />
        <script defer src="/build/embed.js" />
      </head>
      <body>
        <main id="board" style={accent && `--accent:${accent}`}>{children}</main>
      </body>
    </html>
  );
}

export function EmbeddedBoard({ board, game }: { board: Ranking; game: GameInfo }): JSX.Element {
  const { mode, period, date, who, total, entries } = board;
  const here = { game: game.id, mode, period, date: date ?? undefined, who };
  const when = { all: "All time", week: `Week of ${date}`, day: date }[period];
  return (
    <EmbedDocument title={modeTitle(board)} accent={game.accent}>
      <header>
        <img src={`/pictures/${game.id}.svg`} alt="" width="36" height="36" />
        <div class="grow">
          <h1>{modeTitle(board)}</h1>
          <p class="quiet">{when} · {countRanked(total, who)}</p>
        </div>
      </header>
      <div class="rows">
        {entries.length === 0
          ? <p class="quiet">No scores yet. First place is free.</p>
          : (
            <table class="scores">
              <thead class="unseen">
                <tr>
                  <th>Rank</th>
                  <th>Player</th>
                  <th>Score</th>
                </tr>
              </thead>
              <tbody>
                {entries.map(({ rank, player, score, run }) => (
                  <tr key={run} data-run={run}>
                    <StandingCells rank={rank} player={player} />
                    <td class="number">
                      <a href={`/run/${run}`}>{formatNumber(score)}</a>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
      </div>
      <footer>
        <a class="link" href={boardHref(here)}>Full board on Replay Arcade</a>
        <a class="button primary" href={`/play/${game.id}?mode=${mode}`}>Play</a>
      </footer>
    </EmbedDocument>
  );
}

/** It goes on asking, so the board appears if the fault passes. */
export function EmbeddedFailure({ reason }: { reason: string }): JSX.Element {
  return (
    <EmbedDocument title="Replay Arcade">
      <header>
        <h1>This board cannot be shown</h1>
      </header>
      <div class="rows">
        <p class="quiet">{reason}</p>
      </div>
    </EmbedDocument>
  );
}
