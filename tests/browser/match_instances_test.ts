// A laptop and a phone, each on its own server process, with one PostgreSQL between them.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DENO_RUN, Program, ROOT } from "../cli/program.ts";
import { browserTest, eventually, PHONE } from "../support/browser.ts";
import { Cable } from "../support/cable.ts";
import { newPostgresDatabase, TESTS_POSTGRES } from "../support/postgres.ts";
import { accept, awaitTurn, invite, placeStone, status } from "./match_pages.ts";

const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** By game: how the player in `seat` takes their turn number `turn`, from 0. */
const TURNS: Record<string, (page: Page, seat: number, turn: number) => Promise<void>> = {
  "gomoku/online": (page, seat, turn) => placeStone(page, 5 + turn, 6 + seat),
  async "tactics/duel"(page) {
    await awaitTurn(page);
    const endTurn = page.getByRole("button", { name: "End turn" });
    await (page.viewportSize()?.width === PHONE.viewport?.width ? endTurn.tap() : endTurn.click());
  },
};

function serve(url: string, port = "0"): Program {
  return new Program([...DENO_RUN, "main.ts"], ROOT, { DATABASE_URL: url, PORT: port });
}

for (const [name, takeTurn] of TESTS_POSTGRES ? Object.entries(TURNS) : []) {
  browserTest(
    `${name} is played out across a reload, a network cut and a kill -9`,
    async (visit) => {
      const url = await newPostgresDatabase();
      await using servers = new AsyncDisposableStack();
      const [first, second] = [servers.use(serve(url)), servers.use(serve(url))];
      const [{ origin }, { origin: secondOrigin }] = [
        await first.listening(),
        await second.listening(),
      ];
      const cable = servers.use(await Cable.to(secondOrigin));
      const [laptop, phone] = [await visit.anotherPerson(), await visit.anotherPerson(SMALL_PHONE)];
      const [game, mode] = name.split("/");
      const path = await invite(laptop, origin, {
        game,
        mode,
        clock: { seconds: 600, increment: 2 },
      });
      await accept(phone, cable.origin + path);
      const read = async () =>
        (await fetch(`${origin}/api${path.replace("match", "matches")}`)).json();

      const mishaps = [
        () => {},
        () => Promise.all([laptop.reload(), phone.reload()]),
        async (laptopMoves: () => Promise<void>) => {
          cable.cut();
          await laptopMoves();
          await status(phone, "Reconnecting…");
          cable.mend();
        },
        async (laptopMoves: () => Promise<void>) => {
          await second.stop("SIGKILL");
          await laptopMoves();
          await status(phone, "Reconnecting…");
          await servers.use(serve(url, new URL(secondOrigin).port)).listening();
        },
      ];
      let [turn, moves] = [0, 0];
      const play = async (page: Page, seat: number) => {
        if (moves > 2 * turn + seat || (await read()).status !== "playing") return;
        await takeTurn(page, seat, turn);
        moves += 1;
        await eventually(async () => assert.equal((await read()).inputCount, moves));
      };
      for (; (await read()).status === "playing"; turn++) {
        await mishaps[turn]?.(() => play(laptop, 0));
        await play(laptop, 0);
        await play(phone, 1);
      }

      const { result } = await read();
      assert.ok(turn > mishaps.length && result.reason === "rules");
      for (const [seat, page] of [laptop, phone].entries()) {
        await status(
          page,
          result.winner === null ? "Draw" : result.winner === seat ? "You win" : / wins$/,
        );
      }
    },
    { expectedErrors: /net::ERR_/ },
  );
}
