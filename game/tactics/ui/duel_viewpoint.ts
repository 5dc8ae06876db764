import type { Seat } from "@/core/versus.ts";
import { actionsLeft, ARMIES, type DuelEvent, type DuelState, seatOf } from "../rules/duel.ts";
import type { Side, Unit } from "../rules/units.ts";
import type { Battle, Headings, Phase } from "./battle.ts";
import { PHASE_HEADINGS } from "./hud.ts";

export interface DuelBattle extends Required<Battle> {
  actionsLeft: number;
}

/** By seat, as in "Lion archer". */
const ADJECTIVES = ["Lion", "Wolf"];

/** A duel as one seat sees it. A spectator sees it from seat 0, with the armies named. */
export class Viewpoint {
  /** The seat that is shown as the side "player". */
  readonly near: Seat;
  readonly headings: Headings;

  constructor(readonly seat: Seat | null) {
    this.near = seat ?? 0;
    const { player, enemy } = PHASE_HEADINGS;
    const [first, second] = ARMIES;
    this.headings = seat === null
      ? {
        ...PHASE_HEADINGS,
        player: { ...player, text: `${first} to move` },
        enemy: { ...enemy, text: `${second} to move` },
        won: { ...player, text: `${first} win` },
        lost: { ...enemy, text: `${second} win` },
      }
      : {
        ...PHASE_HEADINGS,
        player: { ...player, text: "Your turn" },
        enemy: { ...enemy, text: "Their turn" },
      };
  }

  battleOf(state: DuelState): DuelBattle {
    const { ground, turn, units, flags, points } = state;
    return {
      title: "Duel",
      ground,
      turn,
      phase: this.#phaseOf(state),
      units: units.map((unit) => this.#unit(unit)),
      flags: flags.map(({ x, y, holder }) => ({
        x,
        y,
        side: holder === null ? null : this.#sideOf(holder),
      })),
      points: { player: points[this.near], enemy: points[1 - this.near] },
      actionsLeft: actionsLeft(state),
    };
  }

  eventOf(event: DuelEvent): DuelEvent {
    if (event.type === "returned") return { ...event, arrival: this.#unit(event.arrival) };
    return "side" in event ? { ...event, side: this.#sideOf(seatOf(event)) } : event;
  }

  #sideOf(seat: Seat): Side {
    return seat === this.near ? "player" : "enemy";
  }

  #phaseOf({ result, toMove }: DuelState): Phase {
    if (!result) return this.#sideOf(toMove);
    return result.winner === null ? "drawn" : result.winner === this.near ? "won" : "lost";
  }

  #unit(unit: Unit): Unit {
    const seat = seatOf(unit);
    const owner = this.seat === null ? ADJECTIVES[seat] : seat === this.seat ? "Your" : "Enemy";
    return { ...unit, side: this.#sideOf(seat), name: `${owner} ${unit.role}` };
  }
}
