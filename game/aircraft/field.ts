export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const TICK_MS = 10;

/** The strip above `top` holds the score; nothing flies there. */
export const FIELD = { width: 1200, height: 1000, top: 75 } as const;

export const BUTTON_FIRE = 1;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Whether two boxes, given by their top-left corners, share any area. */
export function overlaps(a: Point, aSize: Size, b: Point, bSize: Size): boolean {
  return a.y < b.y + bSize.height && b.y < a.y + aSize.height &&
    a.x < b.x + bSize.width && b.x < a.x + aSize.width;
}

/** Like `filter`, but in place: this runs several times a tick. */
export function retain<Item>(items: Item[], keep: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (keep(item)) items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}
