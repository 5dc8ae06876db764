import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { type Engine, signIn } from "@/cli/bot/bot.ts";
import { GomocupEngine, knowsSwap2 } from "@/cli/bot/gomocup_engine.ts";
import { Lobby } from "@/cli/bot/lobby.ts";
import { RemoteArcade } from "@/cli/bot/remote_arcade.ts";
import { budgetMs } from "@/cli/bot/time.ts";
import { makeMove, startGame } from "@/game/gomoku/rules/game.ts";
import { ADD_TWO, swap2Choices, TAKE_BLACK, TAKE_WHITE } from "@/game/gomoku/rules/swap2.ts";
import type { Match } from "@/schemas/matches.ts";
import { TestArcade } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { invite, nthPoint } from "../support/matches.ts";
import { poll } from "../support/poll.ts";
import { DENO_RUN } from "./program.ts";

const STUB = fileURLToPath(new URL("../support/stub_engine.ts", import.meta.url));
const stub = (manner: string) => [...DENO_RUN, STUB, manner];

const inOrder = (): Engine => ({
  choose: (game) =>
    Promise.resolve([swap2Choices(game).length > 0 ? TAKE_WHITE : nthPoint(game.moves.length)]),
  [Symbol.dispose]() {},
});

/** An arcade with a bot in its lobby. */
async function seatBot({ matches = 4, newEngine = inOrder } = {}) {
  const site = await TestArcade.open();
  const owner = site.client();
  await owner.start();
  const { token } = await owner.ok("POST", "/api/bots", { name: "Ours" });
  const lines: string[] = [];
  const log = (line: string) => void lines.push(line);
  const arcade = new RemoteArcade(site.listen(), token, log);
  const player = await signIn(arcade);
  const start = () => {
    const stopping = new AbortController();
    const bot = { arcade, player, newEngine, thinkMs: 50, log, stopped: stopping.signal };
    const ended = new Lobby(bot, { clock: { seconds: 300, increment: 3 }, matches }).run();
    return { ended, stop: () => (stopping.abort(), ended.catch(() => {})) };
  };
  let running = start();
  const listed = async () => (await site.client().get("/api/matches?status=waiting")).matches;
  await poll(async () => (await listed()).length === 1);
  return {
    ...{ site, owner, player, lines, listed, ended: running.ended },
    async restart() {
      await running.stop();
      running = start();
    },
    async challenge(terms = {}) {
      const person = site.client();
      const { match } = await invite(person, { opponent: player.id, seat: 0, ...terms });
      return against(person, match);
    },
    async [Symbol.asyncDispose]() {
      await running.stop();
      await site[Symbol.asyncDispose]();
    },
  };
}

/** A person's side of a match. */
function against(person: Client, id: string) {
  const path = `/api/matches/${id}`;
  const until = (test: (match: Match) => unknown): Promise<Match> =>
    poll(async () => {
      const match = await person.get(path);
      return test(match) && match;
    });
  return {
    person,
    until,
    act: (action: string) => person.ok("POST", `${path}/actions`, { action }),
    /** Waits for the bot's reply too. */
    async move() {
      const { inputCount: from } = await until(({ toMove, you }) => toMove === you);
      await person.ok("POST", `${path}/moves`, { from, input: nthPoint(from) });
      return await until(({ toMove, you }) => toMove !== 1 - Number(you));
    },
  };
}

Deno.test("the bot keeps an invitation open while it has room, and only then", async () => {
  await using bot = await seatBot({ matches: 2 });
  const [first] = await bot.listed();
  assert.partialDeepStrictEqual(first, { rated: true, options: { opening: "swap2" } });
  await bot.site.client().ok("POST", `/api/matches/${first.match}/join`);
  await poll(async () => (await bot.listed()).length === 1);

  const second = await bot.challenge();
  await second.move();
  await poll(async () => (await bot.listed()).length === 0);
  await (await bot.challenge()).until(({ status }) => status === "aborted");
  await second.act("resign");
  await poll(async () => (await bot.listed()).length === 1);
  assert.match(bot.lines.join("\n"), /Declined. There are enough.*Beat .* by resignation/s);
});

Deno.test("it declines what it cannot play", async () => {
  await using bot = await seatBot();
  for (const terms of [{ game: "tactics", mode: "duel" }, { clock: { days: 1 } }]) {
    await (await bot.challenge(terms)).until(({ status }) => status === "aborted");
  }
});

Deno.test("it grants a takeback and a rematch, but no draw", async () => {
  await using bot = await seatBot();
  const match = await bot.challenge();
  await match.move();
  await match.move();
  await match.act("takeback");
  await match.until(({ inputCount }) => inputCount === 2);
  assert.deepEqual((await match.move()).inputs, [0, 1, 2, 3].map(nthPoint));
  await match.act("draw");
  assert.equal((await match.until(({ offer }) => !offer)).status, "playing");
  await match.act("resign");
  await match.act("rematch");
  const { rematch } = await match.until(({ rematch }) => rematch);
  assert.equal((await against(match.person, `${rematch}`).move()).inputCount, 3);
});

Deno.test("started again, it takes up its matches and has one invitation", async () => {
  await using bot = await seatBot();
  const match = await bot.challenge();
  await match.move();
  const [before] = await bot.listed();
  await bot.restart();
  await poll(async () => (await bot.listed()).at(-1)?.match !== before.match);
  assert.equal((await match.move()).inputCount, 4);
  await poll(async () => (await bot.listed()).length === 1);
});

Deno.test("it claims a match that was deserted long ago", async () => {
  await using bot = await seatBot();
  const match = await bot.challenge();
  await match.move();
  bot.site.wait(10 * 60_000);
  const { result } = await match.until(({ result }) => result);
  assert.deepEqual(result, { winner: 1, reason: "left" });
});

Deno.test("it stops once its token is revoked", async () => {
  await using bot = await seatBot();
  const stopped = assert.rejects(bot.ended, /does not know this token/);
  await bot.owner.ok("DELETE", `/api/bots/${bot.player.id}/token`);
  await bot.challenge();
  await stopped;
});

Deno.test("an engine that fails twice gives the match up, and the log says why", async () => {
  let manner = "cheats";
  const newEngine = () => new GomocupEngine(stub(manner), inOrder, false);
  await using bot = await seatBot({ newEngine });
  assert.equal((await (await bot.challenge()).move()).status, "aborted");
  assert.match(bot.lines.join("\n"), /played 0,0, but that point is taken/);

  manner = "crashes";
  const match = await bot.challenge();
  await match.move();
  await match.move();
  assert.deepEqual((await match.move()).result, { winner: 0, reason: "resigned" });
  assert.equal(bot.lines.filter((line) => line.endsWith("has stopped.")).length, 2);
});

Deno.test("an engine's answers to SWAP2BOARD become inputs, or else ours opens", async () => {
  const game = startGame({ rule: "standard", opening: "swap2" });
  for (const index of [0, 1, 2]) makeMove(game, nthPoint(index));
  const expected = {
    swaps: [TAKE_BLACK],
    stays: [TAKE_WHITE, [3, 0]],
    adds: [ADD_TWO, [3, 0], [4, 0]],
    plain: [TAKE_WHITE],
  };
  for (const [manner, inputs] of Object.entries(expected)) {
    const knows = await knowsSwap2(stub(manner));
    assert.equal(knows, manner !== "plain");
    using engine = new GomocupEngine(stub(manner), inOrder, knows);
    assert.deepEqual(await engine.choose(game, 50), inputs);
  }
});

Deno.test("the time for a move never runs a clock out, even on a full board", () => {
  const clocks = fc.record({
    seconds: fc.integer({ min: 15, max: 600 }),
    increment: fc.integer({ min: 0, max: 180 }),
  });
  const lateMs = 90;
  fc.assert(
    fc.property(clocks, fc.integer({ min: 10, max: 60_000 }), (clock, mostMs) => {
      let leftMs = clock.seconds * 1000;
      for (let moves = Math.ceil(15 * 15 / 2); moves > 0; moves--) {
        leftMs -= budgetMs({ clock, leftMs, moves }, mostMs) + lateMs;
        assert.ok(leftMs > 0);
        leftMs += clock.increment * 1000;
      }
    }),
    { seed: 1, examples: [[{ seconds: 15, increment: 0 }, 60_000]] },
  );
});
