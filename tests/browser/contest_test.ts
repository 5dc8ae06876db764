import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import { browserTest, eventually, PHONE, press, see, Visit } from "../support/browser.ts";
import type { Client } from "../support/client.ts";
import { TestContest } from "../support/contests.ts";
import { assertAccessible, confirm, seeNames } from "./contest_pages.ts";
import { GameTab } from "./game_tab.ts";

const CALM = { reducedMotion: "reduce" } as const;
const SMALL_PHONE = { ...PHONE, ...CALM, deviceScaleFactor: 1 };
const PROJECTOR = { ...CALM, viewport: { width: 1024, height: 768 } };
const [ADA, LI, MARKUP] = ["Ada", "李雷", "<img src=x>"];

function visitOf({ site, origin }: Visit, page: Page): Visit {
  return new Visit(site, page.context(), origin);
}

/** Plays a try through the API: eats `meals` times, then runs into a wall. */
async function playTry(client: Client, contest: string, meals: number, end = true) {
  const save = await client.start("snake", "slow", { contest });
  const chase = foodChaser();
  const fed = (state: SnakeState) => state.snake.length >= 4 + meals;
  await client.play<SnakeState>(
    save,
    (state) => fed(state) ? [state.direction] : chase(state),
    ({ state }) => !end && fed(state),
  );
}

browserTest(
  "An organiser, a big screen and three phones, from the form to the podium",
  async (visit) => {
    const organiser = await visit.open("/contests");
    await organiser.getByLabel("Title").fill("Friday Cup");
    await organiser.getByRole("radio", { name: "A lesson" }).check();
    const ticked = organiser.getByRole("checkbox", { checked: true });
    assert.equal(await ticked.count(), 3);
    while (await ticked.count() > 0) await ticked.first().click();
    await organiser.getByRole("checkbox", { name: "Snake (Slow)" }).check();
    await assertAccessible(organiser);
    await press(organiser, "Make the contest");
    await organiser.waitForURL(/contests\/\w+$/);
    const { contest, code, screenKey } = await (await visit.client())
      .get(`/api${new URL(organiser.url()).pathname}`);

    const screen = await visit.anotherPerson(PROJECTOR);
    const requests: Promise<Record<string, string>>[] = [];
    screen.on("request", (request) => requests.push(request.allHeaders()));
    await screen.goto(
      await organiser.getByRole("link", { name: "big screen" }).getAttribute("href") ?? "",
    );
    const spokenCode = await screen.locator(".join-code strong").innerText();
    assert.equal(spokenCode.replaceAll(" ", ""), code);

    await organiser.getByText("Title, end time, code and deleting").click();
    await organiser.getByLabel("Title", { exact: true }).fill("Half typ");
    const remove = organiser.getByText("Delete the contest");
    const place = await remove.boundingBox();

    const phones: Page[] = [];
    for (const name of [ADA, LI, MARKUP]) {
      const phone = await visit.anotherPerson(SMALL_PHONE);
      await phone.goto("/join");
      await phone.getByLabel("Got a code?").fill(spokenCode);
      await press(phone, "Join");
      await phone.getByLabel("Your name").fill(name);
      if (name === ADA) await assertAccessible(phone);
      await press(phone, "Join");
      await see(phone, `You are in, ${name}`);
      phones.push(phone);
    }
    await seeNames(screen, "Who is here", [ADA, LI, MARKUP]);
    await assertAccessible(screen);
    await organiser.getByRole("link", { name: MARKUP }).waitFor();
    assert.equal(await organiser.getByLabel("Title", { exact: true }).inputValue(), "Half typ");
    assert.deepEqual(await remove.boundingBox(), place);

    await press(organiser, "Start now");
    await see(phones[0], "3 tries left");
    assert.match(await screen.getByRole("timer").innerText(), /Time left\s+4[45]:\d\d/);
    const [ada, li, markup] = await Promise.all(
      phones.map((page) => visitOf(visit, page).client()),
    );
    await playTry(li, contest, 4);
    await playTry(markup, contest, 1);
    await seeNames(screen, "Standings", [LI, MARKUP, ADA]);

    await playTry(ada, contest, 7, false);
    const link = await phones[0].getByRole("link", { name: "Continue" }).getAttribute("href");
    await phones[0].close();
    const tab = await GameTab.open(visitOf(visit, phones[0]), "snake", `?${link?.split("?")[1]}`);
    await tab.proceed();
    await tab.page.keyboard.press("ArrowUp");
    await tab.page.keyboard.press("ArrowRight");
    await tab.passUntil("ended");
    await tab.page.getByRole("link", { name: "Back to the contest" }).waitFor();
    await seeNames(screen, "Standings", [ADA, LI, MARKUP]);
    await tab.page.close();
    await see(phones[1], "Ada is 10 points ahead.");
    await see(phones[1], "2 tries left");
    for (const page of [screen, phones[1], organiser]) await assertAccessible(page);

    await confirm(organiser, "End now");
    await seeNames(screen, "Podium", [ADA, LI, MARKUP]);
    const picture = () =>
      screen.locator("canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
    await press(screen, "Play the replay");
    await eventually(async () =>
      assert.notEqual(await screen.locator("canvas").getAttribute("width"), null)
    );
    const firstPicture = await picture();
    await eventually(async () => assert.notEqual(await picture(), firstPicture));
    await press(screen, "Pause the replay");
    await phones[1].getByRole("link", { name: "Watch the winner" }).waitFor();
    for (const page of [screen, phones[1]]) await assertAccessible(page);
    assert.equal(await screen.locator("a").count(), 0);
    assert.ok((await Promise.all(requests)).every(({ referer }) => !referer?.includes(screenKey)));

    await confirm(organiser, "Run it again");
    await seeNames(screen, "Who is here", [ADA, LI, MARKUP]);
    await phones[1].getByRole("link", { name: "On to the next contest" }).waitFor();

    await organiser.getByText("Title, end time, code and deleting").click();
    await remove.dblclick();
    assert.equal((await li.get("/api/contests")).contests.length, 2);
    await organiser.getByRole("link", { name: MARKUP }).click();
    await assertAccessible(organiser);
  },
  { device: CALM },
);

browserTest("A local time is the same moment for all, across a clock change", async (visit) => {
  // London's clocks go forward on 28 March, and New York's two weeks earlier.
  visit.site.setTime("2027-03-20T12:00:00Z");
  const london = await visit.open("/contests");
  await london.getByLabel("Title").fill("Spring");
  await london.getByRole("radio", { name: "Pick the times" }).check();
  await london.getByLabel("Ends", { exact: true }).fill("2027-03-29T17:00");
  await press(london, "Make the contest");
  await see(london, /Ends Mon,? 29 Mar, 17:00 BST/);
  // The browser's own date is nowhere near.
  await see(london, "9 d 3 h");
  const { contests: [{ contest, endsAt }] } = await (await visit.client()).get("/api/contests");
  assert.equal(endsAt, "2027-03-29T16:00:00.000Z");

  const { code } = await (await visit.client()).get(`/api/contests/${contest}`);
  const newYork = await visit.anotherPerson({ timezoneId: "America/New_York", locale: "en-US" });
  await newYork.goto(`/join/${code}`);
  await see(newYork, /Ends Mon, Mar 29, 12:00\sPM EDT/);

  const plain = await visit.anotherPerson({ timezoneId: "Asia/Tokyo", javaScriptEnabled: false });
  await plain.goto("/contests");
  await plain.getByLabel("Title").fill("Plain");
  await plain.getByRole("radio", { name: "Pick the times" }).check();
  await plain.getByLabel("Ends, in UTC").fill("2027-03-29T17:00");
  await press(plain, "Make the contest");
  await see(plain, /Ends Mon,? 29 Mar, 17:00 UTC/);
}, { device: { ...CALM, timezoneId: "Europe/London", locale: "en-GB" } });

browserTest(
  "A member is given a name, and the organiser downloads and removes their run",
  async (visit) => {
    const contest = await TestContest.create(visit.site, { madeUpNames: true });
    const member = await visit.anotherPerson(PHONE);
    await member.goto(`/join/${contest.code}`);
    await see(member, "You will be given a name for this contest.");
    await Promise.all([
      member.waitForURL(/\/contests\//),
      member.getByRole("button", { name: /^Join/ }).click(),
    ]);
    const client = await new Visit(visit.site, member.context(), visit.origin).client();
    await contest.score(client, 61);
    const { player } = await eventually(async () => {
      const [standing] = (await contest.read()).standings;
      assert.equal(standing.rounds[0]?.score, 61);
      return standing;
    });

    await visit.signIn(contest.organiser);
    const page = await visit.open(`/contests/${contest.id}`);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.locator("a[download]").click(),
    ]);
    assert.match(await Deno.readTextFile(await file.path()), new RegExp(`1,.*${player.name}.*,61`));
    await page.goto(`/contests/${contest.id}/members/${player.id}`);
    await confirm(page, "Remove this run");
    assert.deepEqual((await contest.read()).standings, []);
  },
);
