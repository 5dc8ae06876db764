import type { RoundRecord } from "@/db/contest_tries.ts";
import type { Standing } from "@/schemas/contests.ts";
import type { Player } from "@/schemas/players.ts";

const FIRST_POINTS = [100, 90, 82, 76, 72, 70];

/** After the first places, each gives one fewer, and at least 1. */
function pointsFor(rank: number): number {
  const listed = Math.min(rank, FIRST_POINTS.length);
  return Math.max(1, FIRST_POINTS[listed - 1] - (rank - listed));
}

/** Highest first. Equals share a rank, and keep their order. */
function ranked<Item>(items: Item[], valueOf: (item: Item) => number): [Item, number][] {
  let rank = 0;
  return items.toSorted((a, b) => valueOf(b) - valueOf(a)).map((item, index, sorted) => {
    if (index === 0 || valueOf(item) < valueOf(sorted[index - 1])) rank = index + 1;
    return [item, rank];
  });
}

/** Of those `members` who have a result. Anyone else's records take no place. */
export function standingsOf(
  members: Player[],
  records: RoundRecord[],
  roundCount: number,
): Standing[] {
  const standings = new Map(members.map((player): [string, Standing] => [
    player.id,
    { rank: 0, player, points: 0, rounds: Array(roundCount).fill(null) },
  ]));
  const results = records.flatMap(({ playerId, round, score, runId }) => {
    const standing = standings.get(playerId);
    return standing && score !== null ? [{ standing, round, score, run: runId }] : [];
  });
  for (const ofRound of Map.groupBy(results, ({ round }) => round).values()) {
    for (const [{ standing, round, score, run }, rank] of ranked(ofRound, ({ score }) => score)) {
      const points = pointsFor(rank);
      standing.rounds[round] = { score, rank, points, run };
      standing.points += points;
    }
  }
  const placed = [...standings.values()].filter(({ points }) => points > 0);
  return ranked(placed, ({ points }) => points).map(([standing, rank]) => ({ ...standing, rank }));
}
