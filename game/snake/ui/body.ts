import { TURN } from "@/client/canvas/paint.ts";
import type { BodyCurve } from "./body_curve.ts";

/** The part of a spine that the body covers, and where swallowed food has got to. */
export interface Pose {
  curve: BodyCurve;
  neck: number;
  tip: number;
  bulges: number[];
}

/** Ever narrower and lighter strokes make a round body, lit from above. */
const COATS = [
  { colour: "#08201d", width: 26, lift: -3.5 },
  { colour: "#4c8416", width: 25, lift: 0 },
  { colour: "#86bf1b", width: 21, lift: 0.8 },
  { colour: "#b5e61d", width: 15, lift: 1.6 },
  { colour: "#d3f55c", width: 7, lift: 2.6 },
] as const;

const SPOTS = { colour: "#5f9c18", width: 7, dashes: [3, 19] };
const TAPER = { cells: 3, slices: 9, tipGirth: 0.22 } as const;
const BULGE_GIRTH = 1.4;

export function drawBody(context: CanvasRenderingContext2D, pose: Pose): void {
  const { curve, neck, tip, bulges } = pose;
  const taper = Math.min(TAPER.cells, 0.7 * (tip - neck));
  const girthAt = (place: number): number =>
    1 - (1 - TAPER.tipGirth) * Math.max(0, 1 - (tip - place) / taper) ** 1.5;
  const trunk = curve.trace(neck, tip - taper);
  const tail = Array.from({ length: TAPER.slices + 1 }, (_, slice) => {
    const place = tip - taper * (1 - slice / TAPER.slices);
    const angle = curve.angleAt(place);
    const girth = girthAt(place);
    return { ...curve.at(place), girth, sin: Math.sin(angle), cos: Math.cos(angle) };
  });
  const outline = [...tail, ...tail.toReversed().map((rib) => ({ ...rib, girth: -rib.girth }))];
  const lumps = [
    tail[TAPER.slices],
    ...bulges.map((place) => ({ ...curve.at(place), girth: BULGE_GIRTH * girthAt(place) })),
  ];

  context.save();
  context.lineCap = context.lineJoin = "round";
  for (const { colour, width, lift } of COATS) {
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width;
    context.translate(0, -lift);
    context.stroke(trunk);
    context.translate(0, lift);

    context.beginPath();
    for (const { x, y, girth, sin, cos } of outline) {
      const reach = girth * width / 2;
      context.lineTo(x - sin * reach, y + cos * reach - lift * Math.abs(girth));
    }
    context.fill();
    context.beginPath();
    for (const { x, y, girth } of lumps) {
      context.moveTo(x, y);
      context.arc(x, y - lift * girth, girth * width / 2, 0, TURN);
    }
    context.fill();
  }
  context.strokeStyle = SPOTS.colour;
  context.lineWidth = SPOTS.width;
  context.setLineDash(SPOTS.dashes);
  context.translate(0, -1.5);
  context.stroke(trunk);
  context.restore();
}
