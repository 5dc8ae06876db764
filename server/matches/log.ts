// A match's log is the truth, and its state, movers and summary are a cache of it.

import { IllegalMove, type Input, stateVersionOf } from "@/core/mode.ts";
import { type Seat, type Versus } from "@/core/versus.ts";
import { findVersus } from "../games.ts";
import { Refusal } from "../refusal.ts";
import type { StoredMatch } from "./stored_match.ts";
import { chargeTurn, endTurn, finish } from "./timing.ts";

/** A match whose log gets this long is drawn. */
export const MAX_MATCH_INPUTS = 3000;

export function rulesOf({ game, mode }: Pick<StoredMatch, "game" | "mode">): Versus {
  return findVersus(game, mode).rules;
}

/** `match`, with a state of the shape that this release's rules take. */
export function withCurrentState(match: StoredMatch): StoredMatch {
  if (match.stateVersion !== stateVersionOf(rulesOf(match))) rebuildState(match);
  return match;
}

/** The log from position `from` on, as JSON. It parses nothing, since every move needs it. */
export function inputsFrom({ inputs, progress }: StoredMatch, from: number): string {
  let start = inputs.length - 1;
  for (let count = progress.movers.length; count > from; count--) {
    start = inputs.lastIndexOf("[", start - 1);
  }
  return `[${inputs.slice(start)}`;
}

/** How the rules end a match that has come to `state`, if they do. */
export function resultByRules(match: StoredMatch, state: unknown): { winner: Seat | null } | null {
  const isFull = match.progress.movers.length >= MAX_MATCH_INPUTS;
  return rulesOf(match).result(state) ?? (isFull ? { winner: null } : null);
}

/** Makes a move for the seat that is to move. */
export function appendMove(match: StoredMatch, input: Input, now: number): void {
  const { progress } = match;
  const [rules, state, seat] = [rulesOf(match), JSON.parse(match.state), progress.toMove];
  try {
    rules.step(state, input);
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    throw new Refusal("illegal_input", `Input [${input.join(", ")}] is refused: ${error.message}.`);
  }
  if (rules.toMove(state) !== seat) endTurn(match, now);
  match.inputs = `${match.inputs.slice(0, -1)}${progress.movers && ","}[${input}]]`;
  progress.movers += seat;
  keepState(match, rules, state);

  // A draw may be offered along with a move. Any other offer is answered by one.
  if (progress.offer?.kind !== "draw" || progress.offer.seat !== seat) progress.offer = null;
  const result = resultByRules(match, state);
  if (result) finish(match, { winner: result.winner, reason: "rules" }, now);
}

/** Where in the log the seat's latest turn starts. Null if it has not moved. */
export function lastTurnStart({ progress: { movers } }: StoredMatch, seat: Seat): number | null {
  const last = movers.lastIndexOf(`${seat}`);
  return last === -1 ? null : movers.lastIndexOf(`${1 - seat}`, last) + 1;
}

export function takeBack(match: StoredMatch, to: number, now: number): void {
  chargeTurn(match, now);
  match.inputs = JSON.stringify(JSON.parse(match.inputs).slice(0, to));
  match.progress.takebacks += 1;
  rebuildState(match);
}

/** Plays the log from the seed, and keeps what that leads to. */
export function rebuildState(match: StoredMatch): void {
  const rules = rulesOf(match);
  const state = rules.start(match.seed, match.options);
  match.progress.movers = "";
  for (const input of JSON.parse(match.inputs)) {
    match.progress.movers += rules.toMove(state);
    rules.step(state, input);
  }
  match.stateVersion = stateVersionOf(rules);
  keepState(match, rules, state);
}

function keepState(match: StoredMatch, rules: Versus, state: unknown): void {
  match.state = JSON.stringify(state);
  match.progress.toMove = rules.toMove(state);
  match.progress.summary = rules.summary(state);
}
