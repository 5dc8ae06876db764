import assert from "node:assert/strict";
import { browserTest, eventually, PHONE, press, see, Visit } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";
import { PLAYABLES, playBriefly, playToEnd, saveBeforeEnd, startMode } from "./games.ts";

const [, snake, gomoku] = PLAYABLES;
const LIGHT = { reducedMotion: "reduce", deviceScaleFactor: 1 } as const;

async function pace({ page }: GameTab) {
  return (await page.locator(".race-pace").innerText()).replace(/\s+/g, " ");
}

for (const playable of [snake, gomoku]) {
  browserTest(`In ${playable.game}, a shared run is raced on another's phone`, async (visit) => {
    await saveBeforeEnd(visit, playable);
    const own = await startMode(visit, playable);
    await playToEnd(own, playable);
    await see(own.page, "Your best!");
    await press(own.page, "Share");
    await see(own.page, "Copied");
    const [text, link] = (await own.page.evaluate(() => navigator.clipboard.readText())).split(
      "\n",
    );
    const rival = await visit.site.client().get(`/api/replays/${link.split("/").at(-1)}`);
    assert.ok(text.startsWith(`I scored ${rival.score.toLocaleString("en")} in `));
    await own.page.close();

    const page = await visit.anotherPerson({ ...PHONE, ...LIGHT });
    const friend = new Visit(visit.site, page.context(), visit.origin);
    await page.goto(link);
    const race = await page.getByRole("link", { name: "Race it" }).getAttribute("href");
    await page.close();
    const tab = await GameTab.open(friend, playable.game, new URL(`${race}`, link).search);
    await see(tab.page, "A race goes on no board.");
    await tab.proceed();
    await playBriefly(tab, playable);
    await tab.playFor(500);
    assert.deepEqual([(await tab.saved()).seed, (await tab.saved()).rival], [
      rival.seed,
      rival.run,
    ]);
    const before = await pace(tab);
    await tab.page.reload();
    await tab.proceed();
    assert.equal(await pace(tab), before);

    await playToEnd(tab, playable);
    await see(tab.page, /^Beaten by /);
    assert.equal(
      await tab.page.locator(".score-cards strong").last().innerText(),
      rival.score.toLocaleString("en"),
    );
    await tab.page.getByRole("button", { name: "Challenge back" }).waitFor();
    await tab.choose("Try again", "playing");
    assert.equal((await tab.saved()).rival, rival.run);
  }, { device: { ...LIGHT, permissions: ["clipboard-read", "clipboard-write"] } });
}

browserTest(
  "A ghost ends on exactly its recorded score, across a pause and a reload",
  async (visit) => {
    const owner = visit.site.client();
    const [eat, straight] = [snake.bot(), ({ direction }: { direction: number }) => [direction]];
    const { result } = await owner.play(
      await owner.start("snake", "slow"),
      (state: never) => (state as { score: number }).score < 3 ? eat(state) : straight(state),
    );
    const { steps } = await owner.get(`/api/replays/${result?.run}`);
    const racer = visit.site.client();
    const save = await racer.start("snake", "slow", { rival: result?.run });
    await racer.play(save, eat, (progress) => progress.steps === steps - 1);
    await visit.signIn(racer);

    const tab = await GameTab.open(visit, "snake", `?run=${save.run}`);
    await eventually(async () => assert.match(await pace(tab), new RegExp(` ${result?.score}$`)));
    assert.doesNotMatch(await pace(tab), /finished/);
    await tab.proceed();
    await tab.playFor(200);
    const ended = new RegExp(`finished on ${result?.score}$`);
    assert.match(await pace(tab), ended);
    await tab.page.reload();
    await tab.proceed();
    assert.match(await pace(tab), ended);
  },
  { device: LIGHT },
);
