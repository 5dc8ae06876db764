import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import type { PersonalBest } from "@/schemas/players.ts";

const PLOT = { left: 8, top: 22, width: 384, height: 96 };

/** The runs' scores, in the order that they were played. */
export function ScoreChart({ runs }: { runs: PersonalBest[] }): JSX.Element {
  const highest = Math.max(1, ...runs.map(({ score }) => score));
  const points = runs.map(({ score }, index) => [
    Math.round(PLOT.left + PLOT.width * (runs.length > 1 ? index / (runs.length - 1) : 0.5)),
    Math.round(PLOT.top + PLOT.height * (1 - score / highest)),
  ]);
  const [first, last] = [runs[0], runs[runs.length - 1]].map((run) => run.finishedAt.slice(0, 10));
  const [right, bottom] = [PLOT.left + PLOT.width, PLOT.top + PLOT.height];
  const label = `${runs.length} scores from ${first} to ${last}, the highest ${highest}`;
  return (
    <svg class="chart" viewBox="0 0 400 140" role="img" aria-label={label}>
      <path d={`M${PLOT.left} ${PLOT.top}H${right}M${PLOT.left} ${bottom}H${right}`} />
      <polyline points={points.join(" ")} />
      {points.map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r="3">
          <title>{formatNumber(runs[index].score)}</title>
        </circle>
      ))}
      <text x={PLOT.left} y={PLOT.top - 8}>{formatNumber(highest)}</text>
      <text x={PLOT.left} y={bottom + 16}>{first}</text>
      <text x={right} y={bottom + 16} text-anchor="end">{last}</text>
    </svg>
  );
}
