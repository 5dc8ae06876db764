import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { describeEnding, playerName } from "../../records/record.ts";
import { BLACK, colourOfMove, pointName, RULES, WHITE } from "../../rules/board.ts";
import { Opponents } from "../SidePanel.tsx";
import type { AnalysisController } from "./analysis_controller.ts";
import type { Review } from "./review.ts";

const GRAPH = { width: 200, height: 60 };

interface Props {
  controller: AnalysisController;
  review: Review;
}

export function ReviewPanel(props: Props): JSX.Element {
  const { controller, review: { game } } = props;
  const { title, reason } = describeEnding(game);
  return (
    <>
      <header class="review-head">
        <h2>{title}</h2>
        <p class="quiet">
          {RULES[game.rule ?? "freestyle"].title}, {game.moves.length} moves. {reason}
        </p>
      </header>
      {game.players && (
        <Opponents
          black={playerName(game, BLACK)}
          white={playerName(game, WHITE)}
        />
      )}
      {controller.knowsRule && <Graph {...props} />}
      {controller.knowsRule && <Findings {...props} />}
    </>
  );
}

function Findings({ controller: { study }, review }: Props): JSX.Element {
  const { game, mistake, progress } = review;
  const { departure } = study;
  const computer = study.computer.value;
  if (departure !== null || computer) {
    return (
      <div key="variation" class="findings">
        <p>{computer ? "The computer answers your moves." : "You have left the game."}</p>
        <Action run={() => study.showGame(departure ?? study.shown.value)}>Back to the game</Action>
      </div>
    );
  }
  if (!mistake) {
    const percent = Math.floor(100 * progress);
    const text = progress < 1 ? `Analysing… ${percent}%` : "The engine found no losing move.";
    return <p class="findings quiet">{text}</p>;
  }
  const { index, better } = mistake;
  return (
    <div key="mistake" class="findings">
      <Action run={() => study.showGame(index + 1)}>
        {playerName(game, colourOfMove(index))} lost it at move {index + 1},{" "}
        {pointName(game.moves[index], game.size)}. Better was {pointName(better, game.size)}.
      </Action>
      <Action primary run={() => study.tryFrom(index)}>Try it from here</Action>
    </div>
  );
}

/** Black's share of the height is its chance of winning. A slider lies over it. */
function Graph({ controller: { study }, review }: Props): JSX.Element {
  const { width, height } = GRAPH;
  const { game: { moves }, mistake } = review;
  const shown = Math.min(study.shown.value, study.departure ?? Infinity);
  const xOf = (count: number): number => width * count / Math.max(1, moves.length);
  const edge = Array.from(
    { length: moves.length + 1 },
    (_, count) => `${xOf(count)},${height * (1 - (review.blackChance(count) ?? 0.5))}`,
  );
  return (
    <div class="evaluation">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Black's chance of winning, move by move"
      >
        <polygon points={`0,${height} ${edge.join(" ")} ${width},${height}`} />
        <path d={`M0 ${height / 2}H${width}`} stroke="#888" />
        {mistake && <path d={`M${xOf(mistake.index + 1)} 0V${height}`} stroke="#ff3b30" />}
        <path d={`M${xOf(shown)} 0V${height}`} stroke="#1c9fd0" />
      </svg>
      <input
        type="range"
        aria-label="Move"
        max={moves.length}
        value={shown}
        onInput={({ currentTarget }) => study.showGame(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
