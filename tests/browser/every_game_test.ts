import assert from "node:assert/strict";
import { findMode } from "@/server/games.ts";
import { browserTest, pausePresses, PHONE, press, see, touchscreen } from "../support/browser.ts";
import { type GameTab, loadSave, storedCopies } from "./game_tab.ts";
import {
  openMode,
  type Playable,
  PLAYABLES,
  playBriefly,
  playToEnd,
  saveBeforeEnd,
  startMode,
} from "./games.ts";

const SMALL = { device: { viewport: { width: 640, height: 400 } } };
const GAME_KEYS = "wasd pm urhn evx 123";

/** Something that the key for up changes. */
async function observe(tab: GameTab, { changedByUp }: Playable): Promise<unknown> {
  if (!changedByUp) return tab.page.locator("[aria-live]").last().textContent();
  await tab.playFor(0);
  const { state } = await tab.saved();
  await tab.proceed();
  return changedByUp(state as never);
}

/** Plays a little and pauses, and returns the save that this makes. */
async function playAndSave(tab: GameTab, playable: Playable) {
  await playBriefly(tab, playable);
  await tab.page.keyboard.press("p");
  await see(tab.page, "Paused");
  return tab.saved();
}

for (const playable of PLAYABLES) {
  const { game, mode } = playable;
  const realTime = findMode(game, mode).rules.stepMs !== undefined;

  browserTest(`In ${game}, no time passes in a blurred or hidden tab`, async (visit) => {
    const tab = await startMode(visit, playable);
    await playBriefly(tab, playable);
    // A headless page never loses the focus by itself.
    const waysToLookAway = [
      () => dispatchEvent(new Event("blur")),
      () =>
        Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(
          new Event("visibilitychange"),
        ),
    ];
    for (const lookAway of waysToLookAway) {
      await tab.page.evaluate(lookAway);
      assert.equal(await tab.screen(), realTime ? "paused" : "playing");
      const { steps } = await tab.saved();
      await tab.pass(60_000, 0.1);
      if (realTime) await tab.choose("Resume", "countdown");
      await tab.playFor(0);
      assert.equal((await tab.saved()).steps, steps);
      await tab.proceed();
    }
  }, SMALL);

  browserTest(
    `In ${game}, a silent 3× phone on a LAN plays, stays put and stays sharp`,
    async (visit) => {
      await visit.context.addInitScript(
        "AudioContext = function () { throw new Error('Blocked') }",
      );
      const tab = await startMode(visit, playable);
      const { page } = tab;
      assert.equal(await page.evaluate(() => isSecureContext), false);
      const touch = await touchscreen(page);
      for (const stroke of [[100], [100], [100, 200, 300], [300, 200, 100]]) {
        for (const y of stroke) await touch({ x: 150, y });
        await touch();
      }
      const disturbance = () => [scrollY, visualViewport?.scale, `${getSelection()}`];
      assert.deepEqual(await page.evaluate(disturbance), [0, 1, ""]);
      await tab.assertSharp(3);
      await page.setViewportSize({ width: 844, height: 390 });
      await tab.assertSharp(3);
      assert.ok((await playAndSave(tab, playable)).steps > 0);
    },
    { device: PHONE, overLan: true },
  );

  browserTest(`In ${game}, keys go by position on an AZERTY keyboard`, async (visit) => {
    const tab = await startMode(visit, playable);
    const devtools = await visit.context.newCDPSession(tab.page);
    const hold = async (code: string, key: string) => {
      await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
      await tab.pass(250);
      await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
      return observe(tab, playable);
    };
    const before = await observe(tab, playable);
    assert.equal(await hold("KeyZ", "w"), before);
    assert.notEqual(await hold("KeyW", "z"), before);
  }, SMALL);

  browserTest(
    `In ${game}, an old tab is told of a newer save and leaves it alone`,
    async (visit) => {
      const old = await startMode(visit, playable);
      await old.playFor(0);
      await old.saved();
      const newer = await playAndSave(await startMode(visit, playable), playable);
      await press(old.page, "Resume");
      await old.passUntil("conflict");
      await old.page.keyboard.press("Escape");
      assert.equal(await old.screen(), "conflict");
      assert.deepEqual(await loadSave(visit, game), newer);
    },
    SMALL,
  );

  browserTest(`In ${game}, Restart asks after any play, and reuses its slot`, async (visit) => {
    const tab = await startMode(visit, playable);
    const first = await playAndSave(tab, playable);
    await tab.page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
    await press(tab.page, "Restart anyway");
    await tab.passUntil("playing");
    assert.notEqual((await tab.saved()).run, first.run);
    assert.equal((await (await visit.client()).get("/api/save")).saves.length, 1);
    assert.equal((await storedCopies(tab.page)).length, 1);
  }, SMALL);

  browserTest(
    `In ${game}, a reload after the end ranks the run, and typing does not play`,
    async (visit) => {
      await saveBeforeEnd(visit, playable);
      const tab = await startMode(visit, playable);
      const { page } = tab;
      visit.site.down = true;
      await playToEnd(tab, playable);
      await see(page, "Offline · saved on this device");
      await page.goto("about:blank");
      visit.site.down = false;
      await page.goBack();
      await see(page, /^Your best( today)?!$/);
      assert.deepEqual((await (await visit.client()).get("/api/save")).saves, []);

      await page.getByLabel("Your name").clear();
      await pausePresses(page);
      await page.keyboard.type(`${GAME_KEYS}\n`);
      await page.getByRole("table", { name: /ten best$/ }).getByText(GAME_KEYS).waitFor();
      await page.getByRole("button", { name: "Mute", pressed: false }).waitFor();
    },
    { ...SMALL, expectedErrors: /Failed to load resource.*\/api\// },
  );

  browserTest(`In ${game}, nothing drifts with reduced motion`, async (visit) => {
    assert.equal(await (await openMode(visit, playable)).moves(), false);
  }, { device: { ...SMALL.device, reducedMotion: "reduce" } });
}
