import { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { textSprite } from "@/client/canvas/paint.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import {
  type Boss,
  type ClassicEvent,
  type ClassicState,
  nextSkill,
  passedLevelOne,
} from "../rules/classic.ts";
import {
  AIRCRAFT,
  BOSS,
  BOSS_SHELL,
  FAN,
  LEVELS,
  MONSTER,
  SHELL,
} from "../rules/classic_tuning.ts";
import { FIELD, type Point, type Size, TICK_MS } from "../rules/field.ts";
import { Backdrop, SECTORS } from "./backdrop.ts";
import { BossFigure } from "./boss.ts";
import { BODY } from "./boss_art.ts";
import { classicHud } from "./classic_hud.ts";
import { Cockpit } from "./cockpit.ts";
import { blast, destroyBoss, destroyShip, explode, FINALE_MS } from "./explosion.ts";
import { drawGhost } from "./ghost.ts";
import { skyOf } from "./layout.ts";
import { drawMonster, monsterPicture } from "./monsters.ts";
import { ACCENT, dangerColour } from "./palette.ts";
import { ARROWHEAD, bolt, SLAB } from "./shells.ts";
import { drawDestination, ShipFigure } from "./ship.ts";
import { SOUNDS } from "./sounds.ts";

/** The ship and the boss stand at the field's two ends, so the sky goes on behind them. */
const SKY = skyOf(56);
const BOLT = bolt(44, 6);
const WARP_IN_TICKS = 35;
const WIND_UP_TICKS = 50;

export function centreOf({ x, y }: Point, { width, height }: Size): [x: number, y: number] {
  return [x + width / 2, y + height / 2];
}

export class ClassicView implements View<ClassicState, ClassicEvent> {
  /** The y that the ship's centre will jump to. Controls supply it; a replay has none. */
  destination?: () => number;

  readonly #surface: FieldCanvas;
  readonly #effects: Effects;
  readonly #backdrop: Backdrop;
  readonly #cockpit: Cockpit;
  readonly #point = textSprite("+1", 38, "#fff3b0");
  #ship = new ShipFigure();
  #boss = new BossFigure();
  #shipY = { before: 0, after: 0 };
  readonly #clock = new ViewClock();

  constructor(surface: FieldCanvas) {
    this.#surface = surface;
    this.#effects = new Effects(surface);
    this.#backdrop = new Backdrop(surface, SKY);
    this.#cockpit = new Cockpit(surface, SKY);
  }

  reset({ aircraft }: ClassicState): void {
    this.#effects.clear();
    this.#backdrop.reset();
    this.#ship = new ShipFigure();
    this.#boss = new BossFigure();
    this.#shipY = { before: aircraft.y, after: aircraft.y };
    this.#clock.clearBusy();
  }

  react(state: ClassicState, events: ClassicEvent[]): void {
    this.#shipY.before = this.#shipY.after;
    this.#shipY.after = state.aircraft.y;
    for (const event of events) this.#show(state, event);
    if (halted(state)) this.#clock.keepBusy(FINALE_MS);
  }

  busy(): boolean {
    return this.#clock.busy;
  }

  draw(state: ClassicState, frame: Frame<ClassicState>): void {
    const surface = this.#surface;
    const { elapsedMs, ghost } = frame;
    // The part of the latest tick that is not shown yet.
    const lag = halted(state) ? 0 : 1 - frame.blend;
    this.#clock.advance(elapsedMs);
    this.#cockpit.fit();
    this.#backdrop.draw(SECTORS[state.level - 1], elapsedMs);
    surface.context.save();
    this.#effects.applyShake(elapsedMs);
    if (ghost) drawGhost(surface, ghost.name, ...centreOf(ghost.state.aircraft, AIRCRAFT));
    if (state.boss?.health) this.#drawBoss(state.boss, lag, elapsedMs);
    // Debris goes under monsters and shells, so that it never hides a threat.
    this.#effects.draw(elapsedMs);
    this.#drawMonsters(state, lag);
    if (state.outcome !== "lost") this.#drawShip(lag, frame);
    this.#drawShells(state, lag);
    surface.context.restore();
    this.#cockpit.draw(...classicHud(state));
  }

  #show(state: ClassicState, event: ClassicEvent): void {
    const effects = this.#effects;
    const surface = this.#surface;
    switch (event.type) {
      case "shot":
        this.#ship.fire();
        break;
      case "kill": {
        const [x, y] = centreOf(event.monster, MONSTER);
        explode(effects, monsterPicture(state.level, event.monster.y, this.#clock.nowMs), x, y);
        effects.pop(this.#point, x, event.monster.y);
        effects.shake(3);
        break;
      }
      case "bossHit":
        this.#boss.hit();
        effects.sparks(ACCENT, ...centreOf(event.shell, SHELL), 10, 70);
        break;
      case "volley":
        effects.shake(5);
        return surface.play(SOUNDS[event.skill]);
      case "levelStarted":
        this.#announce("Level 2", ACCENT);
        break;
      case "bossArrived":
        this.#announce("Here comes the boss", dangerColour());
        blast(effects, ...centreOf(BOSS, BOSS), 3);
        effects.shake(16);
        break;
      case "defeat":
        destroyShip(effects, ...centreOf(state.aircraft, AIRCRAFT));
        return surface.play(SOUNDS.wreck);
      case "victory":
        destroyBoss(effects, BODY, ...centreOf(BOSS, BOSS));
        surface.play(SOUNDS.wreck);
        break;
    }
    surface.play(SOUNDS[event.type]);
  }

  #announce(text: string, colour: string): void {
    this.#effects.pop(
      textSprite(text, 72, colour),
      FIELD.width / 2,
      SKY.top + SKY.height / 2,
      1600,
    );
  }

  #drawShip(lag: number, { elapsedMs, countdown }: Frame): void {
    const { before, after } = this.#shipY;
    const [x, y] = centreOf({ x: 0, y: after + (before - after) * lag }, AIRCRAFT);
    if (countdown) drawDestination(this.#surface, x, this.destination?.() ?? y);
    this.#ship.draw(this.#surface, x, y, elapsedMs);
  }

  #drawMonsters({ level, monsters }: ClassicState, lag: number): void {
    const speed = LEVELS[level].monsterSpeed;
    for (const monster of monsters) {
      const left = monster.x + speed * lag;
      const arriving = (MONSTER.startX - left) / speed / WARP_IN_TICKS;
      // It can hit the ship until it has left the field, so it stays solid until half out.
      const leaving = 2 + 2 * left / MONSTER.width;
      const [x, y] = centreOf({ x: left, y: monster.y }, MONSTER);
      const picture = monsterPicture(level, monster.y, this.#clock.nowMs);
      drawMonster(this.#surface, picture, x, y, Math.min(arriving, leaving));
    }
  }

  #drawBoss(boss: Boss, lag: number, elapsedMs: number): void {
    const [x, y] = centreOf(boss, BOSS);
    this.#boss.draw(this.#surface, {
      x,
      y,
      ageMs: (boss.age - lag) * TICK_MS,
      health: boss.health / BOSS.health,
      skill: nextSkill(boss),
      windUp: Math.max(0, 1 - (boss.cooldown + lag) / WIND_UP_TICKS),
    }, elapsedMs);
  }

  #drawShells({ shells, bossShells }: ClassicState, lag: number): void {
    const surface = this.#surface;
    for (const shell of shells) {
      const [x, y] = centreOf(shell, SHELL);
      BOLT(surface, x - SHELL.speed * lag, y, 1, 0);
    }
    const behind = BOSS_SHELL.speed * lag;
    for (const shell of bossShells) {
      const [x, y] = centreOf(shell, BOSS_SHELL);
      const slope = shell.slope / FAN.slopeUnit;
      const draw = shell.startY === FAN.y ? ARROWHEAD : SLAB;
      draw(surface, x + behind, y - behind * slope, -1, slope);
    }
  }
}

/** No tick follows until the player has answered a dialog. */
function halted(state: ClassicState): boolean {
  return state.outcome !== null || passedLevelOne(state);
}
