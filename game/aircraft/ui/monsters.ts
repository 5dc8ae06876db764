import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, type Brush, drawFaded, easeOut, flare, TURN } from "@/client/canvas/paint.ts";
import { paintedAhead } from "@/client/canvas/paint_ahead.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";

/** Flat tones, not gradients: an explosion draws its fragments a colour at a time. */
type Skin = readonly [light: string, base: string, shade: string];

/** `sway` swings from −1 to 1 and back as the monster moves. */
type Species = (brush: Brush, skin: Skin, sway: number) => void;

const POSES = 12;
const POSE_MS = 65;
const INK = "#1a0f2e";
const BONE = "#fff6e0";

const WARP = flare("#b9a2ff", 48);

const jellyfish: Species = (brush, [light, base, shade], sway) => {
  for (let arm = -2; arm <= 2; arm++) {
    const curl = (arm % 2 ? 7 : -7) * sway;
    const path = `M${arm * 11} 4q${curl} 10 0 18t${arm * 2} ${17 - Math.abs(arm) * 2}`;
    brush.stroke(arm % 2 ? shade : base, 7, path);
    brush.stroke(arm % 2 ? base : light, 2, path);
  }
  brush.fill(shade, "M-34 4C-39-58 39-58 34 4q-8 11-17 4q-8 10-17 2q-9 8-17-2q-9 7-17-4");
  brush.fill(base, "M-33 0C-35-55 31-54 28-4Q0 8-33 0");
  brush.stroke(light, 4, "M-24-25Q-18-35-7-37");
  brush.oval(light, 17, -24, 4);
  brush.oval(light, 21, -13, 2.5);
  brush.oval(shade, -6, -13, 16, 15);
  brush.oval(BONE, -6, -13, 13.5, 12.5);
  brush.oval("#ffb02e", -10, -12 + 2 * sway, 8);
  brush.oval(INK, -11, -12 + 2 * sway, 4, 6);
  brush.oval(BONE, -13, -15 + 2 * sway, 2);
  brush.fill(shade, "M-23-17Q-12-36 10-24Z");
};

const bat: Species = (brush, [light, base, shade], sway) => {
  brush.mirrored("x", () => {
    const tip = -22 + 14 * sway;
    brush.fill(shade, `M12-10L27 ${tip - 6}Q37 ${tip + 14} 34 ${tip + 44}q-5-9-9 0L14 16Z`);
    brush.stroke(light, 2, `M14-10L27 ${tip - 6}Q35 ${tip + 14} 33 ${tip + 42}`);
    brush.fill(BONE, "M5-24Q17-30 15-43Q27-29 17-16Z");
    brush.stroke(shade, 6, `M9 26l${3 + sway} 10`);
    brush.fill(BONE, `M${7 + sway} 36l2 7 3-4 4 4 1-8Z`);
  });
  brush.oval(shade, 0, 2, 23, 30);
  brush.oval(base, -2, -1, 20, 26);
  brush.stroke(light, 3, "M-13-17Q-8-23-1-23");
  brush.fill(INK, `M-14 7Q0 11 14 7Q0 ${35 + 5 * sway}-14 7`);
  brush.mirrored("x", () => {
    brush.fill(INK, "M1-4L19-15Q19 3 4 2Z");
    brush.fill("#ffe94d", "M4-3L17-11Q15 1 5 0Z");
    brush.oval(INK, 9, -3, 1.6, 3);
    brush.fill(BONE, "M3 9L11 8L7 18Z");
  });
};

const angler: Species = (brush, [light, base, shade], sway) => {
  const gape = 4 * sway;
  brush.fill(shade, `M18 4L35 ${-16 + gape}Q29 5 35 ${26 + gape}Z`);
  brush.fill(light, `M-2-22L12-38L14-24L25-29L22-10ZM0 30L${16 + gape} 43L19 22Z`);
  brush.stroke(light, 2.5, `M-4-24Q-10-46-26 ${-35 + sway * 2}`);
  brush.oval("#ffe94d", -27, -33 + sway * 2, 6);
  brush.oval(BONE, -28, -34 + sway * 2, 3);
  brush.oval(INK, -5, 10, 22, 19);
  brush.fill(BONE, `M-31-2l4 13 5-11 5 12 4-10 5 9 3-9Z`);
  brush.fill(BONE, `M-32 ${27 + gape}l2-13 6 11 4-13 5 10 5-11 4 12Z`);
  const jaw = `L-34 ${25 + gape}`;
  brush.fill(shade, `M-33-1C-26-38 28-34 28 5C28 38-18 46-34 ${25 + gape}Q6 24 0 4Z`);
  brush.fill(base, `M-33-2C-25-36 24-32 23 2Q22 30-8 31${jaw}Q8 25 2 2Z`);
  brush.stroke(shade, 2, "M11-2q4 7 0 14M17-4q4 7 0 14");
  brush.oval(BONE, -10, -12, 8);
  brush.oval(INK, -13, -11, 4);
  brush.stroke(INK, 3.5, "M-21-15L-2-22");
};

const MINT: Skin = ["#c8ffd9", "#4fe08a", "#1b8a63"];
const VIOLET: Skin = ["#e6ccff", "#a86bff", "#5f35b8"];
const GOLD: Skin = ["#fff0b3", "#ffc247", "#bd7420"];
const ICE: Skin = ["#d6f5ff", "#6fb4ff", "#3a56c9"];
const EMBER: Skin = ["#ffd6b8", "#ff8a4d", "#b04128"];
const LIME: Skin = ["#f2ffb8", "#b4e33d", "#558a22"];

/** By level and species. */
const SKINS = [[MINT, VIOLET, GOLD], [ICE, EMBER, LIME]];

const SPECIES = [jellyfish, bat, angler];

/** By level, species and pose. */
const PICTURES = SKINS.map((skins) =>
  SPECIES.map((paint, species) =>
    Array.from({ length: POSES }, (_, pose) => {
      const sway = Math.sin(TURN * pose / POSES);
      return paintedAhead(art(70, 87, (brush) => paint(brush, skins[species], sway)));
    })
  )
);

/** `variant` is any whole number that a monster keeps for life. */
export function monsterPicture(level: number, variant: number, clockMs: number): Sprite {
  const poses = PICTURES[(level - 1) % SKINS.length][variant % SPECIES.length];
  return poses[(Math.floor(clockMs / POSE_MS) + variant) % POSES];
}

/** Draws a monster centred on (`x`, `y`). It warps in or out while `presence` is under 1. */
export function drawMonster(
  surface: FieldCanvas,
  picture: Sprite,
  x: number,
  y: number,
  presence: number,
): void {
  if (surface.turned) {
    return surface.upright(x, y, () => drawMonster(surface, picture, 0, 0, presence));
  }
  if (presence >= 1) return picture.draw(surface, x, y);
  if (surface.calm) return drawFaded(surface, picture, presence, x, y);
  const width = easeOut(presence);
  drawFaded(surface, WARP, Math.sin(presence * Math.PI), x, y, 0.3 + width, 1.7);
  drawFaded(surface, picture, 2 * presence, x, y, width, 1.4 - 0.4 * width);
}
