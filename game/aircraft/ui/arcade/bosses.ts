import { art } from "@/client/canvas/paint.ts";
import { BODY, PINCER } from "../boss_art.ts";
import type { BossLook } from "./boss_figure.ts";
import { around, INK, steel } from "./enemies.ts";

const GATEKEEPER: BossLook = {
  orbiting: 4,
  body: art(180, 200, (brush) => {
    const hull = "M-72-40L-34-92H40L72-50V50L40 92H-34L-72 40Z";
    brush.fill(steel(brush, 100), hull);
    brush.stroke("#d6f5ff", 2, hull);
    brush.mirrored("y", () => {
      brush.fill("#232c52", "M-26-82H34L56-54H-46ZM-88-40h34v16h-34Z");
      brush.stroke("#ffc247", 5, "M-20-62l8-12M0-62l8-12M20-62l8-12");
    });
    brush.oval(INK, 0, 0, 50);
    around(brush, 12, () => brush.stroke("#6fb4ff", 4, "M39 0h6"));
    brush.oval(brush.radial(-8, -4, 38, "#fff", "#4cd7ff", "#163a80"), 0, 0, 32);
    brush.oval(INK, -8, 0, 7, 20);
  }),
  limb: art(50, 120, (brush) => {
    brush.fill(steel(brush, 50), "M-4-56Q34 0-4 56L-20 44Q4 0-20-44Z");
    brush.stroke("#4cd7ff", 4, "M-4-34Q10 0-4 34");
  }),
};

const CINDER_MAW: BossLook = {
  shoulder: [20, -40],
  body: art(210, 230, (brush) => {
    brush.mirrored("y", () => brush.fill("#e0701f", "M0-84L44-112L42-74L92-84L68-40L102-18L70 0Z"));
    const rock = "M-58-52L-22-90L38-80L74-36L78 24L44 82L-18 90L-58 52L-20 0Z";
    brush.oval(brush.radial(-30, 0, 52, "#fff", "#ffd24d", "#e0501f", "#e0501f00"), -30, 0, 52);
    brush.fill(brush.radial(-10, -20, 110, "#7a5548", "#3b2426", "#1c1014"), rock);
    brush.stroke(
      "#ff9d3d",
      2.5,
      `${rock}M-20 0L22 6L44-14L74-8M22 6L40 40L66 48M44-14L36-52L54-60`,
    );
    brush.mirrored("y", () => brush.fill("#ffe66b", "M-26-28L20-48L8-24Z"));
  }),
  limb: art(250, 130, (brush) => {
    brush.fill("#fff3dc", "M-112-8l8 34 14-34 12 28 10-30 12 22 8-24Z");
    const jaw = "M10-20L-30-58L-84-46L-118-6L-40-8Z";
    brush.fill(brush.linear(0, -58, 0, 0, "#8a6252", "#2a181c"), jaw);
    brush.stroke("#ff9d3d", 2.5, `${jaw}M-84-46L-66-26L-36-32`);
  }),
};

const BROOD_QUEEN: BossLook = {
  shoulder: [-10, -20],
  body: art(250, 190, (brush) => {
    brush.mirrored("y", () => {
      brush.stroke("#7cae32", 6, "M-14-20L-36-70L-70-88M4-24L-4-66L-28-90");
      brush.fill("#f2ffb8", "M-62-22Q-98-34-102-4Q-88-20-66-8Z");
    });
    brush.oval(brush.radial(34, -22, 96, "#e4ff8f", "#558a22", "#16300f"), 44, 0, 76, 72);
    brush.stroke("#16300f", 5, "M32-69Q58 0 32 69M62-68Q86 0 62 68M90-55Q108 0 90 55");
    for (const x of [-6, -46]) {
      brush.oval(brush.radial(x - 8, -12, 46, "#c9a2ff", "#5f35b8", INK), x, 0, 34, 58 + x / 2);
    }
    brush.mirrored("y", () => brush.oval("#ffe94d", -54, -14, 13, 8));
  }),
  limb: art(250, 280, (brush) => {
    const wings = "M0 0Q-40-110 34-136Q62-70 0 0Q50-100 120-92Q100-20 0 0";
    brush.fill(brush.radial(0, 0, 150, "#b4e33d22", "#7dffd0aa"), wings);
    brush.stroke("#e4ffe0aa", 2, `${wings}L28-118M0 0L104-82`);
  }),
};

const GLACIER_HEART: BossLook = {
  orbiting: 8,
  body: art(170, 230, (brush) => {
    brush.fill(
      brush.linear(-70, -90, 70, 90, "#fff", "#6fb4ff", "#27368f"),
      "M0-112L74-48V48L0 112L-74 48V-48Z",
    );
    brush.fill("#ffffff55", "M0-112V-62L-42-26L-74-48ZM-74 48L-42 26L0 62V112Z");
    brush.fill("#14206a66", "M74-48L42-26V26L74 48Z");
    const facet = "M0-62L42-26V26L0 62L-42 26V-26Z";
    brush.fill("#101a55", facet);
    brush.stroke("#e8fbff", 2, facet);
    brush.glow("#a86bff", 0, 0, 48);
    brush.fill("#f3e2ff", "M0 30L-26-2L-22-20L-9-23L0-12L9-23L22-20L26-2Z");
  }),
  limb: art(84, 34, (brush) => {
    brush.fill("#e8fbff", "M-30 0L-14-15L40 0Z");
    brush.fill("#5d8fe8", "M-30 0L-14 15L40 0Z");
  }),
};

const DEVOURER: BossLook = {
  shoulder: [-10, -50],
  stretch: 1.35,
  body: BODY,
  limb: PINCER,
};

/** By stage. */
export const BOSSES = [GATEKEEPER, CINDER_MAW, BROOD_QUEEN, GLACIER_HEART, DEVOURER];
