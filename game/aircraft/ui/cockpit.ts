import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { Brush } from "@/client/canvas/paint.ts";
import { paintAhead } from "@/client/canvas/paint_ahead.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { type Gauge, Plate } from "./gauges.ts";
import { fillWithSky, fitSky, type Layout } from "./layout.ts";
import { ACCENT, NIGHT } from "./palette.ts";

/** In CSS pixels. */
const LEAST_GRILLE = 60;

interface Panelling {
  sprite: Sprite;
  plates: Plate[];
}

/**
 * The panelling around the window onto the sky. A frame draws only in the window and on the gauges
 * that have changed, and the rest stays on the canvas.
 */
export class Cockpit {
  #measure?: () => Layout;
  #panelling?: Panelling;

  constructor(readonly surface: FieldCanvas, readonly sky: Bounds) {}

  /** Starts a frame. */
  fit(): void {
    const { surface, sky } = this;
    if (surface.decorative) return fillWithSky(surface, sky);
    this.#measure = fitSky(surface, sky);
    if (!surface.intact) this.#panelling = undefined;
    surface.context.save();
    if (this.#panelling) surface.clip(sky);
    else paintAhead(surface);
  }

  /** Ends a frame, with six gauges, or with three and a note. */
  draw(gauges: Gauge[], note?: string): void {
    if (!this.#measure) return;
    const { surface } = this;
    const { sprite, plates } = this.#panelling ??= this.#build(this.#measure(), note !== undefined);
    const drawPanelling = (): void => sprite.draw(surface, sprite.width / 2, sprite.height / 2);
    // Its glow and its corners reach over the sky.
    surface.inScreenSpace(drawPanelling);
    surface.context.restore();
    surface.inScreenSpace(() => {
      gauges.forEach((gauge, slot) => plates[slot].showGauge(gauge, drawPanelling));
      if (note) plates[3].showNote(note, drawPanelling);
    });
  }

  #build({ slots, ...layout }: Layout, withNote: boolean): Panelling {
    const { surface } = this;
    const boxes = withNote ? [...slots.slice(0, 3), span(slots[3], slots[5])] : slots;
    return {
      sprite: panelling(surface.width, surface.height, { ...layout, slots: boxes }),
      plates: boxes.map((box) => new Plate(surface, box)),
    };
  }
}

function span(first: Bounds, { left, top, width, height }: Bounds): Bounds {
  return { ...first, width: left + width - first.left, height: top + height - first.top };
}

/** A box with its corners cut off. */
function chamfered({ left, top, width, height }: Bounds, cut: number): string {
  const [across, down] = [width - 2 * cut, height - 2 * cut];
  return `M${left + cut} ${top}h${across}l${cut} ${cut}v${down}l${-cut} ${cut}` +
    `h${-across}l${-cut} ${-cut}v${-down}Z`;
}

function panelling(width: number, height: number, { window, slots, spare }: Layout): Sprite {
  return new Sprite(width, height, (context) => {
    const brush = new Brush(context);
    const opening = chamfered(window, window.width / 50);
    const metal = brush.linear(0, 0, 0, height, "#1b2550", "#10163a", "#090c22");
    brush.fill(metal, `M0 0H${width}V${height}H0Z`);
    for (let y = 0; y < height; y += 18) {
      for (let x = y % 36 * 31 / 36; x < width + 31; x += 31) {
        brush.stroke("#8fb0ff12", 1, `M${x} ${y}m-15.5 0l15.5 9 15.5-9M${x} ${y + 9}v9`);
      }
    }
    brush.stroke(NIGHT, 16, opening);
    brush.stroke(brush.linear(0, 0, width, height, "#5a74bd", "#222d5e", "#465c9e"), 10, opening);
    context.globalCompositeOperation = "destination-out";
    brush.fill("#000", opening);
    context.globalCompositeOperation = "source-over";
    for (const reach of [22, 12, 6]) brush.stroke(`${ACCENT}12`, reach, opening);
    brush.stroke(`${ACCENT}cc`, 1.5, opening);
    for (const box of spare) if (box.height > LEAST_GRILLE) paintGrille(brush, box);
    for (const plate of slots) {
      const outline = chamfered(plate, 7);
      brush.fill(`${NIGHT}ee`, outline);
      brush.stroke("#3a4c8c", 1, outline);
    }
  });
}

/** Chevrons that light up toward the bottom. */
function paintGrille(brush: Brush, box: Bounds): void {
  const { left, top, width, height } = box;
  const outline = chamfered(box, 12);
  brush.fill(`${NIGHT}88`, outline);
  brush.stroke("#26315f", 1, outline);
  const light = brush.linear(0, top, 0, top + height, `${ACCENT}08`, `${ACCENT}38`);
  for (let y = top + height - 32; y > top + 12; y -= 20) {
    brush.stroke(light, 5, `M${left + width / 2 - 36} ${y + 14}l36-14 36 14`);
  }
}
