import { art, type Brush, ovalPath } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { BLACK, coordinates, WHITE } from "../rules/board.ts";

/** The board's side in field units, whatever its number of lines. */
export const SIDE = 1000;
/** From the board's edge to its first line, in gaps between lines. */
const MARGIN = 1.15;
/** Stones are painted for this gap, and stretched to the real one. */
export const STONE_GAP = 64;

const INK = "#4a2e12";

export function gapOf(size: number): number {
  return SIDE / (size - 1 + 2 * MARGIN);
}

export function centreOf(point: number, size: number): [x: number, y: number] {
  const [x, y] = coordinates(point, size);
  return [(x + MARGIN) * gapOf(size), (y + MARGIN) * gapOf(size)];
}

/** The intersection nearest to a place on the field, or null if that is off the lines. */
export function nearestPoint(place: { x: number; y: number }, size: number): number | null {
  const [x, y] = [place.x, place.y].map((at) => Math.round(at / gapOf(size) - MARGIN));
  return Math.min(x, y) >= 0 && Math.max(x, y) < size ? y * size + x : null;
}

function stone(...shades: string[]): Sprite {
  return art(84, 84, (brush) => {
    brush.oval(brush.radial(3, 5, 36, "#0009", "#0008", "#0006", "#0000"), 3, 5, 36);
    brush.oval(brush.radial(-10, -12, 48, ...shades), 0, 0, 29.5);
    brush.glow("#ffffff", -11, -13, 12, "55");
  });
}

export const STONES = {
  [BLACK]: stone("#5d6270", "#23252d", "#0c0d11", "#000"),
  [WHITE]: stone("#fff", "#f4f1ea", "#d9d5cc", "#9d9a94"),
};

export const LAST_MOVE = art(30, 30, (brush) => {
  brush.glow("#ff3b30", 0, 0, 15, "88");
  brush.oval("#ff3b30", 0, 0, 7.5);
});

export const FORBIDDEN = art(44, 44, (brush) => {
  const cross = "M-12 -12L12 12M12 -12L-12 12";
  brush.stroke("#ffe9c2", 12, cross);
  brush.stroke("#d21404", 7, cross);
});

export function ring(colour: string): Sprite {
  return art(80, 80, (brush) => {
    brush.stroke("#0007", 9, ovalPath(0, 0, 32));
    brush.stroke(colour, 5, ovalPath(0, 0, 32));
  });
}

export const HINT = ring("#5ee6a0");

export function boardSprite(size: number): Sprite {
  return art(SIDE, SIDE, (brush) => {
    brush.context.translate(-SIDE / 2, -SIDE / 2);
    paintWood(brush);
    paintLines(brush, size);
    paintCoordinates(brush, size);
  });
}

function paintWood(brush: Brush): void {
  const { context } = brush;
  const outline = "M22 4H978Q996 4 996 22V978Q996 996 978 996H22Q4 996 4 978V22Q4 4 22 4";
  brush.fill(brush.linear(0, 0, SIDE, SIDE, "#efc680", "#e0ad62", "#e6b76e", "#cd9449"), outline);
  context.save();
  context.clip(new Path2D(outline));
  // Sines in place of chance, so that the grain stays put when the window is resized.
  for (let line = 0; line < 150; line++) {
    const x = line * 7 + 9 * Math.sin(line * 12.9) - 20;
    const [bend, sway] = [34 * Math.sin(line / 11), 22 * Math.sin(line / 7 + 2)];
    const shade = `rgba(125,72,18,${0.07 + 0.06 * Math.sin(line * 3.7)})`;
    const width = 2.2 + 1.8 * Math.sin(line * 5.3);
    brush.stroke(shade, width, `M${x} 0C${x + bend} 330 ${x - sway} 660 ${x + sway} 1000`);
  }
  brush.stroke(brush.linear(0, 0, SIDE, SIDE, "#fff3d088", "#8a551c55", "#4a2a0aaa"), 12, outline);
  context.restore();
}

function paintLines(brush: Brush, size: number): void {
  const [first] = centreOf(0, size);
  const last = SIDE - first;
  for (let line = 0; line < size; line++) {
    const [at] = centreOf(line, size);
    const isEdge = line === 0 || line === size - 1;
    brush.stroke(INK, isEdge ? 3.5 : 1.8, `M${at} ${first}V${last}M${first} ${at}H${last}`);
  }
  if (size % 2 === 0 || size < 13) return;
  const stars = [3, (size - 1) / 2, size - 4];
  for (const y of stars) {
    for (const x of stars) brush.oval(INK, ...centreOf(y * size + x, size), 6);
  }
}

function paintCoordinates({ context }: Brush, size: number): void {
  const inset = gapOf(size) * 0.42;
  context.font = `600 ${gapOf(size) * 0.36}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = INK;
  for (let line = 0; line < size; line++) {
    const [at] = centreOf(line, size);
    context.fillText(String.fromCharCode(65 + line), at, SIDE - inset);
    context.fillText(`${size - line}`, inset, at);
  }
}
