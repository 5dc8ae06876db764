import type { JSX } from "preact";
import { COLOUR_NAMES, colourToMove, pointName, RULES } from "../../rules/board.ts";
import { describeResult, resultOf } from "../../rules/result.ts";
import { Stone } from "../SidePanel.tsx";
import type { AnalysisController } from "./analysis_controller.ts";
import { describeScore } from "./marks.ts";

/** Whose move it is, and the best moves that the engine has found so far. */
export function EngineLines({ controller }: { controller: AnalysisController }): JSX.Element {
  const { state, study } = controller;
  const analysis = controller.analysis.value;
  const result = resultOf(state);
  const colour = result ? result.winner : colourToMove(state);
  const ms = study.record.times?.[state.moves.length - 1];
  const names = (points: number[]): string =>
    points.map((point) => pointName(point, state.size)).join(" ");
  return (
    <section class="engine-lines" aria-label="Best moves">
      <p>
        {colour && <Stone colour={colour} />}
        <strong class="grow">
          {result ? describeResult(result) : COLOUR_NAMES[colourToMove(state)]}
          {!result && <span class="unseen">to move</span>}
        </strong>
        <span class="quiet">
          Move {state.moves.length}
          {ms ? `, ${(ms / 1000).toFixed(1)} s` : ""}
          {analysis && ` · depth ${analysis.depth}`}
        </span>
      </p>
      {!controller.knowsRule && (
        <p class="quiet">The engine does not play {RULES[state.rule ?? "freestyle"].title}.</p>
      )}
      {/* The rows change by the moment, and a press guard would keep them dead. */}
      <div data-unguarded>
        {analysis?.lines.map(({ moves: [first, ...rest], score }, rank) => (
          <button
            key={rank}
            type="button"
            onClick={() => controller.place(first)}
          >
            <strong>{names([first])}</strong>
            <span>{describeScore(score)}</span>
            <span class="quiet">{names(rest)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
