import { arrowsTo, type Scene } from "@/core/scene.ts";
import { rowCounter } from "./bot.ts";
import type { GauntletEvent, GauntletState } from "./rules/gauntlet.ts";

/** Enough for a stone and its reply to land, and for a won round to leave the board. */
const WATCH_MS = { stones: 450, wonRound: 2100 };

const gauntletRound: Scene<GauntletState, GauntletEvent> = {
  title: "A round of Gomoku",
  mode: "gauntlet",
  move: rowCounter(),
  begins: ({ moves }) => moves.length >= 30,
  turn: ({ size }, [x, y], events) => [
    ...arrowsTo(x, y, size),
    { code: "Enter" },
    events.some(({ type }) => type === "roundWon") ? WATCH_MS.wonRound : WATCH_MS.stones,
  ],
  photogenic: ({ moves }) => moves.length >= 30,
  crop: { x: 20, y: 200, width: 960 },
};

export const SCENES: Scene[] = [gauntletRound];
