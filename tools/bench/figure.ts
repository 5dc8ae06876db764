/** One thing that a benchmark has measured. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  goal: { atLeast: number } | { atMost: number };
}

export type Benchmark = () => AsyncIterable<Figure>;

export const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function meetsGoal({ value, goal }: Figure): boolean {
  return "atLeast" in goal ? value >= goal.atLeast : value <= goal.atMost;
}

/** A row of the report. */
export function formatFigure(figure: Figure): string {
  const { name, value, unit, goal } = figure;
  const [sign, limit] = "atLeast" in goal ? ["≥", goal.atLeast] : ["≤", goal.atMost];
  return [
    name.padEnd(56),
    `${NUMBER.format(value)} ${unit}`.padStart(12),
    `goal ${sign} ${NUMBER.format(limit)} ${unit}`.padEnd(16),
    meetsGoal(figure) ? "pass" : "MISS",
  ].join("  ");
}

/** The sample that `percent` of all samples do not exceed. */
export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * percent / 100) - 1];
}
