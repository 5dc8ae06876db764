import { type RoundInfo, roundKey } from "@/client/contests/rounds.ts";

/** Modes in which a run is short and a beginner scores, best first. */
const SUITED_MODES = ["blitz", "maze", "puzzles", "arcade", "gauntlet", "daily"];

/** One mode each of the first `count` games, by `roundKey`. */
export function suggestRounds(modes: RoundInfo[], count: number): string[] {
  return [...Map.groupBy(modes, ({ game }) => game).values()].slice(0, count).map((own) =>
    roundKey(SUITED_MODES.flatMap((id) => own.filter(({ mode }) => mode === id))[0] ?? own[0])
  );
}
