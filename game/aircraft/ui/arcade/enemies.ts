import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, type Brush, drawFaded, ovalPath, TURN } from "@/client/canvas/paint.ts";
import { paintedAhead } from "@/client/canvas/paint_ahead.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { ENEMIES, type EnemyKind } from "../../rules/arcade/enemy_kinds.ts";
import type { Enemy } from "../../rules/arcade/state.ts";
import { type Point, TICK_MS } from "../../rules/field.ts";
import { monsterPicture } from "../monsters.ts";

export const INK = "#120a24";

/** Paints `count` times, evenly around the centre. */
export function around({ context }: Brush, count: number, paint: () => void): void {
  for (let turn = 0; turn < count; turn++) {
    paint();
    context.rotate(TURN / count);
  }
}

export function steel(brush: Brush, reach: number): CanvasGradient {
  return brush.linear(-reach, -reach, reach / 2, reach, "#eef4ff", "#8496bd", "#283152");
}

const DARTER = art(110, 48, (brush) => {
  brush.fill(brush.linear(10, 0, 55, 0, "#fff", "#ffc247aa", "#ffc24700"), "M10-7L55 0L10 7Z");
  brush.mirrored("y", () => {
    brush.fill("#b5651d", "M-6-4L24-22L16-3Z");
    brush.fill(brush.linear(0, -12, 0, 0, "#ff9d3d", "#fff0b3"), "M-32 0L14-12L9 0Z");
    brush.fill(INK, "M-14-1L0-6V-2Z");
  });
});

const GUNNER = art(120, 84, (brush) => {
  brush.mirrored("y", () => {
    brush.fill("#3a56c9", "M-14-26L10-39H34L26-12Z");
    brush.stroke("#9fd0ff", 2, "M-12-27L10-38H33");
  });
  brush.fill(brush.linear(0, -8, 0, 8, "#fff", "#66769e", INK), "M-56-9h12v3h30v12h-30v3h-12Z");
  brush.oval(steel(brush, 28), 2, 0, 28);
  brush.oval(INK, 0, 0, 17);
  brush.stroke("#6fe3ff", 2.5, `${ovalPath(0, 0, 10)}M-16 0h32M0-16v32`);
});

const BULWARK = art(116, 112, (brush) => {
  brush.mirrored("y", () => {
    brush.glow("#6fb4ff", 44, -18, 14);
    brush.fill(brush.linear(0, -40, 0, 0, "#6a5fa8", "#272050"), "M-20-38H24L44-26V0H-20Z");
    brush.stroke("#b9a2ff", 3, "M6-27H22M6-17H32");
  });
  const plate = "M-12-53Q-48-46-52 0Q-48 46-12 53L-4 42Q-22 0-4-42Z";
  brush.fill(steel(brush, 50), plate);
  brush.stroke("#fff", 2, plate);
  brush.stroke("#ffc247", 5, "M-35-24l13 7M-43-5l20 5l-20 5M-35 24l13-7");
  brush.oval("#ffe94d", 4, 0, 9, 5);
});

const MINE = art(68, 68, (brush) => {
  around(brush, 8, () => brush.fill("#dfe7f7", "M15-6L33 0L15 6Z"));
  brush.oval(brush.radial(-7, -7, 30, "#7d86a3", INK), 0, 0, 20);
  around(brush, 3, () => brush.fill("#ffe94d", "M3 0L15-8Q19 0 15 8Z"));
});

const SPLITTER = art(96, 96, (brush) => {
  around(brush, 3, () => {
    brush.oval(brush.radial(16, 0, 27, "#27501a", "#558a22", "#d6ff7a"), 19, 0, 25);
    brush.fill("#ffc247", "M38 0L11-9L15 0L11 9Z");
  });
  brush.oval("#f2ffb8", 0, 0, 7);
});

const CARRIER = art(110, 110, (brush) => {
  brush.glow("#ffcf70", 0, 0, 55, "66");
  brush.mirrored("y", () => brush.fill(steel(brush, 34), "M-36 0L-26-22L22-32L38-18L30 0Z"));
  brush.fill(brush.linear(0, -18, 0, 18, "#ffe9a8", "#d9861a"), "M-19-18h38v36h-38Z");
  // A target, so that nobody takes it for a pickup and flies into it.
  brush.stroke("#c2182f", 3.5, `${ovalPath(0, 0, 10)}M-17 0h34M0-16v32`);
});

[CARRIER, DARTER, GUNNER, BULWARK, MINE, SPLITTER].forEach(paintedAhead);

interface Look {
  picture(enemy: Enemy): Sprite;
  stretch?: number;
  /** In radians. One that has a face stays upright on the screen instead. */
  turn?(enemy: Enemy, ship: Point): number;
  hasFace?: boolean;
}

/** Formations take `species` and skins by turns, so that each reads as one group. */
function monster(...species: number[]): Look {
  const picture = ({ age, formation = 0 }: Enemy): Sprite => {
    const skin = 1 + Math.floor(formation / species.length);
    return monsterPicture(skin, species[formation % species.length], age * TICK_MS);
  };
  return { picture, stretch: 0.85, hasFace: true };
}

const LOOKS: Record<EnemyKind, Look> = {
  drone: monster(0, 2),
  weaver: monster(1),
  darter: { picture: () => DARTER, turn: ({ dx, dy }) => Math.atan2(-dy, -dx) },
  gunner: { picture: () => GUNNER, turn: ({ x, y }, ship) => Math.atan2(y - ship.y, x - ship.x) },
  bulwark: { picture: () => BULWARK },
  mine: { picture: () => MINE, turn: ({ age }) => age / 60 },
  splitter: { picture: () => SPLITTER, turn: ({ age }) => -age / 110 },
  carrier: { picture: () => CARRIER },
};

/** How large its explosion is, where a drone's is 1. */
export function explosionSizeOf({ kind }: Enemy): number {
  return ENEMIES[kind].reach / ENEMIES.drone.reach;
}

/** Draws it at (`x`, `y`), lit by `flash` from 0 to 1. */
export function drawEnemy(
  surface: FieldCanvas,
  enemy: Enemy,
  x: number,
  y: number,
  ship: Point,
  flash: number,
): void {
  const { picture, stretch, turn, hasFace } = LOOKS[enemy.kind];
  const angle = turn?.(enemy, ship) ?? (hasFace && surface.turned ? TURN / 4 : 0);
  if (angle === 0) return drawLit(surface, picture(enemy), flash, x, y, stretch);
  surface.rotated(x, y, angle, () => drawLit(surface, picture(enemy), flash, 0, 0, stretch));
}

/** Brightens `picture` by adding it to itself. */
export function drawLit(
  surface: FieldCanvas,
  picture: Sprite,
  flash: number,
  x = 0,
  y = 0,
  stretch = 1,
): void {
  picture.draw(surface, x, y, stretch);
  if (flash === 0 || surface.calm) return;
  surface.context.globalCompositeOperation = "lighter";
  drawFaded(surface, picture, flash, x, y, stretch);
  surface.context.globalCompositeOperation = "source-over";
}
