import { FIELD, flown, type Point } from "../field.ts";
import { angleTo, cosine, FULL_TURN, LEFT, sine, UNIT } from "./angles.ts";
import { type Pattern, type PatternName, PATTERNS, volleyAt } from "./patterns.ts";
import { type ArcadeEvent, type ArcadeState, type Flyer, scaledForLoop, stageOf } from "./state.ts";
import { LOOP } from "./tuning.ts";

/** Something at `from`, heading along `angle` at `speed` hundredths of a pixel a tick. */
export function createFlyer({ x, y }: Point, angle: number, speed: number): Flyer {
  // `| 0` rather than `Math.trunc`, whose −0 would not survive JSON.
  return { x, y, dx: cosine(angle) * speed / 100 | 0, dy: sine(angle) * speed / 100 | 0, age: 0 };
}

/** Moves it for one tick. */
export function moveFlyer(flyer: Flyer): void {
  flyer.x += stride(flyer.dx, flyer.age);
  flyer.y += stride(flyer.dy, flyer.age++);
}

/** The whole pixels flown in the tick at `age`, with fractions carried over from those before. */
export function stride(speed: number, age: number): number {
  return flown(speed, age + 1, UNIT) - flown(speed, age, UNIT);
}

export function inField({ x, y }: Point, margin: number): boolean {
  return inFieldAt(x, y, margin);
}

export function inFieldAt(x: number, y: number, margin: number): boolean {
  return x > -margin && x < FIELD.width + margin && y > FIELD.top - margin &&
    y < FIELD.height + margin;
}

/** The vertical speed at `age` that swings something `height` up and down once in `ticks`. */
export function swaySpeed(age: number, height: number, ticks: number): number {
  // The derivative of a sine, with 44 / 7 for 2π.
  return cosine(flown(FULL_TURN, age, ticks)) * height * 44 / (7 * ticks) | 0;
}

export function shellSpeed(state: ArcadeState, { speed }: Pattern): number {
  return scaledForLoop(state, speed * stageOf(state).pace / 100, LOOP.shellSpeed);
}

/** Fires whatever the pattern has due at `age`. */
export function fire(
  state: ArcadeState,
  from: Point,
  name: PatternName,
  age: number,
  events: ArcadeEvent[],
): void {
  const pattern: Pattern = PATTERNS[name];
  const volley = volleyAt(pattern, age);
  if (volley === null) return;
  const { aim, count, step, spin = 0 } = pattern;
  const middle = (aim === "ship" ? angleTo(from, state.ship) : LEFT) + spin * volley;
  const first = middle - Math.floor(step * (count - 1) / 2);
  const speed = shellSpeed(state, pattern);
  for (let index = 0; index < count; index++) {
    const { x, y, dx, dy, age } = createFlyer(from, first + step * index, speed);
    state.enemyShells.push({ x, y, dx, dy, age, grazed: false });
  }
  events.push({ type: "volley" });
}
