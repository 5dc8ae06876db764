import assert from "node:assert/strict";
import { MAX_BOTS } from "@/schemas/bots.ts";
import { arcadeTest } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { assertRefused } from "../support/client.ts";
import { namedPlayer } from "../support/invitations.ts";
import { winWith } from "../support/scores.ts";

arcadeTest(
  "an owner renames a bot, replaces and revokes its token, and deletes it",
  async (site) => {
    const [ann, bob] = [await namedPlayer(site, "Ann"), await namedPlayer(site, "Bob")];
    const bot = await botOf(ann);
    const path = `/api/bots/${bot.id}`;
    await winWith(bot, 900);
    const total = async () => (await bob.get("/api/leaderboard?who=bots")).total;

    for (
      const [method, tail] of [["PATCH", ""], ["DELETE", ""], ["POST", "/token"], [
        "DELETE",
        "/token",
      ]]
    ) {
      assertRefused(await bob.call(method, path + tail, { name: "Mine" }), 404, "not_found");
      assertRefused(
        await ann.call(method, `/api/bots/${ann.id}${tail}`, { name: "Me" }),
        404,
        "not_found",
      );
    }
    assert.deepEqual(await bob.get("/api/bots"), { bots: [] });

    const renamed = { id: bot.id, name: "Rob", bot: true };
    assert.deepEqual(await ann.ok("PATCH", path, { name: " Rob " }), renamed);
    const { token } = await ann.ok("POST", `${path}/token`);
    assertRefused(await bot.call("GET", "/api/player"), 401, "unauthorized");
    bot.token = token;
    assert.deepEqual(await bot.get("/api/player"), renamed);

    await ann.ok("DELETE", `${path}/token`);
    assertRefused(await bot.call("GET", "/api/player"), 401, "unauthorized");
    assert.partialDeepStrictEqual(await ann.get("/api/bots"), {
      bots: [{ ...renamed, tokenId: null }],
    });
    assert.equal(await total(), 1);

    await ann.ok("DELETE", path);
    assert.deepEqual([await total(), await ann.get("/api/bots")], [0, { bots: [] }]);
  },
);

arcadeTest("an owner has a limited number of bots, however many ask at once", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const answers = await Promise.all(
    Array.from({ length: MAX_BOTS + 2 }, () => ann.call("POST", "/api/bots", { name: "Robo" })),
  );
  const refused = answers.filter(({ status }) => status !== 201);
  assert.equal(refused.length, 2);
  assertRefused(refused[0], 409, "too_many_bots", /Delete one/);
  assertRefused(await ann.call("POST", "/api/bots", { name: " " }), 400, "invalid_request", /name/);
  assertRefused(await site.client().call("POST", "/api/bots", { name: "A" }), 401, "unauthorized");
});

arcadeTest("deleting an owner deletes their bots, and nobody else's", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const other = await botOf(await namedPlayer(site, "Bob"));
  const own = [await botOf(ann), await botOf(ann)];
  for (const bot of [...own, other]) await winWith(bot, 900);
  await ann.ok("DELETE", "/api/player");
  const { total, entries } = await other.get("/api/leaderboard?who=bots");
  assert.deepEqual([total, entries[0].player.id], [1, other.id]);
  for (const { id } of own) {
    assertRefused(await other.call("GET", `/api/players/${id}`), 404, "not_found");
  }
});
