import assert from "node:assert/strict";
import { DAY_MS } from "@/core/calendar.ts";
import { backUp } from "@/db/copy.ts";
import { GRACE_DAYS } from "@/schemas/admin.ts";
import type { Entry } from "@/schemas/boards.ts";
import { deleteDuePlayers } from "@/server/admin/due_deletions.ts";
import { Host } from "../moderation/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { assertRefused } from "../support/client.ts";
import { namedPlayer } from "../support/invitations.ts";
import { settledAt } from "../support/ratings.ts";
import { winWith } from "../support/scores.ts";

/** The names on the people's board, and on the bots'. */
function boards(site: TestArcade, path = "/api/leaderboard"): Promise<string[][]> {
  return Promise.all(["people", "bots"].map(async (who) => {
    const { entries, total } = await site.client().get(`${path}?who=${who}`);
    assert.equal(total, entries.length);
    return entries.map(({ player }: Entry) => player.name);
  }));
}

arcadeTest(
  "marking a player as a bot moves them off people's boards, until it is undone",
  async (site) => {
    const [ann, cheat] = [await namedPlayer(site, "Ann"), await namedPlayer(site, "Cheat")];
    const { run } = await winWith(ann, 60);
    await winWith(cheat, 900);
    await winWith(cheat, 950, { rival: run });
    await settledAt(site, 2400, cheat.id);
    const { contest, code } = await ann.ok("POST", "/api/contests", {
      title: "Cup",
      rounds: [{ game: "aircraft", mode: "classic" }],
      endsAt: new Date(site.arcade.now() + DAY_MS).toISOString(),
    });
    await cheat.ok("POST", "/api/contests/join", { code });
    await winWith(cheat, 990, { contest });
    const places = async () => ({
      scores: await boards(site),
      ratings: await boards(site, "/api/ratings"),
      challengers: (await ann.get(`/api/replays/${run}`)).challengers.length,
      standings: (await ann.get(`/api/contests/${contest}`)).standings.length,
      contests: (await cheat.get("/api/contests")).contests.length,
      onHomePage: (await ann.get("/")).includes("Cheat"),
    });
    const asPerson = await places();
    assert.partialDeepStrictEqual(asPerson, { challengers: 1, standings: 1, onHomePage: true });

    const host = await Host.enter(site);
    const marked = await host.order({ action: "mark-bot", player: cheat.id });
    assert.deepEqual(await places(), {
      scores: [["Ann"], ["Cheat"]],
      ratings: [[], ["Cheat"]],
      challengers: 0,
      standings: 0,
      contests: 0,
      onHomePage: false,
    });
    assertRefused(
      await cheat.call("POST", "/api/contests/join", { code }),
      403,
      "forbidden",
      /bot/,
    );
    assert.match(await host.read("/admin/log"), /Marked Cheat #\w+ Bot as a bot/);
    // The account is still its holder's.
    assert.equal((await cheat.get("/api/player/export")).player.bot, true);
    assert.equal((await winWith(cheat, 1000)).player.bot, true);

    await host.undo(marked);
    assert.deepEqual(await places(), asPerson);
  },
);

arcadeTest(
  "a mark neither lifts a ban nor makes a person of a bot that was made as one",
  async (site) => {
    const ann = await namedPlayer(site, "Ann");
    const bot = await botOf(await namedPlayer(site, "Bob"));
    await winWith(ann, 60);
    const host = await Host.enter(site);
    await host.order({ action: "ban", player: ann.id });
    await host.order({ action: "mark-bot", player: ann.id });
    assert.deepEqual(await boards(site), [[], []]);
    await host.order({ action: "unban", player: ann.id });
    assert.deepEqual(await boards(site), [[], ["Ann"]]);
    assert.equal((await host.send({ action: "unmark-bot", player: bot.id })).status, 409);
  },
);

arcadeTest("a ban or a deletion of an owner covers their bots", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const [good, bad] = [await botOf(ann, "Good"), await botOf(ann, "Bad")];
  for (const player of [ann, good, bad]) await winWith(player, 60);
  const host = await Host.enter(site);
  assert.match(await host.read(`/admin/players/${ann.id}`), /Bots .* Good .* Bad/);
  assert.match(await host.read(`/admin/players/${bad.id}`), /Owner .* Ann/);
  await host.order({ action: "ban", player: bad.id });
  assert.deepEqual(await boards(site), [["Ann"], ["Good"]]);

  const banned = await host.order({ action: "ban", player: ann.id });
  assert.deepEqual(await boards(site), [[], []]);
  assert.match(await host.read("/admin/log"), /Banned Ann/);
  assertRefused(await ann.call("POST", "/api/bots", { name: "New" }), 403, "forbidden");
  await host.undo(banned);
  assert.deepEqual(await boards(site), [["Ann"], ["Good"]]);

  await host.order({ action: "delete", player: ann.id });
  assert.deepEqual(await boards(site), [[], []]);
  await host.order({ action: "unban", player: ann.id });
  assert.deepEqual(await boards(site), [["Ann"], ["Good", "Bad"]]);

  await host.order({ action: "delete", player: ann.id });
  site.wait(GRACE_DAYS * DAY_MS);
  await deleteDuePlayers(site.arcade);
  assert.deepEqual(await site.arcade.db.selectFrom("players").select("id").execute(), []);
});

arcadeTest("an owner's download and the host's backup both hold the bots", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const [first, second] = [await botOf(ann), await botOf(ann, "Idle")];
  const { run } = await winWith(first, 60);
  const { bots } = await ann.get("/api/player/export");
  assert.equal(bots.length, 2);
  for (const [{ id }, runs] of [[first, [{ run }]], [second, []]] as const) {
    assert.partialDeepStrictEqual(bots, [{ player: { id, bot: true }, runs }]);
  }

  const folder = await Deno.makeTempDir();
  await backUp(site.arcade.settings.databaseUrl, `${folder}/backup.db`);
  {
    await using restored = await TestArcade.open({ DATABASE_URL: `${folder}/backup.db` });
    const owner = Object.assign(restored.client(), { token: ann.token });
    assert.deepEqual(await owner.get("/api/bots"), await ann.get("/api/bots"));
    assert.deepEqual(await boards(restored), [[], ["Robo"]]);
  }
  await Deno.remove(folder, { recursive: true });
});
