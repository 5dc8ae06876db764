// The README's picture: a contest's big screen, and a match on a phone.
import type { Browser, BrowserContextOptions } from "playwright-core";
import { readMoveList } from "@/game/gomoku/records/move_list.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import type { Client } from "@/tests/support/client.ts";
import { inMinutes, TestContest } from "@/tests/support/contests.ts";
import { capture } from "./capture.ts";

const PICTURE = { width: 1400, height: 640, maxBytes: 120_000 };
const SETTLE_MS = 1500;
const ROUNDS = ["arcade", "fast"].map((mode) => ({ game: "snake", mode }));
const MEMBERS = 8;
const MOVES = "h8 h9 j9 i8 j7 j10 g10 i9 i10 g9 f9 h11 e8 d7 j8 j6";

export async function takeReadmePicture(site: TestArcade, browser: Browser): Promise<void> {
  async function shoot(
    path: string,
    viewer: Client,
    device: BrowserContextOptions,
  ): Promise<string> {
    const extraHTTPHeaders = { authorization: `Bearer ${viewer.token}` };
    await using page = await browser.newPage({ ...device, extraHTTPHeaders });
    await page.goto(site.listen() + path);
    await page.waitForTimeout(SETTLE_MS);
    return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  }

  site.setTime(new Date().toISOString());
  const { contest, members } = await playContest(site);
  const screenPath = `/contests/${contest.id}/screen?key=${contest.key}`;
  const screen = await shoot(screenPath, contest.organiser, {
    viewport: { width: 1280, height: 720 },
  });
  const phone = await shoot(await playMatch(members), members[0], {
    viewport: { width: 390, height: 760 },
    isMobile: true,
    hasTouch: true,
  });

  await using page = await browser.newPage({ viewport: PICTURE });
  const frame = "height:580px;border:6px solid #2d3563;border-radius:22px";
  await page.setContent(`
    <body style="margin:0;height:100vh;display:flex;gap:20px;place-content:center;align-items:center;background:#04050e">
    <img src="${screen}" style="${frame}"><img src="${phone}" style="${frame}">`);
  await capture(
    page,
    "docs/screenshot.webp",
    { x: 0, y: 0, ...PICTURE, scale: 1 },
    PICTURE.maxBytes,
  );
}

async function playContest(site: TestArcade): Promise<{ contest: TestContest; members: Client[] }> {
  const contest = await TestContest.create(site, { rounds: ROUNDS, endsAt: inMinutes(site, 40) });
  const members = [];
  for (let index = 0; index < MEMBERS; index++) {
    const member = await contest.join();
    members.push(member);
    for (const [round, { game, mode }] of ROUNDS.entries()) {
      const [chase, enough] = [foodChaser(), 8 + (index * (3 + 2 * round)) % 17];
      const tire = (state: SnakeState) =>
        state.snake.length < enough ? chase(state) : [state.direction];
      await member.play(await member.start(game, mode, { contest: contest.id }), tire);
    }
  }
  return { contest, members };
}

/** Returns its page's path. */
async function playMatch(seats: Client[]): Promise<string> {
  const clock = { seconds: 300, increment: 3 };
  const terms = { game: "gomoku", mode: "online", seat: 0, clock };
  const { match } = await seats[0].ok("POST", "/api/matches", terms);
  await seats[1].ok("POST", `/api/matches/${match}/join`, {});
  for (const [from, { x, y }] of readMoveList(MOVES).moves.entries()) {
    await seats[from % 2].ok("POST", `/api/matches/${match}/moves`, { from, input: [x, y] });
  }
  await seats[1].ok("POST", `/api/matches/${match}/actions`, { action: "here" });
  return `/match/${match}`;
}
