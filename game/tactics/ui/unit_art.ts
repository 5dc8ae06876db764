import { art, type Brush, ovalPath } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Role, Side } from "../rules/units.ts";

/** A side's colours; or grey, for a unit that has acted; or white, for one that is hit. */
export type Colouring = Side | "spent" | "flash";

const CLOTH: Record<Colouring, [light: string, dark: string]> = {
  player: ["#62b0ff", "#2350c4"],
  enemy: ["#ff6f61", "#a81c35"],
  spent: ["#a5a9b5", "#5c606e"],
  flash: ["#fff", "#fff"],
};
const TINTS: Partial<Record<Colouring, string>> = { spent: "#6d7180aa", flash: "#fff" };
const INK = "#1b1730";
const SKIN = ["#ffe0bd", "#eeb488"];
const STEEL = ["#f6f9ff", "#8792ad"];
const IRON = ["#77738f", "#2b2840"];
const GOLD = ["#ffec9a", "#d9962a"];
const WOOD = ["#c08a4e", "#7c4f28"];
const LINEN = ["#fff", "#d9d2c4"];

/** Outlined and shaded parts of a figure that faces right, with its feet at y = 22. */
class FigurePainter {
  constructor(readonly brush: Brush, readonly cloth: string[]) {}

  part(shades: string[], path: string): void {
    this.brush.stroke(INK, 2.8, path);
    this.brush.fill(this.brush.linear(-12, -22, 12, 18, ...shades), path);
  }

  rod(path: string, colour = WOOD[0]): void {
    this.brush.stroke(INK, 4.6, path);
    this.brush.stroke(colour, 2.2, path);
  }

  tunic(shades = this.cloth): void {
    this.part(IRON, "M-7 13h5v9h-6zM2 13h5l2 9h-7z");
    this.part(shades, "M-7-3h14l3 18q-10 3-20 0z");
    this.brush.stroke("#4a2f1b", 2.4, "M-8 9h16");
  }

  robe(shades: string[]): void {
    this.part(shades, "M-6-3h12l7 24q-13 4-26 0z");
  }

  face(): void {
    this.part(SKIN, ovalPath(1, -9, 9, 8.5));
    for (const x of [1.5, 6.5]) this.brush.oval(INK, x, -7.5, 1.2, 1.9);
    this.brush.oval("#ff7b7b66", -2, -4.5, 2.2, 1.3);
  }

  hand(x: number, y: number): void {
    this.part(SKIN, ovalPath(x, y, 2.4));
  }
}

const FIGURES: Record<Role, (painter: FigurePainter) => void> = {
  soldier(p) {
    p.tunic();
    p.face();
    p.part(STEEL, "M-9-13q1-10 10-10t10 10l3 2h-26z");
    p.rod("M14 21L18-19");
    p.part(STEEL, "M19-32l3.5 10l-4.5 4l-3.5-5z");
    p.hand(15, 5);
    p.part(p.cloth, ovalPath(-9, 7, 8.5));
    p.part(GOLD, ovalPath(-9, 7, 2.4));
  },
  knight(p) {
    p.part(p.cloth, "M0-21q-2-13-17-6q6 1 6 10z");
    p.part(STEEL, "M-10 12h8v10h-10zM2 12h8l2 10h-10zM-12-3h24l-1 18h-22z");
    p.part(STEEL, "M-9-2v-12q1-9 10-9t10 9v12q-10 3-20 0z");
    p.brush.stroke(INK, 2.4, "M-2-12h12M5-12v7");
    p.part(STEEL, "M-20 4v-19l2.5-5l2.5 5v19z");
    p.rod("M-22 5h9M-17.5 5v6", GOLD[0]);
    p.part(p.cloth, "M3-1q10-3 20 0q1 16-10 23q-11-7-10-23z");
    p.brush.stroke(GOLD[0], 2.4, "M13 2v14M8 7h10");
  },
  archer(p) {
    p.rod("M-11-3l-6-12M-13 0l-7-10", "#fff");
    p.part(WOOD, "M-17-5l6-3l7 16l-6 3z");
    p.tunic();
    p.part(["#e8873a", "#a84a1c"], "M-7-14q-8 9-3 16l8-5z");
    p.face();
    p.part(p.cloth, "M-12-10l3-14q14-1 24 12q-15-3-27 2z");
    p.rod("M-4-18l-8-10", GOLD[0]);
    p.brush.stroke("#fff", 1, "M15-14L7 3l8 17");
    p.rod("M15-14q16 17 0 34");
    p.brush.stroke(INK, 1.6, "M7 3h22l-3-2v4l3-2");
    p.hand(7, 3);
  },
  rider(p) {
    p.part(IRON, "M-17 3q-10 0-9 15q6-3 9-10z");
    p.rod("M-14 12l-2 10M-8 12v10M7 12v10M12 11l5 4l-2 5", WOOD[1]);
    p.part(
      WOOD,
      "M-19 7q0-8 10-8h15l6-12l2-5l3 5q6 2 11 11q-2 5-6 3l-5-3l-2 12q-2 6-9 6h-16q-9 0-9-9z",
    );
    p.brush.stroke(INK, 3, "M12-13L6-2");
    p.brush.oval(INK, 19, -7, 1.3);
    p.part(p.cloth, "M-12-1h16v14l-4-2l-4 2l-4-2l-4 2z");
    p.brush.context.transform(0.8, 0, 0, 0.8, -5, -10);
    p.part(p.cloth, "M-7-3h14l1 15h-16z");
    p.face();
    p.part(STEEL, "M-9-6q-2-17 10-17q9 0 10 11h-13l-2 8z");
    p.rod("M-15 19V-27", STEEL[0]);
    p.part(p.cloth, "M-16-27l-13 5l13 5z");
  },
  mage(p) {
    p.robe(p.cloth);
    p.brush.stroke(GOLD[0], 2, "M1 2v19M-10 19q10 3 21 0");
    p.face();
    p.part(p.cloth, "M-16-11l8-5q1-9-6-14q16-3 22 13l9 5q-16 3-33 1z");
    p.brush.stroke(GOLD[0], 2.4, "M-7-16q7 1 14-1");
    p.brush.glow("#ffb13d", 19, -2, 14);
    p.part(["#ffe066", "#ff5a1f"], "M19 4q-9-3-3-11l2 2l2-8q10 13-1 17z");
    p.hand(15, 8);
  },
  healer(p) {
    p.robe(LINEN);
    p.part(p.cloth, "M-3 0h8l2 22h-12z");
    p.part(LINEN, "M-12 0q-4-23 12-23q15 1 12 20z");
    p.face();
    p.part(p.cloth, "M-9-10q2-10 10-10t10 9q-10-5-20 1z");
    p.rod("M17 22V-13", GOLD[0]);
    p.brush.glow("#7dffb0", 17, -19, 14);
    p.part(["#eafff0", "#35d884"], "M15-26h4v5h5v4h-5v5h-4v-5h-5v-4h5z");
    p.hand(16, 5);
  },
  warlord(p) {
    p.part(p.cloth, "M-12-8h22l10 29l-11-3l-9 4l-12-4l-13 4z");
    p.part(IRON, "M-11 12h9v10h-11zM2 12h9l2 10h-11zM-13-6h26l-2 21h-22z");
    p.brush.mirrored("x", () => {
      p.part(LINEN, "M7-21q8-1 8-12q7 13-6 19z");
      p.part(GOLD, "M8-7q11-4 11 8h-10z");
    });
    p.part(IRON, "M-10-6v-11q1-9 10-9t10 9v11l-10 4z");
    p.part(GOLD, "M-9-19l-1-9l5 4l5-7l5 7l5-4l-1 9z");
    p.brush.stroke("#ff5340", 2.4, "M-6-14l4 2M7-14l-4 2");
    p.part(GOLD, ovalPath(0, 9, 3));
    p.rod("M21 22L23-20");
    p.part(STEEL, "M23-15l7-7q7 11 0 22l-7-8z");
  },
};

const sprites: Partial<Record<Role, Partial<Record<Colouring, Sprite>>>> = {};

export function unitSprite(role: Role, colouring: Colouring): Sprite {
  return (sprites[role] ??= {})[colouring] ??= art(72, 72, (brush) => {
    FIGURES[role](new FigurePainter(brush, CLOTH[colouring]));
    brush.context.globalCompositeOperation = "source-atop";
    brush.oval(TINTS[colouring] ?? "#0000", 0, 0, 99);
  });
}

export function colourOf(side: Side): string {
  return CLOTH[side][0];
}

function badge(shades: string[], path: string): Sprite {
  return art(18, 18, (brush) => new FigurePainter(brush, shades).part(shades, path));
}

export const BADGES = {
  guard: badge(STEEL, "M-5.5-6h11q1 9-5.5 13q-6.5-4-5.5-13z"),
  veteran: badge(GOLD, "M0-7l2 5h5l-4 3l2 6l-5-4l-5 4l2-6l-4-3h5z"),
  troop: undefined,
};
