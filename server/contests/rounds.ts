import type { Options } from "@/core/mode.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import type { Round } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { findMode, resolveOptions } from "../games.ts";
import { Refusal } from "../refusal.ts";

/** A round as it is stored. Only a try reveals its seed. */
export interface SeededRound extends Round {
  options: Options;
  seed: string;
}

export function roundsOf(contest: ContestRow): SeededRound[] {
  return JSON.parse(contest.rounds);
}

export function checkRounds(rounds: Round[]): void {
  const seen = new Set<string>();
  for (const { game, mode } of rounds) {
    const id = `${game}/${mode}`;
    if (!findMode(game, mode).ranked) {
      throw new Refusal("invalid_request", `${id} has no scores to rank, so it cannot be a round.`);
    }
    if (seen.has(id)) throw new Refusal("invalid_request", `${id} can be only one of the rounds.`);
    seen.add(id);
  }
}

/** Gives each round a new seed and its mode's default options. */
export function seedRounds(arcade: Arcade, rounds: Round[]): ContestRow["rounds"] {
  return JSON.stringify(rounds.map(({ game, mode }): SeededRound => (
    { game, mode, options: resolveOptions(findMode(game, mode)), seed: arcade.newSeed() }
  )));
}
