import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import { otherSeat } from "@/core/versus.ts";
import { ARMIES, type DuelEvent, type DuelState } from "../rules/duel.ts";
import { drawDuelHud } from "./duel_hud.ts";
import type { DuelBattle, Viewpoint } from "./duel_viewpoint.ts";
import { BattleView } from "./view.ts";

/** Shows a duel on the view of the other modes, from one seat's side. */
export class DuelView implements View<DuelState, DuelEvent> {
  readonly battle: BattleView<DuelBattle>;
  /** By seat. The controls know the players' names; a replay has only the armies'. */
  names = ARMIES;

  constructor(surface: FieldCanvas, readonly viewpoint: Viewpoint) {
    const { seat, near, headings } = viewpoint;
    this.battle = new BattleView(surface, {
      headings,
      ownEdge: near === 0 ? "first" : "last",
      drawHud: (layout, playback) =>
        drawDuelHud(surface, layout, playback, {
          player: seat === null ? this.names[near] : "You",
          enemy: this.names[otherSeat(near)],
        }),
    });
  }

  reset(state: DuelState): void {
    this.battle.reset(this.viewpoint.battleOf(state));
  }

  react(state: DuelState, events: DuelEvent[]): void {
    const { battle, viewpoint } = this;
    battle.react(viewpoint.battleOf(state), events.map((event) => viewpoint.eventOf(event)));
  }

  draw(state: DuelState, frame: Frame): void {
    this.battle.draw(this.viewpoint.battleOf(state), frame);
  }

  busy(): boolean {
    return this.battle.busy();
  }
}
