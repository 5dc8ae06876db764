import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { eventually } from "../support/browser.ts";

/** Checks what `page` shows now, at its own size. */
export async function assertAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode()
    .options({ resultTypes: ["violations"] }).analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, [], `${page.url()}: ${faults.join("\n")}`);
  const spare = await page.locator("html").evaluate((it) => it.clientWidth - it.scrollWidth);
  assert.equal(spare, 0, `${page.url()} scrolls sideways`);
}

export function seeNames(page: Page, list: string, names: string[]): Promise<void> {
  const shown = page.getByRole("list", { name: list }).locator("bdi");
  return eventually(async () => assert.deepEqual(await shown.allTextContents(), names));
}

/** Opens a question and answers yes. */
export async function confirm(page: Page, label: string): Promise<void> {
  const question = page.locator("details", { has: page.locator(`> summary:text-is("${label}")`) });
  await question.locator("summary").click();
  await Promise.all([page.waitForEvent("load"), question.getByRole("button").click()]);
}
