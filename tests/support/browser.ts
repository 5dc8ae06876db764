import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { type Environment, TestArcade } from "./arcade.ts";
import { CHROMIUM_HINT, findChromium, launchChromium } from "./chromium.ts";
import type { Client } from "./client.ts";

const PATIENCE_MS = 20_000;
/** Leads to the test's own server, but is no secure context, like an address on a LAN. */
const LAN_HOST = "arcade.test";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export interface BrowserOptions {
  device?: BrowserContextOptions;
  environment?: Environment;
  overLan?: boolean;
  /** Console errors that the test brings about on purpose. Any other fails it. */
  expectedErrors?: RegExp;
}

/** One person's browser, pointed at an arcade of its own. */
export class Visit {
  constructor(
    readonly site: TestArcade,
    readonly context: BrowserContext,
    readonly origin: string,
    private readonly openBrowser?: (device?: BrowserContextOptions) => Promise<BrowserContext>,
  ) {}

  async open(path: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(path);
    return page;
  }

  /** A page of another person's browser, at the same arcade. Its errors fail the test too. */
  async anotherPerson(device?: BrowserContextOptions): Promise<Page> {
    assert.ok(this.openBrowser);
    return (await this.openBrowser(device)).newPage();
  }

  async signIn({ token }: Client): Promise<void> {
    assert.ok(token, "The client has not started a run yet.");
    await this.context.clearCookies({ name: /^arcade_token/ });
    await this.context.addCookies([{ name: "arcade_token", value: token, url: this.origin }]);
  }

  /** Calls the API as whoever the browser is signed in as. */
  async client(): Promise<Client> {
    const client = this.site.client();
    const cookies = await this.context.cookies();
    client.token = cookies.find(({ name }) => name.startsWith("arcade_token"))?.value;
    return client;
  }
}

let chromium: Promise<Browser> | undefined;
const skipped = !findChromium() && !Deno.env.get("CI");
if (skipped) console.warn(`Browser tests are skipped. ${CHROMIUM_HINT}`);
Deno.test.afterAll(async () => await (await chromium)?.close());

/** A test that gets a new arcade and a new profile in the Chromium that its file shares. */
export function browserTest(
  name: string,
  test: (visit: Visit) => Promise<void>,
  { device, environment, overLan, expectedErrors }: BrowserOptions = {},
): void {
  // The sanitizers would take the shared Chromium for a leak.
  Deno.test({ name, ignore: skipped, sanitizeOps: false, sanitizeResources: false }, async () => {
    const browser = chromium ??= launchChromium([
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      "--no-proxy-server",
    ]);
    await using site = await TestArcade.open(environment);
    site.repeatSeeds();
    const baseURL = overLan ? site.listen().replace("127.0.0.1", LAN_HOST) : site.listen();
    const viewport = { width: 800, height: 600 };
    // A service worker would download every game in every test.
    const settings = { baseURL, viewport, serviceWorkers: "block" } as const;
    await using contexts = new AsyncDisposableStack();
    const errors: string[] = [];
    const openBrowser = async (device?: BrowserContextOptions): Promise<BrowserContext> => {
      const context = contexts.use(await (await browser).newContext({ ...settings, ...device }));
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => errors.push(`${error.error().stack}`));
      context.on("console", (message) => {
        const text = `${message.text()} (${message.location().url})`;
        if (message.type() === "error" && !expectedErrors?.test(text)) errors.push(text);
      });
      return context;
    };
    try {
      await test(new Visit(site, await openBrowser(device), baseURL, openBrowser));
    } finally {
      // Also after a failure, which an error in the page explains better than a timeout does.
      assert.deepEqual(errors, []);
    }
  });
}

/** Repeats `check` until it no longer throws. */
export async function eventually<Result>(check: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(25);
    }
  }
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Waits until whatever has just appeared takes presses. A click on a button waits by itself. */
export async function pausePresses(page: Page): Promise<void> {
  const guarded = page.locator("[aria-disabled=true]");
  await eventually(async () => assert.equal(await guarded.count(), 0));
}

export function see(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text, { exact: true }).first().waitFor();
}

/** Takes the fingers now on the screen, in order of landing. None lifts them all. */
export type Touch = (...fingers: { x: number; y: number }[]) => Promise<void>;

export async function touchscreen(page: Page): Promise<Touch> {
  const devtools = await page.context().newCDPSession(page);
  let down = 0;
  return async (...fingers) => {
    const landed = fingers.length > down;
    down = fingers.length;
    await devtools.send("Input.dispatchTouchEvent", {
      type: down === 0 ? "touchEnd" : landed ? "touchStart" : "touchMove",
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
  };
}
