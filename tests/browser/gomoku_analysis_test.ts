import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, eventually, pausePresses, PHONE, press, see } from "../support/browser.ts";
import { click, locate } from "./gomoku_board.ts";

const GAME = "(;GM[4]PB[Ann]PW[<b>Bob</b>];B[hh];W[hg];B[gh];W[ig];B[fh];W[ao];B[eh];W[dh];B[ih])";

function addressMatches(page: Page, pattern: RegExp) {
  return eventually(() => Promise.resolve(assert.match(page.url(), pattern)));
}

browserTest(
  "a record opens from the start screen with no slot, and its losing move can be tried again",
  async (visit) => {
    const page = await visit.open("/play/gomoku");
    await page.getByRole("link", { name: "Analysis and records" }).click();
    await press(page, "Open a record");
    const chooser = page.getByLabel("Choose a .psq or .sgf file");
    // iOS greys out every file when it does not know an extension.
    assert.equal(await chooser.getAttribute("accept"), null);
    const open = (text: string) =>
      chooser.setInputFiles({ name: "a.sgf", mimeType: "", buffer: Buffer.from(text) });
    await open(GAME.replace("W[ig]", "W[hh]"));
    await see(page, "a.sgf did not open. Move 4: [hh] is already taken.");
    await open(GAME);
    await see(page, "Ann wins as Black");

    await page.keyboard.press("ArrowLeft");
    await press(page, "Previous move");
    await addressMatches(page, /&at=7$/);
    await page.getByRole("button", { name: /^<b>Bob<\/b> lost it at move 6, A1. Better was [EI]8/ })
      .click();
    await press(page, "Try it from here");
    await click(page, 8, 7);
    await addressMatches(page, /&line=h8h9g8i9f8i8[a-o]\d+$/);
    await page.reload();
    await press(page, "Back to the game");

    await press(page, "Save");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Piskvork (.psq)"),
    ]);
    assert.match(
      await Deno.readTextFile(await file.path()),
      /\r\nAnn\r\n<b>Bob<\/b>\r\n-1\r\n1,Freestyle/,
    );
    assert.deepEqual(await visit.context.cookies(), []);
  },
);

browserTest(
  "on a phone, a typed position shows three moves, and Back undoes Clear",
  async (visit) => {
    const page = await visit.open("/play/gomoku/analysis");
    await press(page, "Open");
    await page.getByLabel("Or paste a record").fill("1. H8 H9 2. J9");
    await press(page, "Open the text");
    await pausePresses(page);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...await locate(page, 8, 7));
    await page.getByLabel("Rule").selectOption("renju");
    await addressMatches(page, /#moves=h8h9j9i8&rule=renju$/);
    await page.getByRole("button", { name: /^[A-O]\d+ ?\d+%/ }).nth(2).waitFor();

    await page.getByRole("link", { name: "Clear" }).click();
    await page.getByText(/^Move 0/).waitFor();
    await page.goBack();
    await page.getByText(/^Move 4/).waitFor();
  },
  { device: PHONE },
);
