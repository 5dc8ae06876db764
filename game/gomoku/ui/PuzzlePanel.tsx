import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { BLACK } from "../rules/board.ts";
import { GIVE_UP, MOST_MISTAKES, pointsFor, START_OVER, stonesPlaced } from "../rules/puzzles.ts";
import type { PuzzleController } from "./puzzle_controller.ts";
import { SidePanel, Stone } from "./SidePanel.tsx";

export function PuzzlePanel({ controller }: { controller: PuzzleController }): JSX.Element {
  const { state, run, mistake, isDeadEnd } = controller;
  const placed = stonesPlaced(state);
  const triesLeft = MOST_MISTAKES - state.mistakes;
  return (
    <SidePanel
      controller={controller}
      // New buttons for each puzzle, so that a second press does not give up the next one too.
      mainButtons={[
        <Action
          key={`again ${state.round}`}
          primary={isDeadEnd}
          disabled={placed === 0}
          run={() => controller.play(START_OVER)}
        >
          Start over
        </Action>,
        <Action key={`skip ${state.round}`} run={() => controller.play(GIVE_UP)}>Skip</Action>,
      ]}
      otherButtons={
        <>
          <Action run={run.restart}>Restart</Action>
          <Action run={run.exit}>Exit</Action>
        </>
      }
    >
      <ol class="puzzle-steps" aria-label="Puzzles">
        {state.puzzles.map((_, index) => (
          <li
            key={index}
            aria-current={index + 1 === state.round && !state.ended ? "step" : undefined}
            data-solved={index in state.points ? `${state.points[index] > 0}` : undefined}
          >
            {index in state.points ? `+${state.points[index]}` : index + 1}
          </li>
        ))}
      </ol>
      <h2>
        <Stone colour={BLACK} />
        {controller.status}
      </h2>
      {mistake && <p class="warning">{mistake}</p>}
      {!state.ended && (
        <p class="quiet">
          {!mistake && !isDeadEnd && "Make a four with every stone, until White cannot block. "}
          Worth {pointsFor(state, placed + 1)} now, with {triesLeft}{" "}
          {triesLeft === 1 ? "try" : "tries"} left.
        </p>
      )}
    </SidePanel>
  );
}
