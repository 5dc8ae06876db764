import type { ReadonlySignal } from "@preact/signals";
import type { Seat, Versus } from "@/core/versus.ts";
import type { FieldCanvas } from "../canvas/field_canvas.ts";
import type { GameUi, PlayerInput, RunControls, View } from "../game_ui.ts";

/** What a game's input knows of the match that it steers. It is `playing` only on the own turn. */
export interface MatchControls<State = unknown>
  extends Pick<RunControls<State>, "state" | "playing" | "play" | "signal"> {
  /** Null for a spectator. */
  seat: Seat | null;
  /** By seat. */
  names: [string, string];
  /** Rises after every step, whoever made it, since the state is changed in place. */
  steps: ReadonlySignal<number>;
  /** The match has ended, by the rules or otherwise. Until then nothing may help a player. */
  over: ReadonlySignal<boolean>;
  /** Once it is over, by the rules or otherwise: who has won. Null for a draw or an abort. */
  winner(): Seat | null;
}

/** Everything the browser needs for one way to play a match: `ui/versus.entry.tsx` makes it. */
export interface MatchUi<
  State = unknown,
  Event = unknown,
  OwnView extends View<State, Event> = View<State, Event>,
> extends Pick<GameUi, "help"> {
  rules: Versus<State, Event>;
  /** `seat` is whose side it is seen from, or null for a spectator or a replay. */
  createView(surface: FieldCanvas, seat: Seat | null): OwnView;
  /** Called anew whenever the state has jumped, as after a takeback. */
  createInput(match: MatchControls<State>, surface: FieldCanvas, view: OwnView): PlayerInput;
}
