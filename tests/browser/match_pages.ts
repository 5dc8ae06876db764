import type { Page } from "playwright-core";
import { pausePresses, press } from "../support/browser.ts";
import { locate } from "./gomoku_board.ts";

/** Makes a match as the page's player, opens it, and returns its path. */
export async function invite(page: Page, origin: string, request: object): Promise<string> {
  await page.goto(`${origin}/sign-in`);
  const { match } = await page.evaluate(
    (body) => fetch("/api/matches", { method: "POST", body }).then((answer) => answer.json()),
    JSON.stringify({ game: "gomoku", mode: "online", seat: 0, ...request }),
  );
  await page.goto(`${origin}/match/${match}`);
  return `/match/${match}`;
}

export async function accept(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await press(page, "Accept");
  await page.locator(".game-page[data-status=playing]").waitFor();
}

export function status(page: Page, text: string | RegExp): Promise<void> {
  return page.locator(".match-status").getByText(text).waitFor();
}

export async function awaitTurn(page: Page): Promise<void> {
  await status(page, "Your move");
  await pausePresses(page);
}

/** By mouse, or on a phone by two taps. */
export async function placeStone(page: Page, x: number, y: number): Promise<void> {
  await awaitTurn(page);
  const [left, top] = await locate(page, x, y);
  if (!await page.evaluate(() => navigator.maxTouchPoints)) return page.mouse.click(left, top);
  await page.touchscreen.tap(left, top);
  await page.touchscreen.tap(left, top);
}
