import assert from "node:assert/strict";
import { tactician } from "@/game/tactics/bot.ts";
import { CAMPAIGN } from "@/game/tactics/rules/campaign.ts";
import { forecast, targetsFrom } from "@/game/tactics/rules/combat.ts";
import { END_PHASE, order } from "@/game/tactics/rules/orders.ts";
import { destinations } from "@/game/tactics/rules/paths.ts";
import { TACTICS_MODES, type TacticsState } from "@/game/tactics/rules/rules.ts";
import { sameTile, type Tile } from "@/game/tactics/rules/terrain.ts";
import { unitsOf } from "@/game/tactics/rules/units.ts";
import { describeForecast } from "@/game/tactics/ui/words.ts";
import { browserTest, eventually, PHONE, press, see, type Visit } from "../support/browser.ts";
import { buttonPlaces, SCREENS } from "./button_places.ts";
import { GameTab, loadSave } from "./game_tab.ts";
import { locateTile } from "./tactics_tiles.ts";

type Tab = GameTab<TacticsState>;

const { campaign } = TACTICS_MODES;

/** The campaign after `inputs`, with a copy of its state for the test to play along on. */
async function openCampaign(visit: Visit, inputs: number[][] = []) {
  const player = visit.site.client();
  const { run } = await player.start("tactics", "campaign");
  await player.ok("POST", "/api/save", { run, from: 0, inputs });
  await visit.signIn(player);
  const tab = await GameTab.open<TacticsState>(visit, "tactics");
  await tab.proceed();
  return { tab, state: (await loadSave<TacticsState>(visit, "tactics")).state };
}

async function click(tab: Tab, tile: Tile, button: "left" | "right" = "left") {
  await tab.page.mouse.click(...await locateTile(tab.page, tile), { button });
}

function settle(tab: Tab) {
  return eventually(async () => {
    await tab.pass(1000);
    assert.equal(await tab.page.locator(".tactics").getAttribute("data-busy"), "false");
  });
}

function assertSaved(tab: Tab, state: TacticsState) {
  return eventually(async () => assert.deepEqual((await tab.saved()).state, state));
}

function button({ page }: Tab, name: string) {
  return page.getByRole("button", { name, exact: true });
}

async function playByClicks(tab: Tab, state: TacticsState) {
  const move = tactician()(state);
  const [, id, x, y, targetId] = move;
  const [unit, target] = [id, targetId].map((id) => state.units.find((unit) => unit.id === id));
  assert.ok(unit);
  await click(tab, unit);
  if (!sameTile(unit, { x, y })) {
    await click(tab, { x, y });
    await settle(tab);
  }
  await press(tab.page, target ? "Attack" : "Wait");
  if (target) await click(tab, target);
  campaign.step(state, move);
  await settle(tab);
}

browserTest(
  "the first battle is won by clicks, with a save and reload in the middle",
  async (visit) => {
    const { tab, state } = await openCampaign(visit);
    for (let action = 0; action < 4; action++) await playByClicks(tab, state);
    await assertSaved(tab, state);
    await tab.page.reload();
    await see(tab.page, "Welcome back");
    await tab.proceed();
    await tab.pass(0);
    while (state.phase === "player") await playByClicks(tab, state);
    await tab.passUntil("interlude");
    await see(tab.page, `Victory: +${state.earned}`);
    await assertSaved(tab, state);
    await tab.choose("March on", "playing");
    await settle(tab);
    await see(tab.page, "The Bridge");
  },
);

browserTest(
  "a move is greyed once made, and can be taken back until the unit acts",
  async (visit) => {
    const { tab, state } = await openCampaign(visit);
    const [unit] = state.units;
    const [, near, far] = destinations(state, unit);
    const walkTo = async (tile: Tile) => {
      await press(tab.page, "Move");
      await click(tab, tile);
      await settle(tab);
      assert.ok(await button(tab, "Move").isDisabled());
    };
    await click(tab, unit);
    await walkTo(far);
    await click(tab, far, "right");
    await walkTo(far);
    await tab.page.keyboard.press("Escape");
    await walkTo(near);
    await press(tab.page, "Wait");
    await settle(tab);
    campaign.step(state, order(unit, { to: near }));
    await assertSaved(tab, state);
    await click(tab, near);
    await see(tab.page, "This unit has acted.");
    for (const name of ["Move", "Attack", "Wait"]) assert.ok(await button(tab, name).isDisabled());
  },
);

browserTest("a unit acts by keys alone, with the cursor announced", async (visit) => {
  const { tab, state } = await openCampaign(visit);
  const [unit] = state.units;
  for (const key of ["n", "1", "ArrowRight"]) await tab.page.keyboard.press(key);
  await see(tab.page, `In reach. Column ${unit.x + 2}, row ${unit.y + 1}, plain.`);
  await tab.page.keyboard.press("Enter");
  await settle(tab);
  await tab.page.keyboard.press("3");
  campaign.step(state, order(unit, { to: { x: unit.x + 1, y: unit.y } }));
  await assertSaved(tab, state);
});

browserTest("a first tap on a target shows the forecast, and a second strikes", async (visit) => {
  const { tab, state } = await openCampaign(visit, [END_PHASE]);
  const [{ unit, to, target }] = unitsOf(state, "player").flatMap((unit) =>
    destinations(state, unit).slice(1).flatMap((to) =>
      targetsFrom(state, unit, to).map((target) => ({ unit, to, target }))
    )
  );
  const tap = async (tile: Tile) => {
    await tab.page.touchscreen.tap(...await locateTile(tab.page, tile));
    await settle(tab);
  };
  for (const tile of [unit, to, target]) await tap(tile);
  await see(tab.page, describeForecast(forecast(state, unit, to, target)));
  await assertSaved(tab, state);
  // Turning the phone also turns the map.
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.assertSharp(1);
  await tap(target);
  campaign.step(state, order(unit, { to, target }));
  await assertSaved(tab, state);
}, { device: { ...PHONE, deviceScaleFactor: 1 } });

browserTest("clicks and keys during the enemy's phase change nothing", async (visit) => {
  const { tab, state } = await openCampaign(visit);
  await press(tab.page, "End turn");
  campaign.step(state, END_PHASE);
  await tab.pass(250);
  await see(tab.page, "The enemy acts.");
  const [unit] = state.units;
  for (const tile of [unit, destinations(state, unit)[1], ...state.units]) await click(tab, tile);
  for (const key of ["n", "3", "e"]) await tab.page.keyboard.press(key);
  await settle(tab);
  await see(tab.page, /^Choose a blue unit/);
  await assertSaved(tab, state);
});

browserTest("a Russian layout and the number pad give orders", async (visit) => {
  const { tab, state } = await openCampaign(visit);
  const devtools = await visit.context.newCDPSession(tab.page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyN", key: "т" });
  await tab.page.keyboard.press("Numpad3");
  campaign.step(state, order(state.units[0], { to: state.units[0] }));
  await assertSaved(tab, state);
});

for (const [screen, device] of Object.entries(SCREENS)) {
  browserTest(`on a ${screen}, no order moves or gives way to another`, async (visit) => {
    const { tab, state } = await openCampaign(visit);
    const places = await buttonPlaces(tab.page);
    for (const name of ["Next unit", "Attack", "Back", "Wait"]) {
      await press(tab.page, name);
      await settle(tab);
      assert.deepEqual(await buttonPlaces(tab.page), places, `after ${name}`);
    }
    await click(tab, unitsOf(state, "enemy")[0]);
    await see(tab.page, "This enemy can strike the marked tiles.");
    assert.deepEqual(await buttonPlaces(tab.page), places);
  }, { device });
}

browserTest(
  "every briefing fits on a small phone, beside the longest terrain line",
  async (visit) => {
    const { tab } = await openCampaign(visit);
    await tab.page.touchscreen.tap(...await locateTile(tab.page, { x: 0, y: 0 }));
    await see(tab.page, /^Forest: cover/);
    for (const viewport of [{ width: 360, height: 640 }, { width: 667, height: 375 }]) {
      await tab.page.setViewportSize(viewport);
      for (const { title, briefing } of CAMPAIGN) {
        const hidden = await tab.page.locator(".details").evaluate((details, texts) => {
          details.querySelectorAll("h2, p").forEach((part, index) =>
            part.textContent = texts[index]
          );
          return details.scrollHeight - details.clientHeight;
        }, [title, `${briefing} Defeat every enemy to win.`]);
        assert.equal(hidden, 0, `${title} at ${viewport.width}`);
      }
    }
  },
  { device: SCREENS.phone },
);
