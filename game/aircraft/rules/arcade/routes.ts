import { flown } from "../field.ts";
import { cosine, LEFT, sine, UNIT } from "./angles.ts";
import type { Flyer } from "./state.ts";

interface Route {
  /** In hundredths of a pixel a tick. */
  speed: number;
  /** Each turns evenly through its angle. It sets out leftward, and flies straight after the last. */
  legs: readonly (readonly [ticks: number, turn: number])[];
}

// deno-fmt-ignore
export const ROUTES = {
  cruise: { speed: 220, legs: [] },
  charge: { speed: 380, legs: [] },
  /** Crosses to another row. */
  swoop: { speed: 330, legs: [[50, 0], [40, 36], [80, 0], [40, -36]] },
  slalom: { speed: 320, legs: [[30, 0], [35, 36], [70, -72], [70, 72], [70, -72], [70, 72], [35, -36]] },
  loop: { speed: 360, legs: [[100, 0], [200, 256]] },
  /** Turns about in mid-field, and leaves the way it came. */
  hook: { speed: 340, legs: [[140, 0], [130, 128]] },
} as const satisfies Record<string, Route>;

/** Every route opens with a dash, whose extra speed falls to nothing over its ticks. */
const DASH = { speed: 900, ticks: 50 } as const;

export type RouteName = keyof typeof ROUTES;

export interface Course {
  route: RouteName;
  /** 1, or −1 for the route's mirror image. */
  side: number;
}

/** Points `flyer` where its course leads at its age. */
export function followCourse(flyer: Flyer, { route, side }: Course): void {
  const { speed, legs }: Route = ROUTES[route];
  const dash = flown(DASH.speed, Math.max(0, DASH.ticks - flyer.age), DASH.ticks);
  let turned = 0;
  let age = flyer.age;
  for (let leg = 0; leg < legs.length && age > 0; leg++) {
    const ticks = legs[leg][0];
    turned += flown(legs[leg][1], Math.min(age, ticks), ticks);
    age -= ticks;
  }
  flyer.dx = (cosine(LEFT + side * turned) * speed - UNIT * dash) / 100 | 0;
  flyer.dy = sine(LEFT + side * turned) * speed / 100 | 0;
}
