// Proves puzzles by the rules alone, with no help from the engine.

import { BLACK, WHITE } from "./rules/board.ts";
import { forcedReply, pointsMaking } from "./rules/fours.ts";

/** Black's stones in a shortest win by fours, the five included. Null if none has `most` or fewer. */
export function shortestWin(stones: Uint8Array, most: number): number[] | null {
  // Breadth first, and the same stones in another order are tried once.
  let lines = new Map([["", { stones, played: [] as number[] }]]);
  for (let length = 1; length <= most; length++) {
    for (const { stones, played } of lines.values()) {
      const [five] = pointsMaking(5, stones, BLACK);
      if (five !== undefined) return [...played, five];
    }
    lines = new Map(
      [...length < most ? lines.values() : []].flatMap(({ stones, played }) =>
        pointsMaking(4, stones, BLACK).flatMap((point) => {
          const reply = forcedReply(stones, point);
          if (reply === null) return [];
          const after = stones.with(point, BLACK).with(reply, WHITE);
          return [[String.fromCharCode(...after), { stones: after, played: [...played, point] }]];
        })
      ),
    );
  }
  return null;
}
