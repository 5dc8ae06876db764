import type { Browser } from "playwright-core";
import { GameTab } from "@/tests/browser/game_tab.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import { Visit } from "@/tests/support/browser.ts";
import type { Figure } from "./figure.ts";

/** By then every sound of the first stage has been made, and the code compiled. */
const EARLY_MINUTES = 5;
const LATE_MINUTES = 30;
const STRETCH_MS = 5000;
const VIEWPORT = { width: 320, height: 320 };

/** What half an hour of Arcade, fast-forwarded and retried after each defeat, adds to the heap. */
export async function heapGrowth(site: TestArcade, browser: Browser): Promise<Figure> {
  const baseURL = site.listen();
  await using context = await browser.newContext({ baseURL, viewport: VIEWPORT });
  const tab = await GameTab.open(new Visit(site, context, baseURL), "aircraft", "?mode=arcade");
  const devtools = await context.newCDPSession(tab.page);
  let stretches = 0;
  const heapAt = async (minutes: number): Promise<number> => {
    for (; stretches * STRETCH_MS < minutes * 60_000; stretches++) {
      if (await tab.screen() !== "playing") {
        await tab.proceed();
        await tab.page.keyboard.down("Space");
      }
      await tab.page.mouse.move(60, 180 + 70 * Math.sin(stretches));
      await tab.pass(STRETCH_MS);
    }
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Runtime.getHeapUsage")).usedSize;
  };
  const early = await heapAt(EARLY_MINUTES);
  const late = await heapAt(LATE_MINUTES);
  const name = `Arcade's heap growth, minute ${EARLY_MINUTES} to ${LATE_MINUTES}`;
  return { name, value: (late - early) / 1e6, unit: "MB", goal: { atMost: 1 } };
}
