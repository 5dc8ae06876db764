import glicko2 from "glicko2";
import { DAY_MS } from "@/core/calendar.ts";

/** What Glicko-2 knows of a player. */
export interface Estimate {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface Outcome {
  opponent: Estimate;
  /** 1 for a win, a half for a draw. */
  score: number;
}

export const FIRST_ESTIMATE: Estimate = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Rating points in one unit of Glicko-2's own scale, on which volatility is given. */
const SCALE = 173.7178;

/** At this pace a regular's deviation grows from 60 to 110 in about a year away. */
const PERIOD_MS = 5 * DAY_MS;

/** The part of the package's player that is used here. It has no types of its own. */
interface LibraryPlayer {
  addResult(opponent: LibraryPlayer, score: number): void;
  update_rank(): void;
  getRating(): number;
  getRd(): number;
  getVol(): number;
}

/** One rating period. */
export function afterOutcomes(estimate: Estimate, outcomes: Outcome[]): Estimate {
  const system = new glicko2.Glicko2({ tau: 0.5 });
  const toPlayer = ({ rating, deviation, volatility }: Estimate): LibraryPlayer =>
    system.makePlayer(rating, deviation, volatility);
  const player = toPlayer(estimate);
  for (const { opponent, score } of outcomes) player.addResult(toPlayer(opponent), score);
  player.update_rank();
  return { rating: player.getRating(), deviation: player.getRd(), volatility: player.getVol() };
}

/** Step 6 of Glickman's paper, for any stretch of time. The package knows only whole periods. */
export function afterAbsence({ rating, deviation, volatility }: Estimate, ms: number): Estimate {
  const grown = Math.hypot(deviation, volatility * SCALE * Math.sqrt(Math.max(0, ms) / PERIOD_MS));
  return { rating, deviation: Math.min(grown, FIRST_ESTIMATE.deviation), volatility };
}
