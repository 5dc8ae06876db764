export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const TICK_MS = 10;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

/** The strip above `top` holds the score; nothing flies there. */
export const FIELD = { width: 1200, height: 1000, top: 75 } as const;

export const BUTTON_FIRE = 1;

/** How far something has come, from its whole time in flight: rounding each tick would add up. */
export function flown(speed: number, time: number, unit: number): number {
  return speed * time / unit | 0;
}

/** Whether two points are closer than the reach along both axes. */
export function touches(a: Point, b: Point, reachX: number, reachY = reachX): boolean {
  return within(a.x - b.x, a.y - b.y, reachX, reachY);
}

export function within(dx: number, dy: number, reachX: number, reachY = reachX): boolean {
  return Math.abs(dy) < reachY && Math.abs(dx) < reachX;
}

/** Makes the test of whether boxes of these two sizes, given by their top-left corners, share any area. */
export function overlapTest(first: Size, second: Size): (first: Point, second: Point) => boolean {
  const [{ width, height }, { width: otherWidth, height: otherHeight }] = [first, second];
  return (a, b) =>
    a.y < b.y + otherHeight && b.y < a.y + height && a.x < b.x + otherWidth && b.x < a.x + width;
}

/** Like `filter`, but in place: this runs several times a tick, and `for…of` would be slower. */
export function retain<Item>(items: Item[], keep: (item: Item) => boolean): void {
  let kept = 0;
  for (let index = 0; index < items.length; index++) {
    if (keep(items[index])) items[kept++] = items[index];
  }
  if (kept < items.length) items.length = kept;
}
