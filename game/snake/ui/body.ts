import { TURN } from "@/client/canvas/paint.ts";
import { clamp } from "@/core/geometry.ts";
import type { BodyCurve } from "./body_curve.ts";
import { CELL, type Point } from "./layout.ts";
import { skinName, SKINS } from "./skin.ts";

/** The part of a spine that the body covers, and where swallowed food has got to. */
export interface Pose {
  curve: BodyCurve;
  neck: number;
  tip: number;
  bulges: number[];
}

/** A cut across the body: its middle, its girth from 0 to 1, and the body's direction there. */
interface Rib extends Point {
  girth: number;
  sin: number;
  cos: number;
}

/** Ever narrower and lighter strokes make a round body, lit from above. */
const COATS = [
  { tone: "shadow", width: 26, lift: -3.5 },
  { tone: "edge", width: 25, lift: 0 },
  { tone: "side", width: 21, lift: 0.8 },
  { tone: "back", width: 15, lift: 1.6 },
  { tone: "shine", width: 7, lift: 2.6 },
] as const;

const SPOTS = { width: 7, dashes: [3, 19] };
const TAPER = { cells: 3, slices: 9, tipGirth: 0.22 } as const;
const BULGE_GIRTH = 1.4;

/** Draws the part of the body that lies between the places `from` and `to`. */
export function drawBody(
  context: CanvasRenderingContext2D,
  pose: Pose,
  from: number,
  to: number,
): void {
  const { curve, neck, tip } = pose;
  const [front, back] = [Math.max(neck, from), Math.min(tip, to)];
  if (front >= back) return;
  const skin = SKINS[skinName()];
  const bulges = pose.bulges.filter((place) => place >= front && place <= back);
  const taper = Math.min(TAPER.cells, 0.7 * (tip - neck));
  const girthAt = (place: number): number =>
    1 - (1 - TAPER.tipGirth) * Math.max(0, 1 - (tip - place) / taper) ** 1.5;
  const trunkEnd = clamp(tip - taper, front, back);
  const trunk = trunkEnd > front ? curve.trace(front, trunkEnd) : new Path2D();
  const ribAt = (place: number, girth: number): Rib => {
    const { x, y } = curve.at(place);
    const angle = curve.angleAt(place);
    return { x, y, girth, sin: Math.sin(angle), cos: Math.cos(angle) };
  };
  const tail: Rib[] = [];
  for (let slice = 0; slice <= TAPER.slices && back > trunkEnd; slice++) {
    const place = trunkEnd + (back - trunkEnd) * slice / TAPER.slices;
    tail.push(ribAt(place, girthAt(place)));
  }
  const lumps = bulges.map((place) => ribAt(place, BULGE_GIRTH * girthAt(place)));
  lumps.push(ribAt(back, girthAt(back)));

  context.save();
  context.lineCap = context.lineJoin = "round";
  for (const { tone, width, lift } of COATS) {
    context.fillStyle = context.strokeStyle = skin[tone];
    context.lineWidth = width;
    context.translate(0, -lift);
    context.stroke(trunk);
    context.translate(0, lift);
    if (tail.length > 0) fillTail(context, tail, width, lift);
    context.beginPath();
    for (const { x, y, girth } of lumps) {
      context.moveTo(x, y);
      context.arc(x, y - lift * girth, girth * width / 2, 0, TURN);
    }
    context.fill();
  }
  context.strokeStyle = skin.spots;
  context.lineWidth = SPOTS.width;
  context.setLineDash(SPOTS.dashes);
  context.lineDashOffset = (front - neck) * CELL;
  context.translate(0, -1.5);
  context.stroke(trunk);
  context.restore();
}

/** Goes down one side of `ribs` and up the other. */
function fillTail(
  context: CanvasRenderingContext2D,
  ribs: Rib[],
  width: number,
  lift: number,
): void {
  context.beginPath();
  for (let index = 0; index < 2 * ribs.length; index++) {
    const returning = index >= ribs.length;
    const { x, y, girth, sin, cos } = ribs[returning ? 2 * ribs.length - 1 - index : index];
    const reach = (returning ? -girth : girth) * width / 2;
    context.lineTo(x - sin * reach, y + cos * reach - lift * girth);
  }
  context.fill();
}
