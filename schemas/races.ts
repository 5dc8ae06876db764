import * as v from "valibot";
import { Count, Id, queryInteger } from "./common.ts";
import { Player } from "./players.ts";

export const Challenger = v.object({ player: Player, score: Count, run: Id });
export type Challenger = v.InferOutput<typeof Challenger>;

/** A race in which someone beat one of the viewer's runs. */
export interface Defeat extends Challenger {
  game: string;
  mode: string;
  ownScore: number;
  /** In milliseconds since 1970. */
  at: number;
}

export const DismissForm = v.object({ until: queryInteger(0, Number.MAX_SAFE_INTEGER) });

export interface RunDetails {
  /** Null in an unranked mode. */
  summary: string | null;
  playMs: number;
  steps: number;
  finishedAt: string;
  raceable: boolean;
  /** Of a try: its contest. */
  contest: string | null;
  /** The viewer's own daily run, of which others see only the score so far. */
  sealedToOthers: boolean;
  /** Of a race: the run that it was against, unless that has been deleted or taken down. */
  rival: Challenger | "gone" | null;
  challengers: Challenger[];
  /** How many players have raced it. */
  total: number;
}

export interface RunPage extends Challenger {
  game: string;
  mode: string;
  /** Of a daily run: the day of its challenge. */
  day: string | null;
  isToday: boolean;
  /** Null while the run is sealed. */
  details: RunDetails | null;
}
