import type { GenericSchema } from "valibot";
import type { Input, Mode, Options } from "./mode.ts";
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

/** All that a program must know to play a mode. A game declares these in its `api.ts`. */
export interface ModeApi<State = unknown> {
  /** How it is played, won and scored. */
  howToPlay: string;
  /** The lengths, times and limits that the state does not hold. */
  sizes: Readonly<Record<string, number>>;
  /** Tables of the rules', such as what each kind of unit can do. Plain JSON. */
  tables?: Readonly<Record<string, object>>;
  /** One entry of the log. */
  input: GenericSchema<Input>;
  state: GenericSchema<State>;
  /** The first inputs of a game with the default options. The state that they lead to is shown. */
  example: Input[];
}

export interface ModeListing extends ModeInfo {
  rules: Mode;
  api: ModeApi;
}

export interface VersusListing extends VersusInfo {
  rules: Versus;
  api: ModeApi;
}

/** A game's entry in the catalog. */
export interface GameListing extends GameInfo {
  modes: ModeListing[];
  versus?: VersusListing[];
}

/** Joins a game's tables of rules and APIs to what menus say of each mode, in the order of `infos`. */
export function listModes<Rules extends Record<string, Mode>>(
  rulesById: Rules,
  apis: { [Id in keyof Rules]: ModeApi<ReturnType<Rules[Id]["start"]>> },
  infos: Record<keyof Rules, Omit<ModeInfo, "id" | "ranked">>,
): ModeListing[] {
  return Object.keys(infos).map((id) => {
    const rules = rulesById[id];
    return { id, ...infos[id], ranked: rules.ranked !== undefined, rules, api: apis[id] };
  });
}
