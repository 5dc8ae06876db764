// Firefox and WebKit as the system installs them, behind the few commands that their tests need.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer, { type KeyInput } from "puppeteer-core";
import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** One tab of a browser with a new profile. */
export interface Driver extends AsyncDisposable {
  open(url: string): Promise<unknown>;
  evaluate<Result>(script: () => Result): Promise<Result>;
  /** Fails unless the element is there now. */
  click(xpath: string): Promise<void>;
  /** Takes a letter, or a key's name such as "ArrowUp". */
  type(key: string): Promise<void>;
  cookies(): Promise<{ name: string; value: string }[]>;
}

export interface OtherBrowser {
  name: string;
  /** What it needs on `PATH`. */
  programs: string[];
  launch(): Promise<Driver>;
}

export const FIREFOX: OtherBrowser = {
  name: "Firefox",
  programs: ["firefox-esr"],
  async launch() {
    const executablePath = findProgram("firefox-esr");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      evaluate: (script) => page.evaluate(script),
      async click(xpath) {
        const element = await page.$(`xpath/${xpath}`);
        assert.ok(element, `Nothing matches ${xpath}`);
        await element.click();
      },
      type: (key) => page.keyboard.press(key as KeyInput),
      cookies: () => browser.cookies(),
      [Symbol.asyncDispose]: () => browser.close(),
    };
  },
};

export const WEBKIT: OtherBrowser = {
  name: "WebKit",
  programs: ["WebKitWebDriver", "Xvfb"],
  async launch() {
    await using started = new AsyncDisposableStack();
    // WebKitGTK has no headless mode. Xvfb prints the number of the free display that it takes.
    const screen = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
    started.defer(() => void screen.kill());
    const [display] = await once(screen.stdout, "data");

    const port = freePort();
    const service = new DriverService(findProgram("WebKitWebDriver"), {
      loopback: true,
      port,
      args: [`--port=${port}`],
      env: { ...Deno.env.toObject(), DISPLAY: `:${Number(display)}` },
    });
    started.defer(() => service.kill());
    const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), {});
    await driver.getSession();
    started.defer(() => driver.quit());

    const running = started.move();
    return {
      open: (url) => driver.get(url),
      evaluate: (script) => driver.executeScript(script),
      click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
      type: (key) =>
        driver.actions().sendKeys(key.length === 1 ? key : Key[seleniumName(key)]).perform(),
      cookies: () => driver.manage().getCookies(),
      [Symbol.asyncDispose]: () => running.disposeAsync(),
    };
  },
};

export function findProgram(name: string): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Selenium's Enter is the number pad's. */
function seleniumName(key: string): string {
  return key === "Enter" ? "RETURN" : key.replace("Arrow", "").toUpperCase();
}
