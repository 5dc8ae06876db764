// Retakes the games' pictures and the README's screenshot from the real games:
// deno task pictures [game…]
import type { Page } from "playwright-core";
import type { Crop } from "@/core/scene.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { playScene } from "./bench/play_scene.ts";
import { SCENES } from "./bench/scenes.ts";

const VIEWPORT = { width: 1280, height: 800 };
const PICTURE = { width: 960, height: 600, maxBytes: 50_000 };
/** The same picture for link previews, as a JPEG: not every chat app takes WebP. */
const PREVIEW_MAX_BYTES = 100_000;
const SCREENSHOT_MAX_BYTES = 120_000;
/** A resumed run has no effects yet: they need a moment to build up. */
const WARM_UP_FRAMES = 120;

const unknown = Deno.args.filter((game) => !SCENES.some((scene) => scene.game === game));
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

  if (scene !== SCENES[0]) continue;
  const whole = { x: 0, y: 0, ...VIEWPORT, scale: 1 };
  await capture(page, "docs/screenshot.webp", whole, SCREENSHOT_MAX_BYTES);
}

/** Where a part of the field is in the window. */
function onPage(page: Page, crop: Crop): Promise<Crop> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement, { x, y, width }) => {
    const { a: scale, e: left, f: top } = canvas.getContext("2d")?.getTransform() ??
      new DOMMatrix();
    const box = canvas.getBoundingClientRect();
    return { x: box.x + left + x * scale, y: box.y + top + y * scale, width: width * scale };
  }, crop);
}

/** Writes the finest picture of `clip` that fits in `maxBytes`. */
async function capture(
  page: Page,
  path: string,
  clip: Crop & { height: number; scale: number },
  maxBytes: number,
): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const format = path.endsWith(".jpg") ? "jpeg" : "webp";
  for (let quality = 95; quality > 0; quality -= 5) {
    const shot = await devtools.send("Page.captureScreenshot", { format, quality, clip });
    const bytes = Uint8Array.fromBase64(shot.data);
    if (bytes.length >= maxBytes) continue;
    await Deno.writeFile(new URL(`../${path}`, import.meta.url), bytes);
    return console.log(`${path}: ${bytes.length} bytes at quality ${quality}`);
  }
  throw new Error(`${path} does not fit in ${maxBytes} bytes.`);
}
