import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export const CHROMIUM_HINT =
  "Install Chromium (apt-get install chromium), or set CHROME_PATH to a Chromium or Chrome.";

export function findChromium(): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return Deno.env.get("CHROME_PATH") ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launchChromium(args: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(CHROMIUM_HINT);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}
