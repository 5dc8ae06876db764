import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { clamp } from "@/core/geometry.ts";
import type { Cell } from "../rules/grid.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** In field units, which count from the top-left corner of the lawn. */
export const CELL = 30;
export const WALL = 22;

/** In CSS pixels, at a `zoom` of 1. */
export const PLAQUE = { width: 102, height: 74, gap: 6 } as const;
export const MESSAGE_HEIGHT = 40;

/** Five plaques fit across a phone, with captions of 12 pixels. */
const LEAST_ZOOM = 0.71;
/** A canvas of this many pixels each way has room for the HUD at its full size. */
const ROOMY = 640;
/** On an upright screen the side walls are cropped to this share of the lawn's width. */
const CROPPED_WALL = 0.024;

/** Where the HUD goes, in screen space. */
export interface HudLayout {
  zoom: number;
  /** The middle of a plaque. */
  plaque(index: number, count: number): Point;
  /** The middle of the message, which is under the lawn so that neither hides the other. */
  message: Point;
}

export function lawnOf(grid: Size): Size {
  return { width: grid.width * CELL, height: grid.height * CELL };
}

/** Starts a frame, with the lawn as large as the canvas allows and its corner at (0, 0). */
export function fitLawn(surface: FieldCanvas, lawn: Size): HudLayout {
  const turned = surface.tall;
  const zoom = clamp(Math.min(surface.width, surface.height) / ROOMY, LEAST_ZOOM, 1);
  const [across, down] = [PLAQUE.width, PLAQUE.height].map((size) => (size + PLAQUE.gap) * zoom);
  const margin = { x: WALL + 4, y: turned ? lawn.height * CROPPED_WALL : WALL + 4 };
  const [width, height] = [lawn.width + 2 * margin.x, lawn.height + 2 * margin.y];
  const below = MESSAGE_HEIGHT * zoom / 2;
  const beside = !turned && surface.width - 2 * across > (surface.height - below) * width / height;
  // Set high on a tall screen, which leaves room below for a thumb.
  surface.fit(width, height, 0.3, { turned, above: beside ? 0 : down + PLAQUE.gap, below });
  surface.shift(margin.x, margin.y);

  const middle = surface.toScreen(lawn.width / 2, lawn.height / 2);
  const halves = [width, height].map((size) => size / 2 * surface.pixelsPerUnit);
  const [halfAcross, halfDown] = turned ? halves.reverse() : halves;
  const top = middle.y - halfDown;
  const lawnBottom = middle.y + (turned ? lawn.width : lawn.height) / 2 * surface.pixelsPerUnit;
  const wallBelow = turned ? WALL * surface.pixelsPerUnit + PLAQUE.gap : 2;
  return {
    zoom,
    message: { x: middle.x, y: Math.min(lawnBottom + wallBelow + below, surface.height - below) },
    plaque(index, count) {
      if (!beside) {
        const pitch = Math.min(1.4 * across, surface.width / count);
        return { x: middle.x + (index - (count - 1) / 2) * pitch, y: top - down / 2 };
      }
      const onLeft = Math.ceil(count / 2);
      const x = middle.x + (index < onLeft ? -1 : 1) * (halfAcross + across / 2);
      return { x, y: top + PLAQUE.gap + (index % onLeft + 0.5) * down };
    },
  };
}

export function centreOf({ x, y }: Cell): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}
