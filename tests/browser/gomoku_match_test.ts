import assert from "node:assert/strict";
import { browserTest, eventually, press, see } from "../support/browser.ts";
import { click } from "./gomoku_board.ts";

browserTest(
  "a Renju match goes through Swap2 to a five, and only then has a review and a download",
  async (visit) => {
    const [ann, bob] = [visit.site.client(), visit.site.client()];
    const options = { rule: "renju", opening: "swap2" };
    const created = await ann.ok("POST", "/api/matches", {
      game: "gomoku",
      mode: "online",
      options,
      seat: 0,
    });
    ann.token = created.token;
    const path = `/api/matches/${created.match}`;
    const joined = await bob.ok("POST", `${path}/join`, {});
    bob.token = joined.token;
    const [annName, bobName] = [0, 1].map((seat) => joined.seats[seat].player.name);
    await visit.signIn(bob);
    const page = await visit.open(`/match/${created.match}`);

    async function annPlays(...inputs: number[][]) {
      await see(page, "Their move");
      await eventually(async () => assert.equal((await ann.get(path)).toMove, 0));
      let from = (await ann.get(path)).inputCount;
      for (const input of inputs) await ann.ok("POST", `${path}/moves`, { from: from++, input });
      await see(page, "Your move");
    }

    await see(page, "Swap2: stone 1 of 3, black");
    await annPlays([7, 7], [0, 0], [8, 7]);
    await press(page, "Add two");
    await see(page, /^You add a white stone and a black one/);
    await click(page, 0, 2);
    await click(page, 6, 8);
    await annPlays([2], [0, 4]);
    await click(page, 6, 9);
    await annPlays([0, 6]);
    await click(page, 6, 7);
    await see(page, "G8 is forbidden: Black may not make two open threes at once.");
    for (const x of [9, 10]) {
      await click(page, x, 7);
      await annPlays([14, x * 2 - 18]);
    }
    assert.equal(await page.getByRole("button", { name: /Hint|Download/ }).count(), 0);
    assert.equal(await page.getByRole("link", { name: "Review" }).count(), 0);
    assert.equal(page.workers().length, 0);
    await click(page, 11, 7);

    const [review] = await Promise.all([
      visit.context.waitForEvent("page"),
      page.getByRole("link", { name: "Review" }).click(),
    ]);
    await review.getByRole("button", { name: `${annName} lost it at move` }).waitFor();
    await review.close();
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const lines = (await Deno.readTextFile(await download.path())).trim().split("\r\n");
    assert.deepEqual(lines.slice(-5), ["12,8,0", bobName, annName, "-1", "1,Renju"]);
  },
);
