import type { GameInfo, VersusInfo } from "@/core/listing.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import { describeClock } from "./match_words.ts";

export function newMatchUrl(
  { game, mode }: { game: GameInfo; mode?: VersusInfo },
  opponent?: string,
): string {
  const query = new URLSearchParams({ game: game.id });
  if (mode && mode.id !== game.versus?.[0].id) query.set("mode", mode.id);
  if (opponent) query.set("opponent", opponent);
  return `/match/new?${query}`;
}

/** A game's only match mode goes by the game's name. */
export function matchModeTitle({ game, mode }: { game: GameInfo; mode: VersusInfo }): string {
  return game.versus?.length === 1 ? game.title : `${game.title} ${mode.title}`;
}

/** The clock, whether it is rated, and the options that are not the usual ones. */
export function describeTerms(game: GameInfo, match: MatchSummary): string {
  const { options = [], ratedOptions } = game.versus?.find(({ id }) => id === match.mode) ?? {};
  const unusual = options.flatMap(({ id, choices }) => {
    const usual = (match.rated ? ratedOptions?.[id] : undefined) ?? choices[0].value;
    return choices.filter(({ value }) => value === match.options[id] && value !== usual);
  });
  const rated = match.rated ? ["Rated"] : [];
  return [describeClock(match.clock), ...rated, ...unusual.map(({ title }) => title)].join(" · ");
}
