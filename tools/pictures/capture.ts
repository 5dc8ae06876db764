import type { Page } from "playwright-core";
import type { Crop } from "@/core/scene.ts";

/** Writes the finest picture of `clip` that fits in `maxBytes`. */
export async function capture(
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
    await Deno.writeFile(new URL(`../../${path}`, import.meta.url), bytes);
    return console.log(`${path}: ${bytes.length} bytes at quality ${quality}`);
  }
  throw new Error(`${path} does not fit in ${maxBytes} bytes.`);
}
