import type { GameInfo, VersusInfo } from "@/core/listing.ts";
import { findGame, findVersus, GAME_INFOS } from "../games.ts";
import { Refusal } from "../refusal.ts";

export interface MatchMode {
  game: GameInfo;
  mode: VersusInfo;
}

export const MATCH_GAMES: GameInfo[] = GAME_INFOS.filter(({ versus }) => versus?.length);

/** Every way to play a match, in the catalog's order. */
export const MATCH_MODES: MatchMode[] = MATCH_GAMES.flatMap((game) =>
  (game.versus ?? []).map((mode) => ({ game, mode }))
);

/** The first match mode that fits what was asked for. */
export function resolveMatchMode(asked: { game?: string; mode?: string }): MatchMode {
  const { id, title } = findGame(asked.game ?? MATCH_MODES[0]?.game.id);
  const mode = asked.mode && findVersus(id, asked.mode).id;
  const found = MATCH_MODES.find((known) =>
    known.game.id === id && (!mode || known.mode.id === mode)
  );
  if (!found) throw new Refusal("invalid_request", `${title} has no matches for two players.`);
  return found;
}
