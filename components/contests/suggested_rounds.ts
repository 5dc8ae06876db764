import { type RoundInfo, roundKey } from "@/client/contests/rounds.ts";

/** One mode each of the first `count` games, by `roundKey`. */
export function suggestRounds(modes: RoundInfo[], count: number): string[] {
  return [...Map.groupBy(modes, ({ game }) => game).values()].slice(0, count).map((own) =>
    roundKey(own.find(({ quick }) => quick) ?? own[0])
  );
}
