import { Effects, Flash } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import { UNIT } from "../../rules/arcade/angles.ts";
import { fullHealth } from "../../rules/arcade/boss.ts";
import {
  type ArcadeEvent,
  type ArcadeState,
  type Boss,
  type Flyer,
  stageOf,
} from "../../rules/arcade/state.ts";
import { TIMING } from "../../rules/arcade/tuning.ts";
import { FIELD, type Point } from "../../rules/field.ts";
import { ANCHOR_Y, Backdrop } from "../backdrop.ts";
import { FINALE_MS } from "../explosion.ts";
import { drawGhost } from "../ghost.ts";
import { BOLT, ORB, shellStretch } from "../shells.ts";
import { drawDestination, ShipFigure } from "../ship.ts";
import { drawAuras, drawCore } from "./auras.ts";
import { BOSSES, drawBoss } from "./bosses.ts";
import { type Bonus, drawCard } from "./cards.ts";
import { drawEnemy } from "./enemies.ts";
import { addEventEffects } from "./event_effects.ts";
import { forStage } from "./for_stage.ts";
import { drawBossBar, drawHud } from "./hud.ts";
import { PICKUPS } from "./pickups.ts";
import { drawDrifters, SCENERY } from "./scenery.ts";
import { Soundtrack } from "./soundtrack.ts";

const HIT_FLASH_MS = 160;
/** The sky dims for this long on either side of a change of stage. */
const DUSK_TICKS = 50;

export class ArcadeView implements View<ArcadeState, ArcadeEvent> {
  /** Where the ship is being steered to. Controls supply it; a replay has none. */
  destination?: Point;

  readonly #surface: FieldCanvas;
  readonly #effects: Effects;
  readonly #soundtrack: Soundtrack;
  readonly #backdrop = new Backdrop();
  readonly #hitFlashes = new WeakMap<Flyer, Flash>();
  #ship = new ShipFigure();
  #shipAt = { before: { x: 0, y: 0 }, after: { x: 0, y: 0 } };
  #bonus?: Bonus;
  /** Whether there was hit-stop before the latest tick, and after it. */
  #stopped = { before: true, after: true };
  /** The part of the latest tick that is not shown yet. */
  #lag = 0;
  readonly #clock = new ViewClock();

  constructor(surface: FieldCanvas) {
    this.#surface = surface;
    this.#effects = new Effects(surface);
    this.#soundtrack = new Soundtrack(surface.play);
  }

  reset({ ship: { x, y }, hitStop }: ArcadeState): void {
    this.#effects.clear();
    this.#ship = new ShipFigure();
    this.#shipAt = { before: { x, y }, after: { x, y } };
    this.#stopped = { before: true, after: hitStop > 0 };
    this.#bonus = undefined;
    this.#clock.clearBusy();
  }

  react(state: ArcadeState, events: ArcadeEvent[]): void {
    const { x, y } = state.ship;
    this.#shipAt = { before: this.#shipAt.after, after: { x, y } };
    this.#stopped = { before: this.#stopped.after, after: state.hitStop > 0 };
    this.#soundtrack.react(events);
    for (const event of events) {
      addEventEffects(this.#effects, state, event);
      if (event.type === "shot") this.#ship.fire();
      else if (event.type === "bossDown") this.#bonus = event;
      else if (event.type === "defeat") this.#clock.keepBusy(FINALE_MS);
      else if (event.type === "hit" && !event.glancing) this.#flash(state, event.target);
    }
  }

  busy(): boolean {
    return this.#clock.busy;
  }

  draw(state: ArcadeState, frame: Frame<ArcadeState>): void {
    const surface = this.#surface;
    const { context } = surface;
    const { elapsedMs, ghost } = frame;
    const still = this.#stopped.before || this.#stopped.after || state.outcome !== null;
    this.#lag = still ? 0 : 1 - frame.blend;
    this.#clock.advance(elapsedMs);
    this.#soundtrack.advance(state, elapsedMs);

    surface.fit(FIELD.width, FIELD.height, ANCHOR_Y);
    const scenery = forStage(SCENERY, state.stage);
    this.#backdrop.draw(surface, scenery, elapsedMs);
    drawStageFade(surface, state);
    context.save();
    context.beginPath();
    context.rect(0, FIELD.top, FIELD.width, FIELD.height - FIELD.top);
    context.clip();
    drawDrifters(surface, scenery, surface.calm ? 0 : this.#clock.nowMs);
    this.#effects.applyShake(elapsedMs);
    if (ghost) drawGhost(surface, ghost.name, ghost.state.ship.x, ghost.state.ship.y);
    // Enemy shells come last, so that nothing ever hides one.
    if (state.boss) this.#drawBoss(state, state.boss, elapsedMs);
    this.#effects.draw(elapsedMs);
    this.#drawFlyers(state, elapsedMs);
    drawCard(surface, state, this.#bonus);
    if (state.outcome !== "lost") this.#drawShip(state, frame);
    this.#drawEnemyShells(state);
    context.restore();
    drawHud(surface, state);
  }

  #flash({ boss, enemies }: ArcadeState, target: number | "boss"): void {
    const flyer = target === "boss" ? boss : enemies.find(({ id }) => id === target);
    if (!flyer) return;
    const flash = this.#hitFlashes.get(flyer) ?? new Flash(HIT_FLASH_MS);
    this.#hitFlashes.set(flyer, flash);
    flash.trigger();
  }

  /** Calls `draw` with the origin on `flyer`, and with how brightly a hit has lit it. */
  #at(flyer: Flyer, elapsedMs: number, draw: (flash: number) => void): void {
    const { context } = this.#surface;
    const behind = this.#lag / UNIT;
    context.save();
    context.translate(flyer.x - flyer.dx * behind, flyer.y - flyer.dy * behind);
    draw(this.#hitFlashes.get(flyer)?.advance(elapsedMs) ?? 0);
    context.restore();
  }

  #drawBoss(state: ArcadeState, boss: Boss, elapsedMs: number): void {
    const look = forStage(BOSSES, state.stage);
    const phasesOver = boss.phase + 1 - boss.health / fullHealth(state, boss.phase);
    const wear = phasesOver / stageOf(state).boss.phases.length;
    this.#at(boss, elapsedMs, (flash) => drawBoss(this.#surface, look, boss, wear, flash));
    drawBossBar(this.#surface, state, boss, look.colour);
  }

  #drawFlyers({ ship, shells, enemies, pickups }: ArcadeState, elapsedMs: number): void {
    const surface = this.#surface;
    const stretch = shellStretch(surface);
    for (const shell of shells) {
      this.#at(shell, elapsedMs, () => {
        surface.context.rotate(shell.dy / shell.dx);
        BOLT.draw(surface, 0, 0, shell.pierced ? 2.2 : 1.1, stretch * (0.4 + 0.25 * shell.damage));
      });
    }
    for (const enemy of enemies) {
      this.#at(enemy, elapsedMs, (flash) => drawEnemy(surface, enemy, ship, flash));
    }
    for (const pickup of pickups) {
      const { halo, emblem } = PICKUPS[pickup.kind];
      this.#at(pickup, elapsedMs, () => {
        halo.draw(
          surface,
          0,
          0,
          stretch * (surface.calm ? 1 : 1 + 0.07 * Math.sin(pickup.age / 14)),
        );
        emblem.draw(surface, 0, 0, stretch);
      });
    }
  }

  #drawShip({ ship }: ArcadeState, { elapsedMs, countdown }: Frame): void {
    const surface = this.#surface;
    const { before, after } = this.#shipAt;
    const x = after.x + (before.x - after.x) * this.#lag;
    const y = after.y + (before.y - after.y) * this.#lag;
    if (countdown && this.destination) {
      drawDestination(surface, this.destination.x, this.destination.y);
    }
    drawAuras(surface, ship, { x, y });
    this.#ship.draw(surface, x, y, elapsedMs);
    drawCore(surface, { x, y });
  }

  /** There can be hundreds, so these do without a transform each. */
  #drawEnemyShells({ enemyShells }: ArcadeState): void {
    const behind = this.#lag / UNIT;
    const stretch = shellStretch(this.#surface);
    for (const { x, y, dx, dy } of enemyShells) {
      ORB.draw(this.#surface, x - dx * behind, y - dy * behind, stretch);
    }
  }
}

/** Hides the change from one stage's sky to the next. */
function drawStageFade(
  { context, bounds }: FieldCanvas,
  { act, actAge, stage, lastStage }: ArcadeState,
): void {
  let ticksAway = Infinity;
  if (act === "cleared" && stage !== lastStage) ticksAway = TIMING.cleared - actAge;
  else if (act === "waves" && stage > 1) ticksAway = actAge;
  if (ticksAway >= DUSK_TICKS) return;
  context.fillStyle = `rgb(2 3 10 / ${1 - ticksAway / DUSK_TICKS})`;
  context.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
}
