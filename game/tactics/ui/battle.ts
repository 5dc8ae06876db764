import type { DuelEvent } from "../rules/duel.ts";
import type { TacticsEvent } from "../rules/rules.ts";
import type { Tile } from "../rules/terrain.ts";
import type { Field, Side } from "../rules/units.ts";

/** Whose turn it is, or how it ended for the side "player". */
export type Phase = Side | "won" | "lost" | "drawn";

export interface ShownFlag extends Tile {
  side: Side | null;
}

/** A state of any mode as the screen shows it: the viewer's own side is always "player". */
export interface Battle extends Field {
  title: string;
  turn: number;
  phase: Phase;
  /** Only a duel has these. */
  flags?: ShownFlag[];
  points?: Record<Side, number>;
}

export type BattleEvent = TacticsEvent | DuelEvent;

export interface Heading {
  text: string;
  colour: string;
}

/** How each phase is announced. */
export type Headings = Record<Phase, Heading>;
