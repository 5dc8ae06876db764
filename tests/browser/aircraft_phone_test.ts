import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import type { ArcadeState } from "@/game/aircraft/rules/arcade/state.ts";
import { SHIP } from "@/game/aircraft/rules/arcade/tuning.ts";
import type { ClassicState } from "@/game/aircraft/rules/classic.ts";
import { FIELD } from "@/game/aircraft/rules/field.ts";
import { browserTest, PHONE, touchscreen, type Visit } from "../support/browser.ts";
import { begin, drawnAt, startAircraft } from "./aircraft.ts";
import { takeDrawnText, watchText } from "./drawn_text.ts";
import { GameTab } from "./game_tab.ts";

const UPRIGHT = { width: 390, height: 844 };
const ON_ITS_SIDE = { width: 844, height: 390 };
const device = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" } as const;

async function turn(tab: GameTab, viewport: typeof UPRIGHT): Promise<void> {
  await tab.page.setViewportSize(viewport);
  await tab.assertSharp(1);
}

/** Resumes where `bot` has reached `stop`, and measures what is drawn with the phone either way. */
async function assertFitsPhone<State>(
  visit: Visit,
  mode: string,
  bot: Bot<State>,
  stop: (state: State) => boolean,
  expectedText: RegExp,
): Promise<void> {
  const client = visit.site.client();
  const save = await client.start("aircraft", mode);
  const { result } = await client.play(save, bot, ({ state }) => stop(state));
  assert.ok(!result, "The bot's run ended too soon.");
  await visit.signIn(client);
  await visit.context.addInitScript(watchText);
  const tab = await GameTab.open(visit, "aircraft", `?run=${save.run}`);
  await begin(tab);

  const rear = await drawnAt(tab, 0, FIELD.top);
  const front = await drawnAt(tab, FIELD.width, FIELD.height);
  assert.ok(rear.x >= 0 && front.x <= UPRIGHT.width && front.y > 0);
  assert.ok(front.x - rear.x >= 0.95 * UPRIGHT.width, `${front.x - rear.x} px wide`);
  assert.ok(rear.y - front.y >= 0.55 * UPRIGHT.height, `${rear.y - front.y} px high`);
  assert.ok(UPRIGHT.height - rear.y >= 88, "No room for a thumb.");

  for (const viewport of [ON_ITS_SIDE, UPRIGHT]) {
    // The gauges are all drawn anew only when the screen changes.
    await takeDrawnText(tab.page);
    await turn(tab, viewport);
    await tab.pass(500);
    const drawn = await takeDrawnText(tab.page);
    assert.match(drawn.map(({ text }) => text).join(" "), expectedText);
    assert.deepEqual(drawn.filter(({ size, upright }) => size < 11.99 || !upright), []);
  }
}

browserTest("Classic fills a phone, and the boss advice can be read", (visit) => {
  const bossIsThere = ({ boss }: ClassicState): boolean => boss !== null;
  return assertFitsPhone(visit, "classic", hunter(), bossIsThere, /only a win is ranked/);
}, { device });

for (const mode of ["arcade", "blitz"]) {
  browserTest(`${mode} fills a phone, and its cards and gauges can be read`, (visit) => {
    const warned = ({ act }: ArcadeState): boolean => act === "warning";
    return assertFitsPhone(visit, mode, pilot(SKILLS.expert), warned, /approaches.*Chain/);
  }, { device });
}

browserTest("The colour-blind palette changes a fight that is on screen", async (visit) => {
  const client = visit.site.client();
  const shellsFly = (state: ClassicState): boolean => state.bossShells.length > 0;
  await client.play(await client.start(), hunter(), ({ state }) => shellsFly(state));
  await visit.signIn(client);
  const tab = await startAircraft(visit);
  await tab.playFor(0);
  const picture = async (): Promise<string> => {
    await tab.pass(0);
    return tab.page.locator(".field > canvas").evaluate((canvas: HTMLCanvasElement) =>
      canvas.toDataURL()
    );
  };
  const usual = await picture();
  await tab.page.getByText("Settings").click();
  const choice = tab.page.getByLabel("Colour-blind palette");
  await choice.check();
  assert.ok(await picture() !== usual);
  await choice.uncheck();
  assert.ok(await picture() === usual);
}, { device });

browserTest("Up is up on the screen, before and after the phone is turned", async (visit) => {
  const tab = await GameTab.open<ArcadeState>(visit, "aircraft", "?mode=blitz");
  const flyUp = async (): Promise<ArcadeState["ship"]> => {
    await tab.page.keyboard.down("ArrowUp");
    await tab.playFor(250);
    await tab.page.keyboard.up("ArrowUp");
    return (await tab.saved()).state.ship;
  };
  await begin(tab);
  const first = await flyUp();
  assert.ok(first.x > SHIP.start.x && first.y === SHIP.start.y);
  await tab.proceed();
  await turn(tab, ON_ITS_SIDE);
  const second = await flyUp();
  assert.ok(second.x === first.x && second.y < first.y);
}, { device });

browserTest("Auto-fire stays off once turned off, and a second finger fires", async (visit) => {
  const tab = await GameTab.open<ArcadeState>(visit, "aircraft", "?mode=blitz");
  const fired = async (): Promise<number> => (await tab.saved()).state.accuracy.fired;
  await tab.proceed();
  await tab.page.getByRole("button", { name: "Auto-fire", pressed: true }).tap();
  await tab.playFor(250);
  await tab.page.reload();
  await tab.proceed();
  const touch = await touchscreen(tab.page);
  await touch({ x: 200, y: 700 });
  await tab.playFor(250);
  await touch();
  assert.equal(await fired(), 0);

  await tab.proceed();
  await touch({ x: 200, y: 700 });
  await touch({ x: 200, y: 700 }, { x: 100, y: 600 });
  await tab.playFor(250);
  assert.ok(await fired() > 0);
}, { device });
