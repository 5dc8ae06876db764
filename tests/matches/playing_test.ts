import assert from "node:assert/strict";
import { countMatches } from "@/db/matches.ts";
import { duelBot, STYLES } from "@/game/tactics/duel_bot.ts";
import { LIMITS } from "@/server/limits/limits.ts";
import { MAX_MATCH_INPUTS } from "@/server/matches/log.ts";
import { assertWhole } from "../db/support.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { Events } from "../support/events.ts";
import { nthPoint, RATED, TestMatch } from "../support/matches.ts";

arcadeTest("a match is played to its end through two instances", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site, {}, twin);
  for (let from = 0; from < 9; from++) {
    const seat = from % 2 as 0 | 1;
    assert.equal((await match.move(seat, from, [from >> 1, seat])).body.inputCount, from + 1);
  }
  const { status, result, toMove, seats } = await match.read();
  assert.deepEqual([status, result, toMove], ["finished", { winner: 0, reason: "rules" }, null]);
  assert.deepEqual(seats.map((seat) => seat?.wins), [1, 0]);
  assert.equal((await match.move(0, 8, [4, 0])).status, 200);
  assertRefused(await match.move(1, 9), 409, "match_over");
  await assertWhole(site);
});

arcadeTest("a duel, whose turns have many moves, is played to its end", async (site) => {
  const match = await TestMatch.start(site, { game: "tactics", mode: "duel", options: {} });
  const bot = duelBot(Object.values(STYLES)[0]);
  let now = await match.read();
  while (now.toMove !== null) {
    now = (await match.move(now.toMove, now.inputCount, [...bot(now.state as never)])).body;
  }
  assert.equal(now.result?.reason, "rules");
  await assertWhole(site);
}, { RATE_LIMIT: "off" });

arcadeTest(
  "a move sent twice or from two tabs is one stone, and others are refused",
  async (site) => {
    const match = await TestMatch.start(site);
    assertRefused(await match.move(1, 0), 409, "not_your_turn");
    assertRefused(await match.move(0, 1), 409, "conflict");
    assertRefused(await match.move(0, 0, [99, 0]), 422, "illegal_input");
    const spectator = site.client();
    await spectator.start();
    const move = { from: 0, input: [1, 1] };
    assertRefused(await spectator.call("POST", `${match.path}/moves`, move), 403, "forbidden");

    const twice = await Promise.all([match.move(0, 0), match.move(0, 0)]);
    assert.deepEqual(twice.map(({ body }) => body.inputCount), [1, 1]);
    assertRefused(await match.move(1, 0), 409, "conflict");
    const tabs = await Promise.all([match.move(1, 1, [3, 3]), match.move(1, 1, [4, 4])]);
    assert.deepEqual(tabs.map(({ status }) => status).sort(), [200, 409]);
    assert.equal((await match.move(0, 0)).body.inputs.length, 2);
  },
);

arcadeTest("a draw needs both, and lapses when the other moves or declines", async (site) => {
  const match = await TestMatch.start(site);
  await match.act(0, "draw");
  assert.deepEqual((await match.act(0, "draw")).body.offer, { kind: "draw", seat: 0 });
  assert.equal((await match.play(1)).offer?.kind, "draw");
  assert.equal((await match.play(1)).offer, null);
  assertRefused(await match.act(0, "abort"), 409, "conflict");
  await match.act(0, "draw");
  assert.equal((await match.act(1, "decline")).body.offer, null);
  await Promise.all([match.act(0, "draw"), match.act(1, "draw")]);
  assert.deepEqual((await match.read()).result, { winner: null, reason: "agreed" });
  assertRefused(await match.act(0, "resign"), 409, "match_over");
});

arcadeTest("a takeback returns to the start of the asker's last turn", async (site) => {
  const match = await TestMatch.start(site, { options: { opening: "swap2" } });
  assertRefused(await match.act(0, "takeback"), 409, "conflict", /no move/);
  await match.play(4);
  await match.act(0, "takeback");
  assert.partialDeepStrictEqual((await match.act(1, "takeback")).body, {
    inputCount: 0,
    toMove: 0,
    takebacks: 1,
    offer: null,
  });
  assertRefused(await match.move(0, 0, nthPoint(0), { takebacks: 0 }), 409, "conflict");
  await assertWhole(site);
  const rated = await TestMatch.start(site, RATED);
  await rated.play(1);
  assertRefused(await rated.act(0, "takeback"), 409, "conflict", /rated/);
});

arcadeTest(
  "Rematch from both at once makes one match, which spectators can follow",
  async (site) => {
    await using twin = await site.rival();
    const match = await TestMatch.start(site, RATED, twin);
    await using spectator = await Events.open(twin.client(), `match=${match.id}`);
    assertRefused(await match.act(0, "rematch"), 409, "conflict");
    const { seats: before } = (await match.act(1, "resign")).body;
    await Promise.all(([0, 1, 0, 1] as const).map((seat) => match.act(seat, "rematch")));
    const { rematch } = await spectator.next("match", ({ rematch }) => rematch);
    const { status, seats } = await match.players[0].get(`/api/matches/${rematch}`);
    assert.deepEqual([status, await countMatches(site.arcade.db)], ["playing", 2]);
    assert.partialDeepStrictEqual(seats, [
      { player: before[1].player, wins: 0, rating: 1500 + before[1].ratingChange },
      { player: before[0].player, wins: 1, rating: 1500 + before[0].ratingChange },
    ]);
  },
);

arcadeTest(
  "only fixed phrases can be said, and neither they nor offers without end",
  async (site) => {
    const match = await TestMatch.start(site);
    assertRefused(await match.act(0, "say", { phrase: "anything" }), 400, "invalid_request");
    for (
      const [kind, action, more] of [["phrase", "say", { phrase: "luck" }], [
        "offer",
        "draw",
        {},
      ]] as const
    ) {
      for (let count = 0; count < LIMITS[kind].points; count++) await match.act(1, action, more);
      assertRefused(await match.act(1, action, more), 429, "rate_limited");
    }
    assert.partialDeepStrictEqual((await match.read()).said, { phrase: "luck", seat: 1 });
  },
);

arcadeTest("a state of another version is rebuilt from the log", async (site) => {
  const match = await TestMatch.start(site);
  const { state } = await match.play(3);
  await site.arcade.db.updateTable("matches").set({ state: "{}", stateVersion: 0 }).execute();
  assert.deepEqual((await match.read()).state, state);
  assert.equal((await match.play(1)).inputCount, 4);
  await assertWhole(site);
});

arcadeTest("a match whose log is full is drawn", async (site) => {
  const match = await TestMatch.start(site);
  const { db } = site.arcade;
  const { progress } = await db.selectFrom("matches").select("progress").executeTakeFirstOrThrow();
  const held = MAX_MATCH_INPUTS - 1;
  await db.updateTable("matches").set({
    progress: JSON.stringify({ ...JSON.parse(progress), movers: "1".repeat(held) }),
    inputs: JSON.stringify(Array(held).fill([0, 0])),
  }).execute();
  assert.deepEqual((await match.move(0, held, [0, 0])).body.result, {
    winner: null,
    reason: "rules",
  });
});
