import type { Bot } from "./bot.ts";
import type { Scene } from "./scene.ts";

/** Makes a bot for one run. */
export type CreateBot = () => Bot<never>;

/** How the browser tests play a game without knowing its rules. */
export interface BrowserPlay {
  /** A ranked mode. */
  mode: string;
  /** Pressed over and over, these move a run on, and end it sooner or later. */
  keys: string[];
  /** Plays a run that scores, and that `keys` can finish. The default is the mode's own bot. */
  bot?: CreateBot;
  /** A value that the key for up changes. Without it, what the page announces must change. */
  changedByUp?(state: never): string | number;
}

/** What the shared tests and tools need to know of a game. Its `test_kit.ts` exports it as `kit`. */
export interface TestKit {
  /** For each mode, a bot that plays to the end. In a ranked mode it earns a place on the board. */
  bots: Record<string, CreateBot>;
  /** For each match mode, a bot that plays both seats to the end. */
  versusBots?: Record<string, CreateBot>;
  browser: BrowserPlay;
  scenes: Scene[];
}
