import { art } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { clamp } from "@/core/geometry.ts";
import { isProved, stonesToFive, winChance } from "../../engine/scores.ts";
import { ring } from "../art.ts";

export const LOSING_MOVE = ring("#ff3b30");

/** From the best line's to the third's. The stylesheet has the same. */
const COLOURS = ["#5ee6a0", "#a8dcff", "#d9d0ff"];

const discs = new Map<string, Sprite>();

function percentOf(score: number): number {
  return clamp(Math.round(100 * winChance(score)), 1, 99);
}

/** For the side to move. */
export function describeScore(score: number): string {
  if (!isProved(score)) return `${percentOf(score)}%`;
  return `${score > 0 ? "Wins" : "Loses"} in ${stonesToFive(score)}`;
}

/** Marks the first move of the line at `rank`, from 0. */
export function scoreDisc(rank: number, score: number): Sprite {
  const text = !isProved(score) ? `${percentOf(score)}` : score > 0 ? "W" : "L";
  const disc = discs.get(`${rank} ${text}`) ?? art(64, 64, (brush) => {
    brush.oval("#0008", 0, 0, 28);
    brush.oval(COLOURS[rank], 0, 0, 26);
    Object.assign(brush.context, {
      font: "700 28px system-ui, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
      fillStyle: "#080a18",
    }).fillText(text, 0, 2);
  });
  discs.set(`${rank} ${text}`, disc);
  return disc;
}
