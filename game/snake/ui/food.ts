import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, type Brush, TURN } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Food, FoodKind } from "../rules/body.ts";
import { SPECIAL } from "../rules/tuning.ts";
import { centreOf } from "./layout.ts";

export const FOOD_COLOURS: Record<FoodKind, string> = {
  normal: "#ff9a1f",
  fast: "#ffe94d",
  slow: "#7fdcff",
  long: "#dc8cff",
};

const FOOD_ART: Record<FoodKind, Sprite> = {
  normal: glowing("normal", paintOrange),
  fast: glowing("fast", paintBolt),
  slow: glowing("slow", paintSnowflake),
  long: glowing("long", paintGrapes),
};

const TIMER_RADIUS = 23;

function glowing(kind: FoodKind, paint: (brush: Brush) => void): Sprite {
  return art(76, 76, (brush) => {
    brush.glow(FOOD_COLOURS[kind], 0, 0, 38, "55");
    paint(brush);
  });
}

function paintOrange(brush: Brush): void {
  brush.oval(brush.radial(-4, -4, 19, "#ffd08a", FOOD_COLOURS.normal, "#d65a00"), 0, 1, 13);
  brush.oval("#ffffffaa", -5, -4, 2.8, 2);
  brush.fill("#58c24a", "M0-11Q3-20 12-16Q8-8 0-11");
}

function paintBolt(brush: Brush): void {
  const bolt = "M5-16L-11 3H-2L-5 16L11-4H2Z";
  brush.stroke("#a87400", 3, bolt);
  brush.fill(brush.linear(0, -16, 0, 16, "#fffbd0", FOOD_COLOURS.fast, "#ffc21f"), bolt);
}

function paintSnowflake(brush: Brush): void {
  for (let arm = 0; arm < 6; arm++) {
    brush.context.rotate(TURN / 6);
    brush.stroke(FOOD_COLOURS.slow, 2.6, "M0 0V-15M-4.5-12.5L0-8L4.5-12.5");
  }
  brush.oval("#fff", 0, 0, 3.4);
}

function paintGrapes(brush: Brush): void {
  brush.stroke("#58c24a", 2.6, "M0-9Q0-15 5-16");
  for (const [x, y] of [[0, 11], [-5, 3], [5, 3], [-9, -6], [9, -6], [0, -6]]) {
    brush.oval(brush.radial(x - 2, y - 2, 8, "#f8e0ff", FOOD_COLOURS.long, "#7b2fb5"), x, y, 5.6);
  }
}

export function drawFood(surface: FieldCanvas, food: Food, size: number, blend = 1): void {
  const { x, y } = centreOf(food);
  surface.upright(x, y, () => {
    FOOD_ART[food.kind].draw(surface, 0, 0, size);
    if (food.stepsLeft === undefined) return;
    drawTimer(surface, food.kind, (food.stepsLeft - blend) / SPECIAL.steps);
  });
}

/** A ring of which `share` is left. */
function drawTimer({ context }: FieldCanvas, kind: FoodKind, share: number): void {
  context.lineWidth = TIMER_RADIUS / 6;
  for (const [colour, part] of [["#ffffff22", 1], [FOOD_COLOURS[kind], share]] as const) {
    context.strokeStyle = colour;
    context.beginPath();
    context.arc(0, 0, TIMER_RADIUS, -TURN / 4, TURN * (Math.max(0, part) - 0.25));
    context.stroke();
  }
}
