import { Effects, Flash } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import { UNIT } from "../../rules/arcade/angles.ts";
import type { ArcadeEvent, ArcadeState, Boss, Flyer, Shell } from "../../rules/arcade/state.ts";
import type { BlitzEvent } from "../../rules/blitz/state.ts";
import type { Point } from "../../rules/field.ts";
import { Backdrop } from "../backdrop.ts";
import { Cockpit } from "../cockpit.ts";
import { FINALE_MS } from "../explosion.ts";
import { drawGhost } from "../ghost.ts";
import { skyOf } from "../layout.ts";
import { bolt, type DrawShell, shellStretch } from "../shells.ts";
import { drawDestination, ShipFigure } from "../ship.ts";
import { enemyShellLook } from "./attacks.ts";
import { drawAuras, drawCore } from "./auras.ts";
import { drawBoss } from "./boss_figure.ts";
import { drawCard } from "./cards.ts";
import { drawEnemy } from "./enemies.ts";
import { wearOf } from "./hud.ts";
import { PICKUPS } from "./pickups.ts";
import { drawDrifters } from "./scenery.ts";
import { Soundtrack } from "./soundtrack.ts";
import type { Staging } from "./staging.ts";

const SKY = skyOf(0);
/** Larger than Classic's, to stand out in a crowd. Only its core can be hit. */
const SHIP_SIZE = 1.2;
const HIT_FLASH_MS = 160;
/** By damage, from 1. */
const BOLTS = [3.5, 5, 6.5].map((girth) => bolt(46, girth));
const PIERCING_BOLTS = [3, 3.5, 4, 5.5, 7].map((girth) => bolt(84, girth, "#3d9bff"));

/** Draws the modes of free flight: Arcade's and Blitz. */
export class FlightView<State extends ArcadeState, Event extends ArcadeEvent | BlitzEvent>
  implements View<State, Event> {
  /** Where the ship is being steered to. Controls supply it; a replay has none. */
  destination?: Point;

  readonly #surface: FieldCanvas;
  readonly #staging: Staging<State, Event>;
  readonly #effects: Effects;
  readonly #soundtrack: Soundtrack;
  readonly #backdrop: Backdrop;
  readonly #cockpit: Cockpit;
  readonly #hitFlashes = new WeakMap<Flyer, Flash>();
  #ship = new ShipFigure(SHIP_SIZE);
  #shipAt = { before: { x: 0, y: 0 }, after: { x: 0, y: 0 } };
  /** Whether there was hit-stop before the latest tick, and after it. */
  #stopped = { before: true, after: true };
  /** The part of the latest tick that is not shown yet. */
  #lag = 0;
  readonly #clock = new ViewClock();

  constructor(surface: FieldCanvas, staging: Staging<State, Event>) {
    this.#surface = surface;
    this.#staging = staging;
    this.#effects = new Effects(surface);
    this.#soundtrack = new Soundtrack(surface.play);
    this.#backdrop = new Backdrop(surface, SKY);
    this.#cockpit = new Cockpit(surface, SKY);
  }

  reset({ ship: { x, y }, hitStop }: State): void {
    this.#effects.clear();
    this.#backdrop.reset();
    this.#staging.reset?.();
    this.#ship = new ShipFigure(SHIP_SIZE);
    this.#shipAt = { before: { x, y }, after: { x, y } };
    this.#stopped = { before: true, after: hitStop > 0 };
    this.#clock.clearBusy();
  }

  react(state: State, events: Event[]): void {
    const { x, y } = state.ship;
    this.#shipAt = { before: this.#shipAt.after, after: { x, y } };
    this.#stopped = { before: this.#stopped.after, after: state.hitStop > 0 };
    this.#soundtrack.react(events.map((event) => this.#staging.show(this.#effects, state, event)));
    for (const event of events) {
      if (event.type === "shot") this.#ship.fire();
      else if (event.type === "defeat" || event.type === "timeUp") this.#clock.keepBusy(FINALE_MS);
      else if (event.type === "hit" && !event.glancing) this.#flash(state, event.target);
    }
  }

  busy(): boolean {
    return this.#clock.busy;
  }

  draw(state: State, frame: Frame<State>): void {
    const surface = this.#surface;
    const staging = this.#staging;
    const { elapsedMs, ghost } = frame;
    const still = this.#stopped.before || this.#stopped.after || state.outcome !== null;
    this.#lag = still ? 0 : 1 - frame.blend;
    this.#clock.advance(elapsedMs);
    this.#soundtrack.advance(staging.tune(state), elapsedMs);
    const { before, after } = this.#shipAt;
    const ship = {
      x: after.x + (before.x - after.x) * this.#lag,
      y: after.y + (before.y - after.y) * this.#lag,
    };

    this.#cockpit.fit();
    const scenery = staging.scenery(state);
    this.#backdrop.draw(scenery, elapsedMs);
    drawDrifters(surface, scenery, surface.calm ? 0 : this.#clock.nowMs);
    surface.context.save();
    this.#effects.applyShake(elapsedMs);
    if (ghost) drawGhost(surface, ghost.name, ghost.state.ship.x, ghost.state.ship.y);
    // From the harmless to the deadly, so that nothing ever hides a threat.
    const card = staging.card(state);
    if (card) drawCard(surface, SKY, card);
    this.#drawShells(state.shells, boltOf, 4);
    if (state.boss) this.#drawBoss(state, state.boss, elapsedMs);
    this.#effects.draw(elapsedMs);
    staging.drawExtras?.(surface, state, ship, this.#lag);
    this.#drawFlyers(state, elapsedMs);
    if (state.ship.lives > 0) this.#drawShip(state, ship, frame);
    this.#drawShells(state.enemyShells, (shell) => enemyShellLook(state, shell), 40);
    surface.context.restore();
    this.#cockpit.draw(staging.gauges(state));
  }

  #flash({ boss, enemies }: ArcadeState, target: number | "boss"): void {
    const flyer = target === "boss" ? boss : enemies.find(({ id }) => id === target);
    if (!flyer) return;
    const flash = this.#hitFlashes.get(flyer) ?? new Flash(HIT_FLASH_MS);
    this.#hitFlashes.set(flyer, flash);
    flash.trigger();
  }

  /** Lets time pass, and returns how brightly a hit has lit `flyer`. */
  #flashOf(flyer: Flyer, elapsedMs: number): number {
    return this.#hitFlashes.get(flyer)?.advance(elapsedMs) ?? 0;
  }

  /** Where something that has flown to `place` at `speed` is shown, along one axis. */
  #shown(place: number, speed: number): number {
    return place - speed * this.#lag / UNIT;
  }

  #drawBoss(state: State, boss: Boss, elapsedMs: number): void {
    const look = this.#staging.bossLook(state);
    const [x, y] = [this.#shown(boss.x, boss.dx), this.#shown(boss.y, boss.dy)];
    const draw = (): void =>
      drawBoss(this.#surface, look, boss, wearOf(state, boss), this.#flashOf(boss, elapsedMs));
    this.#surface.rotated(x, y, 0, draw);
  }

  #drawFlyers({ ship, enemies, pickups }: State, elapsedMs: number): void {
    const surface = this.#surface;
    const stretch = shellStretch(surface);
    for (const enemy of enemies) {
      const { x, y, dx, dy } = enemy;
      const flash = this.#flashOf(enemy, elapsedMs);
      drawEnemy(surface, enemy, this.#shown(x, dx), this.#shown(y, dy), ship, flash);
    }
    for (const pickup of pickups) {
      const { halo, emblem } = PICKUPS[pickup.kind];
      const pulse = surface.calm ? 1 : 1 + 0.07 * Math.sin(pickup.age / 14);
      const [x, y] = [this.#shown(pickup.x, pickup.dx), this.#shown(pickup.y, pickup.dy)];
      halo.draw(surface, x, y, stretch * pulse);
      surface.upright(x, y, () => emblem.draw(surface, 0, 0, stretch));
    }
  }

  #drawShip({ ship }: State, at: Point, { elapsedMs, countdown }: Frame): void {
    const surface = this.#surface;
    if (countdown && this.destination) {
      drawDestination(surface, this.destination.x, this.destination.y);
    }
    drawAuras(surface, ship, at);
    this.#ship.draw(surface, at.x, at.y, elapsedMs);
    drawCore(surface, at);
  }

  /**
   * There can be hundreds, so these do without a transform each. They start at half their size,
   * or a volley would hide whatever fired it.
   */
  #drawShells<Kind extends Flyer>(
    shells: Kind[],
    lookOf: (shell: Kind) => DrawShell,
    growTicks: number,
  ): void {
    for (const shell of shells) {
      const { x, y, dx, dy, age } = shell;
      const size = Math.min(1, (1 + age / growTicks) / 2);
      lookOf(shell)(this.#surface, this.#shown(x, dx), this.#shown(y, dy), dx, dy, size);
    }
  }
}

function boltOf({ pierced, damage }: Shell): DrawShell {
  const bolts = pierced ? PIERCING_BOLTS : BOLTS;
  return bolts[Math.min(damage, bolts.length) - 1];
}
