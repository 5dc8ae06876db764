import { art, type Brush } from "@/client/canvas/paint.ts";

const SKULL = "M-52-16L-44-46L-14-68L26-70L56-44V44L26 70L-14 68L-44 46L-52 16L-30 0Z";

function paintBody(brush: Brush): void {
  brush.mirrored("y", () => {
    const bone = brush.linear(-40, -100, 30, -50, "#fff3dc", "#c79a86", "#4a2547");
    brush.fill(bone, "M38-56Q34-112-42-96Q2-90 2-60Z");
    brush.fill("#7d2a5e", "M40-62L68-84L56-44L70-36L54-14Z");
  });
  brush.fill(brush.radial(-14, -22, 105, "#a04a9e", "#4d1d63", "#190b2e"), SKULL);
  brush.stroke("#ff8fb8", 2, SKULL);
  brush.mirrored("y", () => {
    const plate = brush.linear(0, -66, 14, -30, "#ff7d8f", "#b81f56", "#4c1040");
    brush.fill(plate, "M-40-46L-12-64L24-65L50-42L20-46L-8-40Z");
    brush.stroke("#190b2e", 2.5, "M50-34L30-24L34-8M22-64L16-46");
    brush.stroke("#ffb347", 2.5, "M41-22l9-4M42-13l9-3");
    brush.fill("#12061f", "M-40-19L12-44Q14-16-14-14Z");
    brush.glow("#ff7a1f", -8, -25, 25, "99");
    brush.fill("#ffe66b", "M-32-20L7-38Q6-19-14-18Z");
    brush.oval("#2b0510", -9, -25, 2.5, 6.5);
    brush.fill("#fff3dc", "M-53-17L-58-2L-45-11L-43-1L-36-6L-32 0L-28-9Z");
  });
  brush.oval("#12061f", 14, 0, 15);
  brush.oval(brush.radial(12, -2, 13, "#fff", "#ff5470", "#8a0f3c"), 14, 0, 11);
}

export const BODY = art(140, 210, paintBody);

/** The body in white, laid over it when it is hit. */
export const SILHOUETTE = art(140, 210, (brush) => {
  paintBody(brush);
  brush.context.globalCompositeOperation = "source-in";
  brush.oval("#fff", 0, 0, 130);
});

/** Each is added in turn as health falls. */
export const CRACKS = [
  "M-14 67L-6 52L-16 42L-4 34M-6 52L10 48",
  "M26-69L20-54L32-44L24-30L28-12M32-44L46-42",
  "M55 30L40 26L34 40L22 30L18 14M-43-44L-28-42L-24-32",
].map((path) =>
  art(140, 140, (brush) => {
    brush.stroke("#ff5a1f99", 6, path);
    brush.stroke("#ffe9a8", 2, path);
  })
);

/** The upper pincer, hinged at the sprite's centre. */
export const PINCER = art(170, 80, (brush) => {
  const blade = "M8 8Q4-30-36-28Q-74-22-82 22Q-66 2-54 0L-52 10L-42-3L-36 7L-28-4Q-14-2-8 12Z";
  brush.fill(brush.linear(0, -30, 0, 16, "#ff8fa0", "#a81d55", "#35103f"), blade);
  brush.stroke("#ffd3d9", 1.5, "M0-12Q-10-29-36-28Q-74-22-82 22");
});

export const AURA = art(280, 280, (brush) => brush.glow("#ff2d6b", 0, 0, 140, "55"));

/** The fan's warning: amber rays that spread from the jaws, at the sprite's right edge. */
export const FAN_RAYS = art(400, 340, (brush) => {
  const ray = brush.linear(200, 0, -200, 0, "#ffe08a", "#ffa53d77", "#ffa53d00");
  for (let index = -5; index <= 5; index++) brush.stroke(ray, 3, `M200 0L-200 ${index * 33}`);
});

/** The wall's warning: a strip of violet light, stretched to the height of the field. */
export const CURTAIN = art(90, 20, (brush) => {
  const stops = ["#a85cff00", "#a85cff66", "#f3e2ff", "#a85cff66", "#a85cff00"];
  brush.fill(brush.linear(-45, 0, 45, 0, ...stops), "M-45-10h90v20h-90Z");
});
