import type { JSX } from "preact";
import { formatNumber } from "../../ui/format.ts";

export interface ScoreCard {
  title: string;
  score: number;
  summary: string;
}

/** Runs side by side. */
export function ScoreCards({ cards }: { cards: ScoreCard[] }): JSX.Element {
  return (
    <dl class="score-cards">
      {cards.map(({ title, score, summary }, index) => (
        <div key={index}>
          <dt>
            <bdi>{title}</bdi>
          </dt>
          <dd>
            <strong>{formatNumber(score)}</strong>
            {summary}
          </dd>
        </div>
      ))}
    </dl>
  );
}
