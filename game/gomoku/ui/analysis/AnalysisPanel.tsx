import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { ShareButton } from "@/client/ui/ShareButton.tsx";
import { DEFAULT_SIZE, PLAYED_RULES, type Position, type Rule, RULES } from "../../rules/board.ts";
import { RENJU_SIZE } from "../../rules/renju.ts";
import { lengthOfPlay } from "../../rules/result.ts";
import { NumbersButton } from "../buttons.tsx";
import { ENGINE_FAILURE } from "../engine_client.ts";
import { SidePanel } from "../SidePanel.tsx";
import { fragmentOf } from "./address.ts";
import type { AnalysisController } from "./analysis_controller.ts";
import { OpenDialog, SaveDialog } from "./dialogs.tsx";
import { EngineLines } from "./EngineLines.tsx";
import type { OpenedText } from "./opened_text.ts";
import { ReviewPanel } from "./ReviewPanel.tsx";
import type { Study } from "./study.ts";

const OFFERED_SIZES = [DEFAULT_SIZE, 19, 20];

const STEPS = [
  { label: "First move", by: -Infinity, path: "M7 5v14M18 5l-7 7 7 7" },
  { label: "Previous move", by: -1, path: "M15 5l-7 7 7 7" },
  { label: "Next move", by: 1, path: "M9 5l7 7-7 7" },
  { label: "Last move", by: Infinity, path: "M17 5v14M6 5l7 7-7 7" },
];

interface Props {
  controller: AnalysisController;
  opened: OpenedText;
}

export function AnalysisPanel({ controller, opened }: Props): JSX.Element {
  const { study, dialog, showsEngine, problem } = controller;
  const review = study.review.value;
  const line = study.line.value;
  const shown = study.shown.value;
  const fragment = fragmentOf(study);
  const close = (): void => {
    dialog.value = null;
    problem.value = "";
  };
  return (
    <>
      <div class="panel analysis" inert={dialog.value !== null}>
        <SidePanel
          controller={controller}
          mainButtons={STEPS.map(({ label, by, path }) => (
            <button
              key={label}
              type="button"
              class="button"
              aria-label={label}
              disabled={shown === (by < 0 ? 0 : line.moves.length)}
              onClick={() => controller.show(shown + by)}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={path} />
              </svg>
            </button>
          ))}
          otherButtons={
            <>
              <Action run={() => dialog.value = "open"}>Open</Action>
              <Action run={() => dialog.value = "save"}>Save</Action>
              <ShareButton url={new URL(fragment, location.href).href} />
              {/* A link, so that Back brings the old board back. */}
              <a class="button" href={`#rule=${controller.knowsRule ? line.rule : ""}`}>Clear</a>
              <NumbersButton controller={controller} />
              <Action
                pressed={showsEngine.value}
                run={() => showsEngine.value = !showsEngine.value}
              >
                Engine
              </Action>
            </>
          }
        >
          {problem.value === ENGINE_FAILURE && (
            <Action run={() => controller.retry()}>Try again</Action>
          )}
          {opened.games.value.length > 1 && <GameChoice opened={opened} />}
          {review
            ? <ReviewPanel controller={controller} review={review} />
            : <SetUp study={study} />}
          <EngineLines controller={controller} />
          {!review && (line.moves.length === 0
            ? <Action key="open" primary run={() => dialog.value = "open"}>Open a record</Action>
            : <Action key="review" run={() => study.open(line, true)}>Review these moves</Action>)}
        </SidePanel>
      </div>
      {dialog.value === "open" && (
        <OpenDialog opened={opened} problem={problem.value} close={close} />
      )}
      {dialog.value === "save" && <SaveDialog record={study.record} close={close} />}
    </>
  );
}

function GameChoice({ opened }: { opened: OpenedText }): JSX.Element {
  const games = opened.games.value;
  return (
    <select
      aria-label="Game"
      value={opened.chosen.value}
      onChange={({ currentTarget }) => opened.choose(Number(currentTarget.value))}
    >
      {games.map((_, index) => (
        <option key={index} value={index}>Game {index + 1} of {games.length}</option>
      ))}
    </select>
  );
}

function SetUp({ study }: { study: Study }): JSX.Element {
  const line = study.line.value;
  const { size, rule = "freestyle" } = line;
  // Under another rule the game may end sooner.
  const change = (changed: Position): void =>
    study.showLine({ ...changed, moves: changed.moves.slice(0, lengthOfPlay(changed)) });
  return (
    <div class="options">
      <label>
        Rule
        <select
          value={rule}
          onChange={({ currentTarget }) => change({ ...line, rule: currentTarget.value as Rule })}
        >
          {[...new Set([...PLAYED_RULES, rule])].map((rule) => (
            <option key={rule} value={rule} disabled={rule === "renju" && size !== RENJU_SIZE}>
              {RULES[rule].title}
            </option>
          ))}
        </select>
      </label>
      <label>
        Board
        <select
          value={size}
          disabled={rule === "renju" || line.moves.length > 0}
          onChange={({ currentTarget }) =>
            change({ rule, size: Number(currentTarget.value), moves: [] })}
        >
          {[...new Set([...OFFERED_SIZES, size])].map((size) => (
            <option key={size} value={size}>{size} × {size}</option>
          ))}
        </select>
      </label>
    </div>
  );
}
