/** In CSS pixels. */
const SWIPE_LENGTH = 22;
/** How many times further one way than the other: a diagonal would otherwise zigzag. */
const DOMINANCE = 1.3;

/**
 * Calls `swipe` with a direction as soon as a finger or a held mouse has moved far enough, and
 * again each time the same stroke changes direction. A tap or a click, which is a stroke that
 * ends without a swipe, goes to `tap`.
 */
export function onSwipe(
  signal: AbortSignal,
  swipe: (direction: number) => void,
  tap?: (event: PointerEvent) => void,
): void {
  let stroke: { pointerId: number; x: number; y: number; direction?: number } | undefined;

  addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    stroke = { pointerId, x: clientX, y: clientY };
  }, { signal });

  addEventListener("pointermove", ({ pointerId, buttons, clientX, clientY }) => {
    if (stroke?.pointerId !== pointerId || !(buttons & 1)) return;
    const direction = directionOf(clientX - stroke.x, clientY - stroke.y);
    if (direction === undefined) return;
    if (direction !== stroke.direction) swipe(direction);
    stroke = { pointerId, x: clientX, y: clientY, direction };
  }, { signal });

  addEventListener("pointerup", (event) => {
    if (stroke?.pointerId !== event.pointerId) return;
    if (stroke.direction === undefined && event.button === 0) tap?.(event);
    stroke = undefined;
  }, { signal });
}

function directionOf(right: number, down: number): number | undefined {
  const [across, along] = [Math.abs(right), Math.abs(down)];
  if (across >= Math.max(SWIPE_LENGTH, DOMINANCE * along)) return right > 0 ? 1 : 3;
  if (along >= Math.max(SWIPE_LENGTH, DOMINANCE * across)) return down > 0 ? 2 : 0;
}
