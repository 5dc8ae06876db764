/** For a manager that names no limit. */
const DEFAULT_TURN_MS = 5000;
/** Left unused for the pipe, the garbage collector and a busy machine. */
const RESERVE_MS = 25;
/** A move may spend this much of what is left for the game. */
const SHARE_OF_MATCH = 1 / 20;

/** The manager's time limits, and how much of them is left. */
export class TimeControl {
  private turnMs = DEFAULT_TURN_MS;
  private matchMs = Infinity;
  private spentMs = 0;
  /** The manager's own count, less what has been spent since. */
  private reportedMs: number | null = null;

  /** Takes note of an `INFO` line, if it is about time. */
  readInfo(key: string, value: number): void {
    if (key === "timeout_turn") this.turnMs = value;
    if (key === "timeout_match") this.matchMs = value || Infinity;
    if (key === "time_left") this.reportedMs = value;
  }

  startGame(): void {
    this.spentMs = 0;
  }

  /** How long to think about the next move. */
  budgetMs(): number {
    const leftMs = this.reportedMs ?? this.matchMs - this.spentMs;
    return Math.min(this.turnMs, leftMs * SHARE_OF_MATCH) - RESERVE_MS;
  }

  spend(ms: number): void {
    this.spentMs += ms;
    if (this.reportedMs !== null) this.reportedMs -= ms;
  }
}
