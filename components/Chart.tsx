import type { JSX } from "preact";

const PLOT = { left: 8, top: 22, width: 384, height: 96 };

interface Props {
  /** What the values are, in the plural. */
  what: string;
  /** Oldest first. */
  points: { value: number; at: string }[];
  /** The value at the bottom. Defaults to the lowest. */
  floor?: number;
  format(value: number): string;
}

/** Values in the order that they came. One alone makes no chart. */
export function Chart({ what, points, floor, format }: Props): JSX.Element | null {
  if (points.length < 2) return null;
  const values = points.map(({ value }) => value);
  const [lowest, highest] = [floor ?? Math.min(...values), Math.max(...values)];
  const dots = values.map((value, index) => [
    Math.round(PLOT.left + PLOT.width * index / (values.length - 1)),
    Math.round(PLOT.top + PLOT.height * (1 - (value - lowest) / (highest - lowest || 1))),
  ]);
  const [first, last] = [points[0], points[points.length - 1]].map(({ at }) => at.slice(0, 10));
  const [right, bottom] = [PLOT.left + PLOT.width, PLOT.top + PLOT.height];
  const label = `${points.length} ${what} from ${first} to ${last}, the highest ${highest}`;
  return (
    <svg class="chart" viewBox="0 0 400 140" role="img" aria-label={label}>
      <path d={`M${PLOT.left} ${PLOT.top}H${right}M${PLOT.left} ${bottom}H${right}`} />
      <polyline points={dots.join(" ")} />
      {dots.map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r="3">
          <title>{format(values[index])}</title>
        </circle>
      ))}
      <text x={PLOT.left} y={PLOT.top - 8}>
        {floor === undefined && `${format(lowest)} to `}
        {format(highest)}
      </text>

      <text x={PLOT.left} y={bottom + 16}>{first}</text>
      <text x={right} y={bottom + 16} text-anchor="end">{last}</text>
    </svg>
  );
}
