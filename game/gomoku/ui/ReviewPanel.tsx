import type { JSX } from "preact";
import { COLOUR_NAMES, colourOfMove, pointName, type Rule } from "../rules/board.ts";
import { describeResult } from "../rules/result.ts";
import type { Review } from "./review.ts";

/** The engine knows only freestyle. */
const ENGINE_LIMITS: Partial<Record<Rule, string>> = {
  standard: "It counts six as a win, so it can be wrong.",
  renju: "It ignores forbidden points, so it can be wrong.",
};

const GRAPH = { width: 200, height: 60 };

export function ReviewPanel({ review }: { review: Review }): JSX.Element {
  const { game, shown, losingMove, winner } = review;
  const total = game.moves.length;
  const limit = game.rule && ENGINE_LIMITS[game.rule];
  const advice = review.verdicts.value[shown.value]
    ? "The ring is the engine's choice."
    : "The engine cannot judge this.";
  return (
    <>
      <h2>{winner === undefined ? "Unfinished" : describeResult({ winner })}</h2>
      <Graph review={review} />
      <input
        type="range"
        aria-label="Move"
        max={total}
        value={shown.value}
        onInput={({ currentTarget }) => review.show(currentTarget.valueAsNumber)}
      />
      <p class="quiet" role="status">
        {review.done.value
          ? `Move ${shown.value} of ${total}. ${advice} ${limit ?? ""}`
          : "Analysing…"}
      </p>
      {losingMove !== null && (
        <button
          type="button"
          class="button"
          onClick={() => review.show(losingMove)}
        >
          {COLOUR_NAMES[colourOfMove(losingMove)]} {limit && "probably "}lost it at move{" "}
          {losingMove + 1}, {pointName(game.moves[losingMove], game.size)}
        </button>
      )}
    </>
  );
}

/** Black's share of the height is its chance of winning. */
function Graph({ review }: { review: Review }): JSX.Element {
  const { width, height } = GRAPH;
  const { game: { moves }, shown, losingMove } = review;
  const xOf = (count: number): number => width * count / Math.max(1, moves.length);
  // A position without a verdict repeats the one before it.
  let chance = 0.5;
  const edge = Array.from({ length: moves.length + 1 }, (_, count) => {
    chance = review.blackChance(count) ?? chance;
    return `${xOf(count)},${height * (1 - chance)}`;
  });
  return (
    <svg
      class="evaluation"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="Black's chance of winning, move by move"
    >
      <polygon points={`0,${height} ${edge.join(" ")} ${width},${height}`} />
      <path d={`M0 ${height / 2}H${width}`} stroke="#888" />
      {losingMove !== null && <path d={`M${xOf(losingMove + 1)} 0V${height}`} stroke="#ff3b30" />}
      <path d={`M${xOf(shown.value)} 0V${height}`} stroke="#1c9fd0" />
    </svg>
  );
}
