import type { Mode, Options } from "./mode.ts";
import type { Versus } from "./versus.ts";

export interface OptionInfo {
  id: string;
  title: string;
  /** The first is the default. */
  choices: OptionChoice[];
}

export interface OptionChoice {
  value: string | number;
  title: string;
  description?: string;
  /** What other options must be with this choice. */
  requires?: Options;
}

/** A page of a game's own that is no run. Its browser code is `ui/<id>.page.tsx` in its folder. */
export interface PageInfo {
  id: string;
  title: string;
  description: string;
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
  /** A run is short and a beginner scores, so a contest's presets pick it. */
  quick?: boolean;
  options?: OptionInfo[];
  /** Its browser code is `ui/<ui>.entry.tsx` in its game's folder. The default is "main". */
  ui?: string;
}

/** What menus and the API say about a way to play a match. Plain JSON. */
export interface VersusInfo extends Pick<ModeInfo, "id" | "title" | "description" | "options"> {
  /** The options that a rated match must have. */
  ratedOptions?: Options;
}

export interface GameInfo {
  id: string;
  title: string;
  description: string;
  /** A CSS colour. */
  accent: string;
  /** The first is the default. */
  modes: ModeInfo[];
  /** The id of the mode to offer a newcomer, where that is not the default. */
  featured?: string;
  /** Its browser code is `ui/versus.entry.tsx` in the game's folder. */
  versus?: VersusInfo[];
  pages?: PageInfo[];
}

export interface ModeListing extends ModeInfo {
  rules: Mode;
}

export interface VersusListing extends VersusInfo {
  rules: Versus;
}

/** A game's entry in the catalog. */
export interface GameListing extends GameInfo {
  modes: ModeListing[];
  versus?: VersusListing[];
}

/** Joins a game's table of rules to what menus say about each mode, in the order of `infos`. */
export function listModes<Id extends string>(
  rulesById: Record<Id, Mode>,
  infos: Record<NoInfer<Id>, Omit<ModeInfo, "id" | "ranked">>,
): ModeListing[] {
  return (Object.keys(infos) as Id[]).map((id) => {
    const rules = rulesById[id];
    return { id, ...infos[id], ranked: rules.ranked !== undefined, rules };
  });
}
