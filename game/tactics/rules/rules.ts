import { IllegalMove, type Mode, type Move, type Outcome } from "@/core/mode.ts";
import { type Random, seedRandom } from "@/core/random.ts";
import { act, type ActionEvent } from "./actions.ts";
import { CAMPAIGN, COMPANY } from "./campaign.ts";
import { enemyPhase } from "./enemy.ts";
import { isEndPhase, readOrder } from "./orders.ts";
import { drawUp, scatter, type Scenario } from "./scenario.ts";
import { skirmish, SKIRMISH_PARTY } from "./skirmish.ts";
import { type Field, type Member, type Side, type Unit, unitsOf } from "./units.ts";

/** After a battle: on to the next, or the same again if it was lost. */
export const MARCH_ON = [2];
/** After a lost battle: end the run. */
export const STOP = [3];

/** A battle not won in so many turns is lost. */
export const TURN_LIMIT = 30;
const MAX_RETRIES = 10;
export const SCORING = {
  win: 500,
  perTurnLeft: 25,
  perLoss: 100,
  least: 100,
  retry: 300,
  perKill: 25,
} as const;

export interface TacticsState extends Field {
  random: Random;
  /** From 1. */
  battle: number;
  title: string;
  turn: number;
  /** The enemy's phase passes within a step, so a state never shows it. */
  phase: "player" | "won" | "lost";
  /** As they entered this battle. */
  party: Member[];
  /** In this battle: the player's fallen, as they were when they fell, and the enemy's count. */
  fallen: Unit[];
  kills: number;
  /** Points from battles, before the cost of retries. */
  earned: number;
  retries: number;
  outcome: Outcome | null;
}

export type TacticsEvent =
  | ActionEvent
  | { type: "phase"; side: Side }
  | { type: "battleBegan" | "battleWon" | "battleLost" };

export type TacticsMode = Mode<TacticsState, TacticsEvent>;

interface BattleSeries {
  party: Member[];
  battles: number;
  retries: number;
  scenario(battle: number, random: Random): Scenario;
}

export const TACTICS_MODES = {
  campaign: tacticsMode({
    party: COMPANY,
    battles: CAMPAIGN.length,
    retries: MAX_RETRIES,
    scenario: (battle) => CAMPAIGN[battle - 1],
  }),
  daily: tacticsMode({
    party: SKIRMISH_PARTY,
    battles: 1,
    retries: 0,
    scenario: (_battle, random) => skirmish(random),
  }),
};

/** What winning the battle is worth as it stands: more for few turns and few losses. */
export function pointsForWin({ turn, fallen }: TacticsState): number {
  const { win, perTurnLeft, perLoss, least } = SCORING;
  return Math.max(least, win + perTurnLeft * (TURN_LIMIT - turn) - perLoss * fallen.length);
}

function tacticsMode(series: BattleSeries): TacticsMode {
  return {
    start(seed) {
      const random = seedRandom(seed);
      const party = structuredClone(series.party);
      return {
        random,
        party,
        earned: 0,
        retries: 0,
        outcome: null,
        ...deploy(series, 1, party, random),
      };
    },

    step: (state, move) =>
      state.phase === "player"
        ? stepInBattle(series, state, move)
        : stepAfterBattle(series, state, move),
    outcome: (state) => state.outcome,
    score,
    ranked: (state) => score(state) > 0,

    summary({ battle, title, turn, phase }) {
      const name = series.battles > 1 ? `Battle ${battle} of ${series.battles}, ${title}` : title;
      return phase === "player" ? `${name}: turn ${turn}` : `${name}: ${phase} in turn ${turn}`;
    },
  };
}

function score({ earned, retries }: TacticsState): number {
  return Math.max(0, earned - SCORING.retry * retries);
}

type Deployment = Omit<TacticsState, "random" | "party" | "earned" | "retries" | "outcome">;

function deploy(series: BattleSeries, battle: number, party: Member[], random: Random): Deployment {
  const scenario = series.scenario(battle, random);
  const field = drawUp(scenario, party);
  scatter(field, random);
  return {
    ...field,
    battle,
    title: scenario.title,
    turn: 1,
    phase: "player",
    fallen: [],
    kills: 0,
  };
}

function stepInBattle(series: BattleSeries, state: TacticsState, move: Move): TacticsEvent[] {
  const endsPhase = isEndPhase(move);
  const before = state.units;
  const events: TacticsEvent[] = endsPhase ? [] : act(state, ...readOrder(state, "player", move));
  const hasUnits = (side: Side): boolean => unitsOf(state, side).length > 0;
  const allActed = unitsOf(state, "player").every((unit) => unit.acted);
  const passes = (endsPhase || allActed) && hasUnits("player") && hasUnits("enemy");
  if (passes) events.push({ type: "phase", side: "enemy" }, ...enemyPhase(state));

  for (const unit of before.filter(({ health }) => health === 0)) {
    if (unit.side === "player") state.fallen.push(unit);
    else state.kills += 1;
  }
  if (!hasUnits("enemy")) events.push(win(series, state));
  else if (!hasUnits("player") || (passes && state.turn === TURN_LIMIT)) {
    events.push(lose(series, state));
  } else if (passes) events.push(beginTurn(state));
  return events;
}

function beginTurn(state: TacticsState): TacticsEvent {
  state.turn += 1;
  for (const unit of state.units) unit.acted = false;
  return { type: "phase", side: "player" };
}

function win(series: BattleSeries, state: TacticsState): TacticsEvent {
  state.phase = "won";
  state.earned += pointsForWin(state);
  if (state.battle === series.battles) state.outcome = "won";
  return { type: "battleWon" };
}

function lose(series: BattleSeries, state: TacticsState): TacticsEvent {
  state.phase = "lost";
  if (state.retries === series.retries) giveUp(state);
  return { type: "battleLost" };
}

/** The kills of the lost battle still score. */
function giveUp(state: TacticsState): void {
  state.earned += SCORING.perKill * state.kills;
  state.outcome = "lost";
}

/** After a win everyone keeps what they learned, the fallen too. A retry starts as the battle did. */
function stepAfterBattle(series: BattleSeries, state: TacticsState, move: Move): TacticsEvent[] {
  const lost = state.phase === "lost";
  if (lost && move.length === 1 && move[0] === STOP[0]) {
    giveUp(state);
    return [];
  }
  if (move.length !== 1 || move[0] !== MARCH_ON[0]) {
    throw new IllegalMove("after a battle, [2] goes on, and [3] stops if it was lost");
  }
  if (lost) state.retries += 1;
  for (
    const { id, level, experience } of lost ? [] : [...unitsOf(state, "player"), ...state.fallen]
  ) {
    // Nobody falls hopelessly behind: each is at least of the level of the battle just won.
    Object.assign(state.party[id], { level: Math.max(level, state.battle), experience });
  }
  Object.assign(state, deploy(series, state.battle + (lost ? 0 : 1), state.party, state.random));
  return [{ type: "battleBegan" }];
}
