import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { RunCopy } from "@/client/saves/run_copy.ts";
import type { Save } from "@/schemas/runs.ts";
import { eventually, pausePresses, press, see, type Visit } from "../support/browser.ts";

/** The longest frame that the game counts in full, which makes it the cheapest way to pass time. */
const SLOWEST_HZ = 4;

/**
 * A game's page whose frames come only when the test asks for them, so that it plays the same
 * however busy the machine is. Input, timers, storage and the network are real.
 */
export class GameTab<State = unknown> {
  private constructor(readonly visit: Visit, readonly page: Page, readonly game: string) {}

  static async open<State>(visit: Visit, game: string, query = ""): Promise<GameTab<State>> {
    const page = await visit.context.newPage();
    await page.addInitScript(holdFrames);
    await page.goto(`/play/${game}${query}`);
    await page.getByRole("dialog").waitFor();
    const tab = new GameTab<State>(visit, page, game);
    await tab.pass(0);
    return tab;
  }

  /** Shows `ms` worth of frames, and moves the server's clock as far. */
  async pass(ms: number, hz = SLOWEST_HZ): Promise<void> {
    this.visit.site.wait(ms);
    await this.page.evaluate(([ms, frames]) => {
      for (let frame = 0; frame < frames; frame++) {
        dispatchEvent(new CustomEvent("test-frame", { detail: ms / frames }));
      }
    }, [ms, Math.max(1, Math.ceil(ms * hz / 1000))]);
  }

  screen(): Promise<string | null> {
    return this.page.locator(".game-page").getAttribute("data-screen");
  }

  async passUntil(screen: string): Promise<void> {
    await eventually(async () => {
      if (await this.screen() !== screen) await this.pass(250);
      assert.equal(await this.screen(), screen);
    });
  }

  /** Presses the dialog's main button by key, which leaves the pointer alone, and awaits play. */
  async proceed(): Promise<void> {
    await this.page.getByRole("dialog").waitFor();
    await pausePresses(this.page);
    await this.page.locator(".dialog .primary").press("Enter");
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
    await this.page.locator("[data-screen=starting]").waitFor({ state: "detached" });
    await this.passUntil("playing");
    // Until the field has been drawn, a pointer cannot be placed on it.
    await this.pass(0);
    await pausePresses(this.page);
  }

  /** Plays for `ms` and pauses, which saves. */
  async playFor(ms: number, hz?: number): Promise<void> {
    await this.pass(ms, hz);
    await this.page.keyboard.press("Escape");
    await see(this.page, "Paused");
  }

  async choose(button: string, screen: string): Promise<void> {
    await press(this.page, button);
    await this.page.locator(`[data-screen=${screen}]`).waitFor();
    if (screen === "playing") await pausePresses(this.page);
  }

  /** Waits until the canvas has `ratio` pixels for each CSS pixel, and returns its box. */
  assertSharp(ratio: number): Promise<DOMRect> {
    return eventually(async () => {
      await this.pass(0);
      const [box, pixels] = await this.#canvas.evaluate((
        canvas: HTMLCanvasElement,
      ) => [canvas.getBoundingClientRect().toJSON(), [canvas.width, canvas.height]]);
      assert.deepEqual(pixels, [box.width, box.height].map((size) => Math.round(size) * ratio));
      return box;
    });
  }

  /** Whether the picture changes from one moment to the next. */
  async moves(): Promise<boolean> {
    const nextPicture = async (): Promise<string> => {
      await this.pass(250);
      return this.#canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    };
    return await nextPicture() !== await nextPicture();
  }

  get #canvas(): Locator {
    return this.page.locator(".field > canvas");
  }

  /** The server's save, once it has all that the browser's copy has. */
  saved(): Promise<Save & { state: State }> {
    return eventually(async () => {
      const copies = await storedCopies(this.page);
      const save = await loadSave<State>(this.visit, this.game);
      const copy = copies.find(({ run }) => run === save.run);
      assert.deepEqual([copy?.steps, copy?.state], [save.steps, save.state]);
      return save;
    });
  }
}

export async function loadSave<State>(
  visit: Visit,
  game: string,
): Promise<Save & { state: State }> {
  return (await visit.client()).get(`/api/load?game=${game}&slot=1`);
}

/** What the browser itself has stored. */
export function storedCopies(page: Page): Promise<RunCopy[]> {
  return page.evaluate(() =>
    new Promise<RunCopy[]>((resolve) => {
      const opening = indexedDB.open("replay-arcade");
      opening.onsuccess = () => {
        const reading = opening.result.transaction("runs").objectStore("runs").getAll();
        reading.onsuccess = () => resolve(reading.result);
      };
    })
  );
}

/** Runs in the page. */
function holdFrames(): void {
  const waiting: FrameRequestCallback[] = [];
  let now = 0;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.cancelAnimationFrame = () => {};
  addEventListener("test-frame", (event) => {
    now += (event as CustomEvent<number>).detail;
    for (const callback of waiting.splice(0)) callback(now);
  });
}
