import type { Move } from "./mode.ts";

/** Picks the next move from what a player could see. It must not change the state. */
export type Bot<State> = (state: State) => Move;
