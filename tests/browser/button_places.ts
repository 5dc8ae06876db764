import type { BrowserContextOptions, Page } from "playwright-core";
import { PHONE } from "../support/browser.ts";

const phone = { ...PHONE, deviceScaleFactor: 1 };

/** One for each layout of a board game's panel. */
export const SCREENS: Record<string, BrowserContextOptions> = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone,
  "turned phone": { ...phone, viewport: { width: 844, height: 390 } },
};

/** The box of each command in the panel beside a board, by its label. */
export async function buttonPlaces(page: Page): Promise<Record<string, number[]>> {
  const buttons = page.locator(".side :is(.orders, .aids, .keypad) .button");
  await buttons.first().waitFor();
  // Offsets leave out the transform of a button that is being pressed.
  return buttons.evaluateAll((all: HTMLElement[]) =>
    Object.fromEntries(all.map((
      { textContent, offsetLeft, offsetTop, offsetWidth, offsetHeight },
    ) => [textContent, [offsetLeft, offsetTop, offsetWidth, offsetHeight]]))
  );
}
