// Retakes the games' pictures and the README's screenshot from the real games:
// deno task pictures [game or "readme"…]
import type { Page } from "playwright-core";
import type { Crop } from "@/core/scene.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { playScene } from "./bench/play_scene.ts";
import { SCENES } from "./bench/scenes.ts";
import { capture } from "./pictures/capture.ts";
import { takeReadmePicture } from "./pictures/readme.ts";

const README = "readme";
const VIEWPORT = { width: 1280, height: 800 };
const PICTURE = { width: 960, height: 600, maxBytes: 50_000 };
/** The same picture for link previews, as a JPEG: not every chat app takes WebP. */
const PREVIEW_MAX_BYTES = 100_000;
/** A resumed run has no effects yet: they need a moment to build up. */
const WARM_UP_FRAMES = 120;

const unknown = Deno.args.filter((game) =>
  game !== README && !SCENES.some((scene) => scene.game === game)
);
if (unknown.length > 0) throw new Error(`No scene shows ${unknown.join(" or ")}.`);

await using site = await TestArcade.open();
await using browser = await launchChromium();

for (const scene of SCENES) {
  const { photogenic, crop } = scene;
  if (!photogenic || !crop) continue;
  if (Deno.args.length > 0 && !Deno.args.includes(scene.game)) continue;
  await using page = await browser.newPage({ viewport: VIEWPORT });
  const cut = (state: unknown, frames: number): boolean =>
    frames >= WARM_UP_FRAMES && photogenic(state);
  await playScene(site, page, scene, cut);
  const { x, y, width } = await onPage(page, crop);
  const scale = PICTURE.width / width;
  const clip = { x, y, width, height: PICTURE.height / scale, scale };
  await capture(page, `game/${scene.game}/picture.webp`, clip, PICTURE.maxBytes);
  await capture(page, `game/${scene.game}/preview.jpg`, clip, PREVIEW_MAX_BYTES);
}

if (Deno.args.length === 0 || Deno.args.includes(README)) await takeReadmePicture(site, browser);

/** Where a part of the field is in the window. */
function onPage(page: Page, crop: Crop): Promise<Crop> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement, { x, y, width }) => {
    const { a: scale, e: left, f: top } = canvas.getContext("2d")?.getTransform() ??
      new DOMMatrix();
    const box = canvas.getBoundingClientRect();
    return { x: box.x + left + x * scale, y: box.y + top + y * scale, width: width * scale };
  }, crop);
}
