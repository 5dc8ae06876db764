import type { JSX } from "preact";
import type { GameInfo } from "@/core/listing.ts";
import type { BoardPage } from "@/schemas/boards.ts";
import { Leaders } from "./Leaders.tsx";

interface Props {
  game: GameInfo;
  today: BoardPage;
  yesterday: BoardPage;
  /** Whether the player has today's run under way. */
  begun: boolean;
}

export function ChallengeCard({ game, today, yesterday, begun }: Props): JSX.Element {
  const { mode } = today;
  return (
    <article class="game" style={`--accent:${game.accent}`}>
      <div class="about">
        <h3>{game.title}</h3>
        <h4>Today</h4>
        <Leaders board={today} empty="Nobody has played it yet." />
        <h4>Yesterday's winners</h4>
        <Leaders board={yesterday} empty="Nobody played." />
        <div class="actions">
          <a class="button primary" href={`/play/${game.id}?mode=${mode}`}>
            {begun ? "Continue today's" : "Play today's"}
            <span class="unseen">{game.title}</span>
          </a>
          <a class="button" href={`/leaderboard?game=${game.id}&mode=${mode}`}>Board</a>
        </div>
      </div>
    </article>
  );
}
