import type { GameInfo, ModeInfo } from "@/core/listing.ts";
import type { Contest, Round, RoundResult } from "@/schemas/contests.ts";
import type { Player } from "@/schemas/players.ts";

/** What pages say of a round. */
export interface RoundInfo extends Round, Pick<ModeInfo, "description" | "quick" | "ui"> {
  gameTitle: string;
  modeTitle: string;
  accent: string;
}

/** Every mode that a round can be. */
export function rankedModes(games: GameInfo[]): RoundInfo[] {
  return games.flatMap(({ id: game, title: gameTitle, accent, modes }) =>
    modes.filter(({ ranked }) => ranked).map(({ id, title, description, quick, ui }) => (
      { game, mode: id, gameTitle, modeTitle: title, description, accent, quick, ui }
    ))
  );
}

export function describeRounds(games: GameInfo[], rounds: Round[]): RoundInfo[] {
  const modes = rankedModes(games);
  return rounds.flatMap((round) => modes.filter((it) => roundKey(it) === roundKey(round)));
}

export function roundKey({ game, mode }: Round): string {
  return `${game}/${mode}`;
}

export function roundTitle({ gameTitle, modeTitle }: RoundInfo): string {
  return `${gameTitle} (${modeTitle})`;
}

export type RoundLeader = RoundResult & { player: Player };

export function roundLeader({ standings }: Contest, round: number): RoundLeader | undefined {
  return standings.flatMap(({ player, rounds }) => {
    const result = rounds[round];
    return result?.rank === 1 ? { ...result, player } : [];
  })[0];
}

export function resultOf({ standings }: Contest, id: string, round: number): RoundResult | null {
  return standings.find(({ player }) => player.id === id)?.rounds[round] ?? null;
}

export function canPlay({ status, final, you }: Contest, round: number): boolean {
  if (!you || final) return false;
  const { run, triesLeft } = you.rounds[round];
  return run !== null || (status === "open" && triesLeft !== 0);
}

/** The try under way, or else the round in which the viewer has the most points to gain. */
export function nextRound(contest: Contest): number | undefined {
  const { you } = contest;
  if (!you) return undefined;
  const points = (round: number): number =>
    you.rounds[round].run ? -1 : resultOf(contest, you.player.id, round)?.points ?? 0;
  return [...you.rounds.keys()].filter((round) => canPlay(contest, round))
    .sort((a, b) => points(a) - points(b))[0];
}
