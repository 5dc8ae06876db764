import type { JSX } from "preact";
import { COLOUR_NAMES, colourOfMove, pointName } from "../rules/board.ts";
import { describeResult, resultOf } from "../rules/result.ts";
import type { Review } from "./review.ts";

const GRAPH = { width: 200, height: 60 };

export function ReviewPanel({ review }: { review: Review }): JSX.Element {
  const { game, shown, losingMove } = review;
  const total = game.moves.length;
  const result = resultOf(game);
  return (
    <>
      <h2>{result ? describeResult(result) : "Unfinished"}</h2>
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
          ? `Move ${shown.value} of ${total}. The ring is the engine's choice.`
          : "Analysing…"}
      </p>
      {losingMove !== null && (
        <button
          type="button"
          class="button"
          onClick={() => review.show(losingMove)}
        >
          {COLOUR_NAMES[colourOfMove(losingMove)]} lost it at move {losingMove + 1},{" "}
          {pointName(game.moves[losingMove], game.size)}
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
  const edge = Array.from(
    { length: moves.length + 1 },
    (_, count) => `${xOf(count)},${height * (1 - (review.blackChance(count) ?? 0.5))}`,
  );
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
