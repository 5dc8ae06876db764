import assert from "node:assert/strict";
import { Timestep } from "@/client/canvas/loop.ts";
import { AIRCRAFT } from "@/game/aircraft/rules/classic_tuning.ts";
import { FIELD, TICK_MS } from "@/game/aircraft/rules/field.ts";
import { browserTest, eventually, PHONE, press, see, touchscreen } from "../support/browser.ts";
import { drawnAt, openAircraft, shipY, startAircraft } from "./aircraft.ts";

const START_Y = AIRCRAFT.startY + AIRCRAFT.height / 2;

browserTest("30, 60 and 144 Hz screens play at the same speed", async (visit) => {
  const tab = await openAircraft(visit);
  let steps = 0;
  for (const hz of [30, 60, 144]) {
    await tab.proceed();
    await tab.playFor(500, hz);
    const taken = (await tab.saved()).steps - steps;
    // Part of a tick carries over from one stretch to the next.
    assert.ok(Math.abs(taken - 500 / TICK_MS) <= 1, `${taken} ticks at ${hz} Hz`);
    steps += taken;
  }
}, { device: { viewport: { width: 400, height: 400 } } });

Deno.test("What is drawn moves on by the same amount in every frame, at any rate", () => {
  for (const hz of [30, 60, 144]) {
    const timestep = new Timestep();
    let steps = 0;
    for (let frame = 1; frame <= 60 * hz; frame++) {
      timestep.run(1000 / hz, () => TICK_MS, () => ++steps > 0);
      const drawnMs = (steps + timestep.blend) * TICK_MS;
      assert.ok(Math.abs(drawnMs - frame * 1000 / hz) < 1e-6, `frame ${frame} at ${hz} Hz`);
    }
  }
});

browserTest("Looking away with fire held pauses, lets go, and counts down", async (visit) => {
  const tab = await startAircraft(visit);
  const { page } = tab;
  await page.keyboard.down("Space");
  await page.keyboard.down("ArrowUp");
  await tab.pass(200);
  // A headless page never loses the focus by itself.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await see(page, "Paused");
  const before = await tab.saved();
  assert.ok(before.state.gun.held);

  await tab.pass(60_000, 0.2);
  await page.getByRole("button", { name: "Resume", disabled: false }).waitFor();
  await page.keyboard.press("Enter");
  await see(page, "3");
  await tab.passUntil("playing");
  await tab.playFor(500);
  const { steps, state } = await tab.saved();
  assert.equal(steps, before.steps + 500 / TICK_MS);
  assert.deepEqual([state.gun.held, state.aircraft], [false, before.state.aircraft]);
});

browserTest("Outside the field the ship still follows, and a release stops fire", async (visit) => {
  const tab = await startAircraft(visit);
  await tab.page.mouse.move(400, 300);
  await tab.page.mouse.down();
  await tab.pass(100);
  await tab.page.mouse.move(400, -40);
  await tab.page.mouse.up();
  await tab.playFor(750);
  const { state } = await tab.saved();
  assert.deepEqual([state.aircraft.y, state.gun.held, state.shells.length], [FIELD.top, false, 1]);
});

browserTest(
  "A 2× screen resized in mid-run stays sharp, and the pointer lines up",
  async (visit) => {
    const tab = await startAircraft(visit);
    for (const viewport of [{ width: 700, height: 400 }, { width: 520, height: 300 }]) {
      await tab.page.setViewportSize(viewport);
      const box = await tab.assertSharp(2);
      assert.equal(box.width, viewport.width);
      const { x, y } = await drawnAt(tab, 200, 0.3 * FIELD.height);
      await tab.page.mouse.move(x, y);
      await tab.playFor(100);
      assert.equal(shipY((await tab.saved()).state), 0.3 * FIELD.height);
      await tab.proceed();
    }
  },
  { device: { deviceScaleFactor: 2 } },
);

browserTest("Keys go by position on an AZERTY keyboard", async (visit) => {
  const tab = await startAircraft(visit);
  const devtools = await visit.context.newCDPSession(tab.page);
  const hold = async (code: string, key: string): Promise<number> => {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    await tab.playFor(100);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    return shipY((await tab.saved()).state);
  };
  assert.equal(await hold("KeyZ", "w"), START_Y);
  await tab.proceed();
  assert.ok(await hold("KeyW", "z") < START_Y);
});

browserTest("A phone on a LAN address plays by touch, and the page stays put", async (visit) => {
  const tab = await startAircraft(visit);
  const { page } = tab;
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const touch = await touchscreen(page);
  await touch({ x: 150, y: 300 });
  await touch();
  await touch({ x: 150, y: 300 });
  await touch();

  await touch(await drawnAt(tab, 600, 300));
  await touch(await drawnAt(tab, 300, 540));
  await touch();
  await tab.pass(250);
  await page.getByRole("button", { name: "Pause" }).tap();
  await see(page, "Paused");

  const { state } = await tab.saved();
  assert.deepEqual([shipY(state), state.gun.held], [START_Y + 240, true]);
  const disturbance = () => [scrollY, visualViewport?.scale, `${getSelection()}`];
  assert.deepEqual(await page.evaluate(disturbance), [0, 1, ""]);
  await page.setViewportSize({ width: 844, height: 390 });
  await tab.assertSharp(3);
}, { device: PHONE, overLan: true });

browserTest("Sound starts at the first gesture, and mute is remembered", async (visit) => {
  let sounds = 0;
  await visit.context.exposeFunction("heard", () => sounds++);
  await visit.context.addInitScript("AudioBufferSourceNode.prototype.start = () => heard()");
  const tab = await openAircraft(visit);
  await tab.pass(500);
  assert.equal(sounds, 0);
  await tab.proceed();
  await tab.page.keyboard.down("Space");
  await eventually(async () => {
    await tab.pass(50);
    assert.ok(sounds > 0);
  });

  await press(tab.page, "Mute");
  const beforeMute = sounds;
  await tab.playFor(1000);
  assert.equal(sounds, beforeMute);
  await tab.page.reload();
  await tab.page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
});

browserTest("With audio blocked the game plays in silence", async (visit) => {
  await visit.context.addInitScript("AudioContext = function () { throw new Error('Blocked') }");
  const tab = await startAircraft(visit);
  await tab.page.keyboard.press("Space");
  await tab.playFor(250);
  assert.equal((await tab.saved()).state.shells.length, 1);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  browserTest(`The backdrop follows a motion setting of ${reducedMotion}`, async (visit) => {
    // Nothing else moves before the first monster comes.
    const tab = await startAircraft(visit);
    assert.equal(await tab.moves(), reducedMotion !== "reduce");
  }, { device: { reducedMotion, viewport: { width: 400, height: 400 } } });
}
