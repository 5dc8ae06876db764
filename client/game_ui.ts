import type { FunctionComponent } from "preact";
import type { ModeInfo } from "@/core/listing.ts";
import type { Mode, Move } from "@/core/mode.ts";
import type { FieldCanvas } from "./canvas/field_canvas.ts";

/** A rival's run, as far as it has come. */
export interface GhostFrame<State = unknown> {
  state: State;
  blend: number;
  name: string;
}

export interface Frame<State = unknown> {
  /** Animation time since the last frame. 0 while the game is paused. */
  elapsedMs: number;
  /** How much of the latest step to show, from 0 (as before it) to 1 (as after it). */
  blend: number;
  /** Play is about to go on. */
  countdown: boolean;
  /** In a race. A real-time game draws it under all else, and a turn-based one need not. */
  ghost?: GhostFrame<State> | null;
}

/** Draws a mode. It never reads input, so the replay viewer can use it too. */
export interface View<State = unknown, Event = unknown> {
  /** The state has jumped (a new run, a load, a seek): forget all effects. */
  reset(state: State): void;
  /** Called after every step, to turn what happened into motion and sound. */
  react(state: State, events: Event[]): void;
  draw(state: State, frame: Frame<State>): void;
  /** True while it is still showing the last step: dialogs and replayed turns wait for it. */
  busy(): boolean;
}

/** What controls know of the run that they steer. */
export interface RunControls<State = unknown> {
  state(): State;
  /** False behind a dialog and during the countdown. Effects that read it follow it. */
  playing(): boolean;
  /** Takes a turn in a turn-based mode. Does nothing unless playing. */
  play(move: Move): void;
  pause(): void;
  restart(): void;
  /** Saves and leaves. */
  exit(): void;
  /** The best score that the player has on this mode's board, or 0. */
  best(): number;
  /** Aborts when the controls are thrown away: pass it to every listener. */
  signal: AbortSignal;
}

export interface PlayerInput {
  /** Real-time modes: the move for the next step, or null to wait for the player. */
  nextMove?(): Move | null;
  /** Play has stopped: let go of everything held. */
  release?(): void;
  /** Esc was pressed. Returns whether there was a choice to back out of; if not, it pauses. */
  cancel?(): boolean;
  /** HTML shown with the field, such as touch buttons. */
  Panel?: FunctionComponent;
}

/** A dialog between two parts of a run. */
export interface Interlude {
  title: string;
  text: string;
  action: string;
  /** What `action` plays. A real-time mode has none: its next tick goes on. */
  move?: Move;
  /** Another way on, such as giving up. */
  alternative?: { action: string; move: Move };
}

export interface HelpLine {
  /** A phone leaves out Mouse and Keys. */
  topic: "Mouse" | "Keys" | "Touch" | "Rules";
  text: string;
}

/** Everything the browser needs to play one mode. */
export interface GameUi<
  State = unknown,
  Event = unknown,
  OwnView extends View<State, Event> = View<State, Event>,
> {
  mode: Mode<State, Event>;
  help: HelpLine[];
  createView(surface: FieldCanvas): OwnView;
  /** Called anew for each run. */
  createInput(run: RunControls<State>, surface: FieldCanvas, view: OwnView): PlayerInput;
  /** Whether the start screen offers this choice of an option. Without it, all are offered. */
  offers?(option: string, value: string | number): boolean;
  /** The end screen's title for a run that is not won, where "Game over" does not fit. */
  lostTitle?: string;
  /** What the end screen shows beside the score. */
  figures?(state: State): [name: string, value: string][];
  /** Where else the end screen leads. */
  links?(state: State): [title: string, url: string][];
  /** Why a finished run can miss the board, if that is not for a score of 0. */
  rankingRule?: string;
  interlude?(state: State): Interlude | null;
  /** If the run is decided but still open: the move that ends it, made on Restart or Exit. */
  closingMove?(state: State): Move | null;
}

/** Downloads a mode's browser code. */
export type LoadUi = (game: string, mode: Pick<ModeInfo, "id" | "ui">) => Promise<GameUi>;

/** Starts a page of a game's own on `surface`, and returns the HTML that goes beside it. */
export type CreatePage = (surface: FieldCanvas, lifetime: AbortSignal) => FunctionComponent;
