import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { FIELD } from "../rules/field.ts";

/** In CSS pixels. */
export interface Layout {
  /** Where the sky shows. */
  window: Bounds;
  /** A place for each of six gauges: two groups of three. */
  slots: Bounds[];
  /** What is left under the gauges or under the sky, where thumbs rest. */
  spare: Bounds[];
}

/** A ship at the field's edge keeps its wing tip in view. */
const WING_ROOM = 8;
/** These are in CSS pixels. */
const GAP = 6;
const ROW_HEIGHT = 52;
const COLUMN = { least: 136, most: 210 } as const;
const ONE_ROW_WIDTH = 700;
const THUMB_ROOM = 88;

/** The part of the field's plane that is shown, with `margin` more at either end. */
export function skyOf(margin: number): Bounds {
  return {
    left: -margin,
    top: FIELD.top - WING_ROOM,
    width: FIELD.width + 2 * margin,
    height: FIELD.height - FIELD.top + 2 * WING_ROOM,
  };
}

/** Starts a frame with nothing but sky, cropped to the canvas's shape. */
export function fillWithSky(surface: FieldCanvas, sky: Bounds): void {
  const turned = surface.tall;
  const shape = turned ? surface.height / surface.width : surface.width / surface.height;
  const width = Math.min(sky.width, sky.height * shape);
  surface.fit(width, width / shape, 0.5, { turned });
  surface.shift(-sky.left, -sky.top - (sky.height - width / shape) / 2);
}

/**
 * Starts a frame. The gauges go beside the sky or above it, whichever leaves it larger.
 * The function that it returns tells where, and is only worth calling after a resize.
 */
export function fitSky(surface: FieldCanvas, sky: Bounds): () => Layout {
  const { width, height, tall: turned } = surface;
  const columns = width < ONE_ROW_WIDTH ? 3 : 6;
  const above = 6 / columns * (ROW_HEIGHT + GAP) + GAP;
  const flanked = !turned && (width - 2 * COLUMN.least) / sky.width > (height - above) / sky.height;
  const room = flanked
    ? { above: GAP, below: GAP, beside: COLUMN.least }
    : { above, below: turned ? THUMB_ROOM : GAP };
  surface.fit(sky.width, sky.height, flanked ? 0.5 : 0, { turned, ...room });
  surface.shift(-sky.left, -sky.top);
  return () => layoutOf(surface, sky, flanked, columns);
}

function layoutOf(surface: FieldCanvas, sky: Bounds, flanked: boolean, columns: number): Layout {
  const { width, height } = surface;
  const start = surface.toScreen(sky.left, sky.top);
  const end = surface.toScreen(sky.left + sky.width, sky.top + sky.height);
  const top = Math.min(start.y, end.y);
  const window = { left: start.x, top, width: end.x - start.x, height: Math.abs(end.y - start.y) };
  const slots = Array.from(
    { length: 6 },
    (_, slot) => flanked ? slotBeside(window, slot) : slotAbove(width, columns, slot),
  );
  const spare = (flanked ? [slots[2], slots[5]] : [window]).map((box) => {
    const top = box.top + box.height + 3 * GAP;
    return {
      left: box.left + GAP,
      top,
      width: box.width - 2 * GAP,
      height: height - top - 2 * GAP,
    };
  });
  return { window, slots, spare };
}

function slotAbove(canvasWidth: number, columns: number, slot: number): Bounds {
  const pitch = (canvasWidth - GAP) / columns;
  const top = GAP + Math.floor(slot / columns) * (ROW_HEIGHT + GAP);
  return { left: GAP + slot % columns * pitch, top, width: pitch - GAP, height: ROW_HEIGHT };
}

/** The foot of each column is left for a touch button. */
function slotBeside(window: Bounds, slot: number): Bounds {
  const width = Math.min(COLUMN.most, window.left - 3 * GAP);
  const pitch = Math.min(104, (window.height - THUMB_ROOM) / 3);
  const left = slot < 3 ? window.left - 2 * GAP - width : window.left + window.width + 2 * GAP;
  return { left, top: window.top + slot % 3 * pitch, width, height: pitch - GAP };
}
