import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { Save } from "@/schemas/runs.ts";
import { findMode } from "@/server/games.ts";
import { TestArcade } from "../support/arcade.ts";
import { eventually } from "../support/browser.ts";
import { type Driver, findProgram, FIREFOX, type OtherBrowser, WEBKIT } from "./drivers.ts";
import { type Playable, PLAYABLES } from "./games.ts";

/** A board takes no press for half a second after a dialog has closed. */
const BOARD_GUARD_MS = 600;
/** Enough for a step of any real-time game. */
const PLAY_MS = 300;

/** Someone who plays by real clicks and keys, in real time. */
class Player {
  constructor(readonly site: TestArcade, readonly driver: Driver) {}

  async open({ game, mode }: Playable): Promise<void> {
    await this.driver.open(`${this.site.listen()}/play/${game}?mode=${mode}`);
  }

  /** Waits until a button is there and takes presses. */
  async press(label: string): Promise<void> {
    await this.see(new RegExp(label));
    const ready = "not(@disabled or ancestor-or-self::*[@aria-disabled='true'])";
    await eventually(() => this.driver.click(`//button[normalize-space()='${label}'][${ready}]`));
  }

  see(text: RegExp): Promise<void> {
    return eventually(async () =>
      assert.match(await this.driver.evaluate(() => document.body.innerText), text)
    );
  }

  /** Answers the dialog with `button`, and waits until the game takes keys. */
  async proceed({ game, mode }: Playable, button: string): Promise<void> {
    await this.press(button);
    const screen = () => document.querySelector<HTMLElement>(".game-page")?.dataset.screen;
    await eventually(async () => assert.equal(await this.driver.evaluate(screen), "playing"));
    if (!findMode(game, mode).rules.stepMs) await delay(BOARD_GUARD_MS);
  }

  /** Plays until the server's save has more than `steps`, and returns it with the game paused. */
  async playPast(playable: Playable, steps: number): Promise<Save> {
    for (let attempt = 0; attempt < 5; attempt++) {
      for (const key of playable.keys) await this.driver.type(key);
      await delay(PLAY_MS);
      await this.driver.type("p");
      await this.see(/Paused/);
      await this.see(/\bSaved\b/);
      const save = await this.#save(playable);
      if (save.steps > steps) return save;
      // A busy machine may have drawn no frame meanwhile.
      await this.proceed(playable, "Resume");
    }
    assert.fail(`${playable.game} does not go past step ${steps}.`);
  }

  async #save({ game }: Playable): Promise<Save> {
    const client = this.site.client();
    const cookies = await this.driver.cookies();
    client.token = cookies.find(({ name }) => name.startsWith("arcade_token"))?.value;
    return client.get(`/api/load?game=${game}&slot=1`);
  }
}

function testIn(browser: OtherBrowser, name: string, test: (player: Player) => Promise<void>) {
  Deno.test({
    name: `In ${browser.name}, ${name}`,
    ignore: !browser.programs.every(findProgram) && !Deno.env.get("CI"),
    sanitizeOps: false,
    sanitizeResources: false,
  }, async () => {
    await using site = await TestArcade.open();
    site.repeatSeeds();
    await using driver = await browser.launch();
    await test(new Player(site, driver));
  });
}

for (const browser of [FIREFOX, WEBKIT]) {
  for (const playable of PLAYABLES) {
    testIn(browser, `${playable.game} starts, saves, leaves and resumes`, async (player) => {
      await player.open(playable);
      await player.proceed(playable, "Play");
      const left = await player.playPast(playable, 0);
      await player.press("Save and exit");
      await player.see(/Continue/);

      await player.open(playable);
      await player.see(/Welcome back/);
      await player.proceed(playable, "Resume");
      assert.equal((await player.playPast(playable, left.steps)).run, left.run);
    });
  }

  testIn(browser, "a game that is left in mid-play holds up no other", async (player) => {
    for (const playable of PLAYABLES) {
      await player.open(playable);
      await player.proceed(playable, "Play");
      for (const key of playable.keys) await player.driver.type(key);
    }
    await player.open(PLAYABLES[0]);
    await player.see(/Welcome back/);
  });
}

testIn(FIREFOX, "the labels on a Tactics unit's card stand apart", async (player) => {
  const tactics = PLAYABLES.find(({ game }) => game === "tactics") as Playable;
  await player.open(tactics);
  await player.proceed(tactics, "Play");
  await player.press("Next unit");
  await player.see(/Armour/);
  const gaps = await player.driver.evaluate(() => {
    const boxes = [...document.querySelectorAll(".unit-card dt")].map((label) => {
      const text = new Range();
      text.selectNodeContents(label);
      return text.getBoundingClientRect();
    });
    return boxes.slice(1).flatMap(({ top, left }, before) =>
      top === boxes[before].top ? left - boxes[before].right : []
    );
  });
  assert.ok(gaps.length > 0 && gaps.every((gap) => gap >= 5), `${gaps}`);
});
