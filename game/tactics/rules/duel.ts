import { IllegalMove, type Move } from "@/core/mode.ts";
import { seedRandom } from "@/core/random.ts";
import { otherSeat, type Seat, SEATS, type Versus } from "@/core/versus.ts";
import { act, type ActionEvent } from "./actions.ts";
import { deploy, setUpDuel } from "./duel_setup.ts";
import { isEndPhase, readOrder } from "./orders.ts";
import { sameTile, type Tile } from "./terrain.ts";
import { type Field, type Side, type Unit, unitsOf } from "./units.ts";

export const DUEL = {
  /** The first to have so many points wins. A kill is one, and so is a flag held for a turn. */
  goal: 20,
  /** After so many, the leader wins. */
  turns: 12,
  /** How many units act in the match's very first turn. It offsets the worth of moving first. */
  openingActions: 2,
} as const;

/** By seat: the `side` of its units, and its army's name. */
export const SIDES: readonly Side[] = ["player", "enemy"];
export const ARMIES: readonly string[] = ["Lions", "Wolves"];

export interface Flag extends Tile {
  /** The last to end an action here. */
  holder: Seat | null;
}

export interface DuelState extends Field {
  /** From 1. Each seat has one of each number. */
  turn: number;
  toMove: Seat;
  flags: Flag[];
  /** By seat. */
  points: number[];
  /** They return when their army's turn ends. */
  fallen: Unit[];
  result: { winner: Seat | null } | null;
}

/** A flag is named by its index. */
export type DuelEvent =
  | ActionEvent
  | { type: "captured"; flag: number; side: Side }
  | { type: "scored"; side: Side; at: Tile }
  | { type: "returned"; arrival: Unit }
  | { type: "phase"; side: Side }
  | { type: "battleEnded" };

export const duel: Versus<DuelState, DuelEvent> = {
  start(seed) {
    const { flags, ...field } = setUpDuel(seedRandom(seed));
    return {
      ...field,
      turn: 1,
      toMove: 0,
      flags: flags.map((tile) => ({ ...tile, holder: null })),
      points: [0, 0],
      fallen: [],
      result: null,
    };
  },

  step(state, move) {
    if (state.result) throw new IllegalMove("the duel is over");
    const events = isEndPhase(move) ? [] : carryOut(state, move);
    const endsTurn = isEndPhase(move) || actionsLeft(state) === 0;
    if (endsTurn && !state.result) events.push(...endTurn(state));
    return state.result ? [...events, { type: "battleEnded" }] : events;
  },

  toMove: (state) => state.toMove,
  result: (state) => state.result,
  summary: ({ turn, points }) =>
    `Turn ${turn}: ${SEATS.map((seat) => `${ARMIES[seat]} ${points[seat]}`).join(", ")}`,
  sideOf: (_state, seat) => ARMIES[seat],
};

export function seatOf({ side }: Pick<Unit, "side">): Seat {
  return side === SIDES[0] ? 0 : 1;
}

export function isOpening({ turn, toMove }: DuelState): boolean {
  return turn === 1 && toMove === 0;
}

/** How many more units may act in this turn. */
export function actionsLeft(state: DuelState): number {
  const army = unitsOf(state, SIDES[state.toMove]);
  const allowed = isOpening(state) ? DUEL.openingActions : army.length;
  return allowed - army.filter(({ acted }) => acted).length;
}

function carryOut(state: DuelState, move: Move): DuelEvent[] {
  const seat = state.toMove;
  const [unit, plan] = readOrder(state, SIDES[seat], move);
  const events: DuelEvent[] = act(state, unit, plan);
  const flag = state.flags.findIndex((tile) => sameTile(tile, unit) && tile.holder !== seat);
  if (flag >= 0 && unit.health > 0) {
    state.flags[flag].holder = seat;
    events.push({ type: "captured", flag, side: unit.side });
  }
  const victim = [unit, plan.target].find((fighter) => fighter?.health === 0);
  if (victim) {
    state.fallen.push(victim);
    events.push(score(state, otherSeat(seatOf(victim)), victim));
  }
  return events;
}

/** A flag scores only once the other army has had a turn in which to take it. */
function endTurn(state: DuelState): DuelEvent[] {
  const next = otherSeat(state.toMove);
  const events = [
    ...returnFallen(state),
    ...state.flags.filter(({ holder }) => holder === next)
      .map((flag) => score(state, next, flag)),
  ];
  for (const unit of state.units) unit.acted = false;
  if (next === 0 && state.turn === DUEL.turns) {
    const [first, second] = state.points;
    state.result = { winner: first === second ? null : first > second ? 0 : 1 };
  }
  if (state.result) return events;
  if (next === 0) state.turn += 1;
  state.toMove = next;
  return [...events, { type: "phase", side: SIDES[next] }];
}

function score(state: DuelState, seat: Seat, { x, y }: Tile): DuelEvent {
  state.points[seat] += 1;
  if (state.points[seat] >= DUEL.goal) state.result = { winner: seat };
  return { type: "scored", side: SIDES[seat], at: { x, y } };
}

function returnFallen(state: DuelState): DuelEvent[] {
  const returning = state.fallen.filter((unit) => seatOf(unit) === state.toMove);
  state.fallen = state.fallen.filter((unit) => !returning.includes(unit));
  return returning
    .map(({ id, role }) => ({ type: "returned", arrival: { ...deploy(state, id, role) } }));
}
