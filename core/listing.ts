import type { Mode } from "./mode.ts";

export interface OptionInfo {
  id: string;
  title: string;
  /** The first is the default. */
  choices: { value: string | number; title: string }[];
}

/** What menus and the API say about a mode. Plain JSON. */
export interface ModeInfo {
  id: string;
  title: string;
  description: string;
  /** Whether it has a board. */
  ranked: boolean;
  /** Everyone plays the same seed for one UTC day. */
  daily?: boolean;
  options?: OptionInfo[];
  /** Its browser code is `ui/<ui>.entry.tsx` in its game's folder. The default is "main". */
  ui?: string;
}

export interface GameInfo {
  id: string;
  title: string;
  description: string;
  /** A CSS colour. */
  accent: string;
  /** The first is the default. */
  modes: ModeInfo[];
}

export interface ModeListing extends ModeInfo {
  rules: Mode;
}

/** A game's entry in the catalog. */
export interface GameListing extends GameInfo {
  modes: ModeListing[];
}
