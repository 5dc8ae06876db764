import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import { type Cell, sameCell } from "../../rules/grid.ts";
import { type Garden, throughPortal } from "../../rules/maze/garden.ts";
import {
  type MazeEvent,
  type MazeState,
  orangesLeft,
  secondsLeft,
} from "../../rules/maze/rules.ts";
import { ARRIVAL, GATE, MAZE_GRID } from "../../rules/maze/tuning.ts";
import { drawGhost } from "../ghost.ts";
import { GOLD, scorePlaques } from "../hud.ts";
import { LawnView } from "../lawn_view.ts";
import { CELL, centreOf, lawnOf, WALL } from "../layout.ts";
import { Scenery } from "../scenery.ts";
import { SOUNDS } from "../sounds.ts";
import type { Track } from "../spine.ts";
import { Gates } from "./gates.ts";
import { plantingOf } from "./planting.ts";
import { drawSwirls, PORTAL_ART } from "./portals.ts";
import { CHAIN_SOUNDS, MAZE_SOUNDS } from "./sounds.ts";
import { HURRY_SECONDS, mazeMessage, mazePlaques } from "./status.ts";

/** In cells. One garden's gate is the next one's way in. */
const GARDEN_PITCH = MAZE_GRID.width + 1;
const ARRIVAL_MS = ARRIVAL.steps * ARRIVAL.stepMs;

interface Shown {
  garden: Garden;
  scenery: Scenery;
}

export class MazeView extends LawnView implements View<MazeState, MazeEvent> {
  readonly #gates: Gates;
  #current?: Shown;
  /** The garden that slides away while the snake arrives in the next. */
  #previous?: Shown;
  #seconds = 0;

  constructor(surface: FieldCanvas) {
    super(surface, lawnOf(MAZE_GRID));
    this.#gates = new Gates(surface);
  }

  reset(state: MazeState): void {
    this.figure.reset(state.snake.map((cell) => trackOf(state.garden, cell)));
    this.forgetEffects();
    this.#gates.reset();
    this.#previous = undefined;
    this.#seconds = secondsLeft(state);
  }

  react(state: MazeState, events: MazeEvent[]): void {
    for (const event of events) this.#show(event, state);
    this.figure.follow(trackOf(state.garden, state.snake[0]), state.snake.length);
    if (state.arriving === 0) this.#previous = undefined;
    const seconds = secondsLeft(state);
    if (state.outcome) this.showEnding();
    else if (seconds < this.#seconds && seconds <= HURRY_SECONDS) {
      this.surface.play(MAZE_SOUNDS.tick);
    }
    this.#seconds = seconds;
  }

  draw(state: MazeState, frame: Frame<MazeState>): void {
    const { surface, surface: { context }, lawn } = this;
    const { elapsedMs, blend, ghost } = frame;
    const layout = this.startFrame(frame);
    const scenery = this.#sceneryOf(state.garden);
    scenery.draw();
    scenery.drawFireflies(this.clock.nowMs);

    context.save();
    this.effects.applyShake(elapsedMs);
    context.save();
    // What has yet to come in is hidden beyond the wall.
    context.beginPath();
    context.rect(-WALL, -WALL, lawn.width + WALL + CELL, lawn.height + 2 * WALL);
    context.clip();
    if (this.#previous && !surface.calm) {
      this.#slide(this.#previous, scenery, 1 - (state.arriving - blend) / ARRIVAL.steps);
    }
    this.#drawGarden(state, frame);
    context.restore();
    this.effects.draw(elapsedMs);
    context.restore();

    const plaques = [...scorePlaques(state.score, this.best), ...mazePlaques(state, blend)];
    this.hud.draw(layout, plaques, mazeMessage(state, this.player?.awaited() ?? false, ghost));
  }

  #drawGarden(state: MazeState, { elapsedMs, blend, ghost }: Frame<MazeState>): void {
    const { surface, idleMs } = this;
    const { garden, snake } = state;
    this.#gates.draw(snake.some(({ x }) => x < 0), orangesLeft(state), elapsedMs, idleMs);
    if (ghost?.state.garden.number === garden.number) drawGhost(surface, ghost);
    this.drawWays(state);
    this.drawFood(state, blend);
    this.figure.drawBody(blend, elapsedMs);
    drawSwirls(surface, garden, idleMs);
    this.figure.drawHead(state, blend, elapsedMs, idleMs);
  }

  /** Draws both gardens part of the way along, and leaves the origin at the new one's corner. */
  #slide(previous: Shown, scenery: Scenery, progress: number): void {
    const { surface, surface: { context }, lawn } = this;
    const eased = (1 - Math.cos(progress * Math.PI)) / 2;
    context.translate(-eased * GARDEN_PITCH * CELL, 0);
    previous.scenery.draw();
    drawSwirls(surface, previous.garden, this.idleMs);
    context.translate(GARDEN_PITCH * CELL, 0);
    context.save();
    context.beginPath();
    context.rect(-WALL, -WALL, 2 * lawn.width, 2 * lawn.height);
    context.clip();
    scenery.draw();
    context.restore();
  }

  #sceneryOf(garden: Garden): Scenery {
    if (this.#current?.garden !== garden) {
      this.#current = { garden, scenery: new Scenery(this.surface, this.lawn, plantingOf(garden)) };
    }
    return this.#current.scenery;
  }

  #show(event: MazeEvent, state: MazeState): void {
    if (event.type === "crashed") return this.showCrash(event.into);
    if (event.type === "ate") {
      this.showMeal(event.food, event.points, state.score);
      const link = (state.chain?.factor ?? 1) - 1;
      return this.surface.play(event.food.kind === "long" ? SOUNDS.long : CHAIN_SOUNDS[link]);
    }
    if (event.type === "teleported") this.#showJump(state.garden, event.to);
    else if (event.type === "cleared") this.#showCleared(state, event.points);
    else if (event.type === "timedOut") this.announce("Time’s up");
    else this.#sparkle(GOLD, GATE, 110);
    this.surface.play(MAZE_SOUNDS[event.type]);
  }

  #showJump({ portals }: Garden, to: Cell): void {
    const index = portals.findIndex((pair) => pair.some((end) => sameCell(end, to)));
    const { colour, ripple } = PORTAL_ART[index];
    const { x, y } = centreOf(to);
    this.effects.bloom(ripple, x, y, 3, 380);
    for (const end of portals[index]) this.#sparkle(colour, end, 50);
  }

  #showCleared({ garden, outcome }: MazeState, points: number): void {
    if (outcome) {
      this.announce("Every garden cleared!", `Bonus +${points}`);
      return this.celebrate();
    }
    this.#previous = this.#current;
    this.figure.leaveBehind(GARDEN_PITCH);
    this.#gates.reset();
    this.effects.clear();
    this.announce(garden.name, `Time bonus +${points}`, ARRIVAL_MS);
  }

  #sparkle(colour: string, cell: Cell, reach: number): void {
    const { x, y } = centreOf(cell);
    this.effects.sparks(colour, x, y, reach / 4, reach, 600);
  }
}

/** The only way onto a portal is through its twin. */
function trackOf(garden: Garden, cell: Cell): Track {
  const twin = throughPortal(garden, cell);
  return sameCell(twin, cell) ? cell : { ...cell, entry: twin };
}
