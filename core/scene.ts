import type { Move, Options } from "./mode.ts";

/** Where the mouse is, in field units. */
export interface MouseGesture {
  x: number;
  y: number;
  pressed: boolean;
}

/** A tap on the key with this code. */
export interface KeyGesture {
  code: string;
}

export type Gesture = MouseGesture | KeyGesture;

/** The top-left corner and the width of a picture, whose shape gives its height. */
export interface Crop {
  x: number;
  y: number;
  width: number;
}

/** A busy stretch of one mode, for benchmarks to measure and pictures to show. */
export interface Scene<State = unknown> {
  title: string;
  mode: string;
  options?: Options;
  /** Where they differ from the usual: a frame's median script time, and the server's speed. */
  goals?: { frameMs: number; timesRealTime: number };
  /** The next move of a bot that keeps the scene going. */
  move(state: State): Move;
  /** The bot saves here, and the browser takes over. */
  begins(state: State): boolean;
  /** How a player makes `move`. A turn-based scene has none, and stands still. */
  gesture?(move: Move): Gesture;
  /** A moment worth a picture. */
  photogenic?(state: State): boolean;
  /** What the picture shows, in field units. One scene of each game has it. */
  crop?: Crop;
}
