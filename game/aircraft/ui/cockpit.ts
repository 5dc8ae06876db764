import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { Brush } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { drawGauge, type Gauge, noteSprite } from "./gauges.ts";
import { fillWithSky, fitSky, type Layout } from "./layout.ts";
import { ACCENT, NIGHT } from "./palette.ts";

/** In CSS pixels. */
const LEAST_GRILLE = 60;

/** The panelling around the window onto the sky. It is drawn last, so nothing covers a gauge. */
export class Cockpit {
  #measure?: () => Layout;
  #panelling?: { width: number; height: number; plates: Bounds[]; sprite: Sprite };
  #note?: { text: string; plate: Bounds; sprite: Sprite };

  constructor(readonly surface: FieldCanvas, readonly sky: Bounds) {}

  /** Starts a frame. */
  fit(): void {
    if (this.surface.decorative) fillWithSky(this.surface, this.sky);
    else this.#measure = fitSky(this.surface, this.sky);
  }

  /** Ends a frame, with six gauges, or with three and a note. */
  draw(gauges: Gauge[], note?: string): void {
    if (!this.#measure) return;
    const { surface } = this;
    const { width, height } = surface;
    if (this.#panelling?.width !== width || this.#panelling.height !== height) {
      const { slots, ...layout } = this.#measure();
      const plates = note ? [...slots.slice(0, 3), span(slots[3], slots[5])] : slots;
      const sprite = panelling(width, height, { ...layout, slots: plates });
      this.#panelling = { width, height, plates, sprite };
    }
    const { sprite, plates } = this.#panelling;
    surface.inScreenSpace(() => {
      sprite.draw(surface, width / 2, height / 2);
      gauges.forEach((gauge, slot) => drawGauge(surface, gauge, plates[slot]));
      if (note) this.#drawNote(note, plates[3]);
    });
  }

  #drawNote(text: string, plate: Bounds): void {
    if (this.#note?.text !== text || this.#note.plate !== plate) {
      this.#note = { text, plate, sprite: noteSprite(text, plate) };
    }
    const { left, top, width, height } = plate;
    this.#note.sprite.draw(this.surface, left + width / 2, top + height / 2);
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
