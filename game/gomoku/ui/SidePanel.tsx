import type { ComponentChildren, JSX } from "preact";
import { BLACK, type Colour, WHITE } from "../rules/board.ts";
import type { BoardController } from "./board_controller.ts";

interface Props {
  controller: BoardController;
  /** How the game stands. It scrolls, so that the buttons never move. */
  children: ComponentChildren;
  mainButtons?: ComponentChildren;
  otherButtons: ComponentChildren;
}

export function SidePanel({ controller, children, mainButtons, otherButtons }: Props): JSX.Element {
  return (
    <aside class="side" aria-label="Game">
      <div class="game-status" tabIndex={0}>
        <p class="warning" role="alert">{controller.problem.value}</p>
        {children}
      </div>
      {mainButtons && <div class="aids">{mainButtons}</div>}
      <div class="keypad">{otherButtons}</div>
      <p class="unseen" aria-live="polite">{controller.announcement.value}</p>
    </aside>
  );
}

export function Stone({ colour }: { colour: Colour }): JSX.Element {
  return <span class="stone" data-colour={colour} />;
}

export function Opponents({ black, white }: Record<"black" | "white", string>): JSX.Element {
  return (
    <p class="opponents">
      <Stone colour={BLACK} />
      <strong>{black}</strong>
      <span class="quiet">v</span>
      <strong>{white}</strong>
      <Stone colour={WHITE} />
    </p>
  );
}
