import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import { ARCADE_MODES } from "@/game/aircraft/rules/arcade/rules.ts";
import type { ArcadeState } from "@/game/aircraft/rules/arcade/state.ts";
import { SHIP } from "@/game/aircraft/rules/arcade/tuning.ts";
import { FIELD } from "@/game/aircraft/rules/field.ts";
import {
  browserTest,
  eventually,
  pausePresses,
  PHONE,
  see,
  touchscreen,
  type Visit,
} from "../support/browser.ts";
import { begin, drawnAt, openAircraft, shipY } from "./aircraft.ts";
import { GameTab } from "./game_tab.ts";

type ArcadeTab = GameTab<ArcadeState>;

function open(visit: Visit, mode = "arcade"): Promise<ArcadeTab> {
  return GameTab.open(visit, "aircraft", `?mode=${mode}`);
}

async function start(visit: Visit): Promise<ArcadeTab> {
  const tab = await open(visit);
  await begin(tab);
  return tab;
}

/** Opens a save that `bot` has played until `stop`. The server picks the seed, so it may take tries. */
async function openAfter(
  visit: Visit,
  bot: Bot<ArcadeState>,
  stop: (state: ArcadeState) => boolean,
): Promise<ArcadeTab> {
  await eventually(async () => {
    const client = visit.site.client();
    const save = await client.start("aircraft", "arcade");
    const { result } = await client.play(save, bot, ({ state }) => stop(state));
    assert.ok(!result, "The bot's run ended too soon.");
    await visit.signIn(client);
  });
  return open(visit);
}

browserTest("The mouse flies and fires, and a reload goes on from the save", async (visit) => {
  const tab = await start(visit);
  const { page } = tab;
  const { x, y } = await drawnAt(tab, FIELD.width / 2, 0.8 * FIELD.height);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await tab.playFor(1500);
  const before = await tab.saved();
  const { ship, accuracy } = before.state;
  assert.ok(Math.hypot(ship.x - FIELD.width / 2, ship.y - 0.8 * FIELD.height) < 3);
  assert.ok(accuracy.fired > 1);

  await page.mouse.up();
  await page.reload();
  await see(page, "Welcome back");
  await tab.proceed();
  await tab.playFor(250);
  const after = await tab.saved();
  assert.deepEqual([after.run, after.state.ship.x, after.state.ship.y], [
    before.run,
    ship.x,
    ship.y,
  ]);
  assert.ok(after.steps > before.steps);
});

browserTest("A right click while firing drops a bomb, and so does X", async (visit) => {
  const tab = await start(visit);
  const { mouse, keyboard } = tab.page;
  await mouse.move(200, 300);
  await mouse.down();
  await mouse.click(200, 300, { button: "right" });
  await tab.pass(100);
  assert.equal(await tab.screen(), "playing");
  await tab.playFor(100);
  assert.equal((await tab.saved()).state.ship.bombs, SHIP.bombs - 1);

  await keyboard.press("x");
  await tab.proceed();
  await tab.playFor(100);
  assert.equal((await tab.saved()).state.ship.bombs, SHIP.bombs - 1, "It bombed while paused.");
  await tab.proceed();
  await keyboard.press("x");
  await tab.playFor(100);
  assert.equal((await tab.saved()).state.ship.bombs, SHIP.bombs - 2);
});

browserTest("The ship stops when its key is let go", async (visit) => {
  const tab = await start(visit);
  await tab.page.keyboard.down("ArrowRight");
  await tab.pass(1000);
  await tab.page.keyboard.up("ArrowRight");
  await tab.playFor(500);
  const flown = (await tab.saved()).state.ship.x - SHIP.start.x;
  assert.ok(flown > 90 * SHIP.topSpeed && flown <= 101 * SHIP.topSpeed, `It flew ${flown}.`);
});

browserTest(
  "A finger drags the ship from afar, fire is on, and a second one bombs",
  async (visit) => {
    const tab = await start(visit);
    const touch = await touchscreen(tab.page);
    const bomb = await tab.page.getByRole("button", { name: "Bomb" }).boundingBox();
    assert.ok(bomb);
    const [from, to] = [await drawnAt(tab, 0, 400), await drawnAt(tab, 120, 640)];
    await touch(from);
    await touch(to);
    await touch(to, { x: bomb.x + bomb.width / 2, y: bomb.y + bomb.height / 2 });
    await touch();
    await tab.playFor(750);
    const { ship, accuracy } = (await tab.saved()).state;
    assert.deepEqual([ship.x, ship.y, ship.bombs], [
      SHIP.start.x + 120,
      SHIP.start.y + 240,
      SHIP.bombs - 1,
    ]);
    assert.ok(accuracy.fired > 1);
  },
  { device: { ...PHONE, deviceScaleFactor: 1 } },
);

const PAD = { fire: 0, bomb: 1, start: 9, up: 12 };

/** Holds a made-up gamepad's buttons and stick for a frame. */
async function holdPad(tab: GameTab, buttons: number[], axes = [0, 0]): Promise<void> {
  await tab.page.evaluate(({ held, axes }) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) }));
    Object.assign(navigator, { getGamepads: () => [null, { buttons, axes }] });
    dispatchEvent(new Event("gamepadconnected"));
  }, { held: buttons, axes });
  await tab.pass(0);
}

function startByPad(tab: GameTab): Promise<void> {
  return eventually(async () => {
    await pausePresses(tab.page);
    if (await tab.screen() === "start") await holdPad(tab, [PAD.fire]);
    await holdPad(tab, []);
    assert.equal(await tab.screen(), "playing");
  });
}

browserTest("A gamepad starts a run, flies, fires, bombs, pauses and resumes", async (visit) => {
  const tab = await open(visit);
  await startByPad(tab);
  await holdPad(tab, [PAD.fire, PAD.bomb], [0.8, 0.7]);
  await tab.pass(500);
  await holdPad(tab, [PAD.start]);
  await see(tab.page, "Paused");
  const { ship, accuracy } = (await tab.saved()).state;
  assert.ok(ship.x > SHIP.start.x && ship.y > SHIP.start.y && accuracy.fired > 1);
  assert.equal(ship.bombs, SHIP.bombs - 1);
  await pausePresses(tab.page);
  await holdPad(tab, [PAD.fire]);
  await see(tab.page, "3");
});

browserTest("Pedals that rest at the end of their axes do not fly the ship", async (visit) => {
  const tab = await start(visit);
  await eventually(async () => {
    await holdPad(tab, [PAD.fire], [-1, -1]);
    await tab.playFor(250);
    const { ship, accuracy } = (await tab.saved()).state;
    await holdPad(tab, [], [-1, -1]);
    await tab.proceed();
    assert.ok(accuracy.fired > 0);
    assert.deepEqual({ x: ship.x, y: ship.y }, SHIP.start);
  });
});

browserTest("A gamepad flies Classic too", async (visit) => {
  const tab = await openAircraft(visit);
  await startByPad(tab);
  const before = shipY((await tab.saved()).state);
  await holdPad(tab, [PAD.fire, PAD.up]);
  await tab.playFor(250);
  const { state } = await tab.saved();
  assert.ok(shipY(state) < before && state.gun.held);
});

browserTest("Practice offers only the stages that have been reached", async (visit) => {
  const offered = async (): Promise<number> => {
    const { page } = await open(visit, "practice");
    return page.getByRole("option").count();
  };
  assert.equal(await offered(), 1);
  const tab = await openAfter(visit, pilot(SKILLS.expert), ({ stage }) => stage === 2);
  await tab.proceed();
  await tab.playFor(100);
  assert.equal(await offered(), 2);
});

browserTest("The end screen shows accuracy and the best chain", async (visit) => {
  const weak = pilot(SKILLS.weak);
  let last: ArcadeState | undefined;
  const tab = await openAfter(visit, weak, (state) => {
    if (state.ship.lives > 1) return false;
    last = structuredClone(state);
    ARCADE_MODES.arcade.step(last, [state.ship.y, 0, state.ship.x]);
    return last.outcome === "lost";
  });
  await pausePresses(tab.page);
  await tab.page.keyboard.press("Enter");
  await tab.passUntil("ended");
  await see(tab.page, "Your best!");
  assert.ok(last);
  const figures = (await tab.page.locator(".figures div").allTextContents()).slice(0, 2);
  const accuracy = Math.round(100 * last.accuracy.hit / last.accuracy.fired);
  assert.deepEqual(figures, [`Accuracy${accuracy}%`, `Best chain${last.chain.best}`]);
});

browserTest("Music plays with no input, and stops in a pause", async (visit) => {
  await visit.context.addInitScript(
    "notes = 0; AudioBufferSourceNode.prototype.start = () => notes++",
  );
  const tab = await start(visit);
  const notesInASecond = async (): Promise<number> => {
    await tab.page.evaluate("notes = 0");
    await tab.pass(1000, 10);
    return tab.page.evaluate<number>("notes");
  };
  await eventually(async () => assert.ok(await notesInASecond() >= 8));
  await tab.playFor(0);
  assert.equal(await notesInASecond(), 0);
}, { device: { viewport: { width: 400, height: 400 } } });

browserTest("The bar's button enters full screen and leaves it", async (visit) => {
  const { page } = await open(visit);
  for (const full of [true, false]) {
    await page.getByRole("button", { name: "Full screen" }).click();
    await eventually(async () => {
      assert.equal(await page.evaluate(() => document.fullscreenElement !== null), full);
    });
  }
});
