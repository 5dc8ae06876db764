import { readFileSync } from "node:fs";
import type { Position } from "@/game/gomoku/rules/board.ts";

/** A game of self_play.ts. Its first moves are an opening, and were not searched. */
export interface Game extends Position {
  /** For the side to move, before each of the other moves. */
  scores: number[];
  /** What the search chose there. Now and then another move was played. */
  best: number[];
}

export function* readGames(paths: string[]): Generator<Game> {
  for (const path of paths) {
    // The last line is unfinished while games are being played.
    for (const line of readFileSync(path, "utf8").split("\n").slice(0, -1)) yield JSON.parse(line);
  }
}
