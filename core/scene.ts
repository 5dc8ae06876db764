import type { Move, Options } from "./mode.ts";

/** Where the mouse is, in field units. */
export interface MouseGesture {
  x: number;
  y: number;
  pressed: boolean;
}

/** A tap on a key. */
export interface KeyGesture {
  code: string;
  key?: string;
}

export type Gesture = MouseGesture | KeyGesture;

/** The arrow keys that take a cursor to a cell, from anywhere on a board of `size` by `size`. */
export function arrowsTo(x: number, y: number, size: number): KeyGesture[] {
  return Object.entries({ Left: size, Up: size, Right: x, Down: y })
    .flatMap(([direction, count]) => Array(count).fill({ code: `Arrow${direction}` }));
}

/** The top-left corner and the width of a picture, whose shape gives its height. */
export interface Crop {
  x: number;
  y: number;
  width: number;
}

/** A busy stretch of one mode, for benchmarks to measure and pictures to show. */
export interface Scene<State = unknown, Event = unknown> {
  title: string;
  mode: string;
  options?: Options;
  /** Where it differs from the usual: the server's speed. */
  goals?: { timesRealTime: number };
  /** The next move of a bot that keeps the scene going. */
  move(state: State): Move;
  /** The bot saves here, and the browser takes over. */
  begins(state: State): boolean;
  /** In real time: how a player makes `move`. */
  gesture?(move: Move): Gesture;
  /** By turns: how a player makes `move` and watches its `events`. A number is a wait in ms. */
  turn?(before: State, move: Move, events: Event[]): (Gesture | number)[];
  /** A moment worth a picture. */
  photogenic?(state: State): boolean;
  /** What the picture shows, in field units. One scene of each game has it. */
  crop?: Crop;
}
