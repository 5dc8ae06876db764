import assert from "node:assert/strict";
import { countMatches } from "@/db/matches.ts";
import { readStoredBytes } from "@/db/stored_bytes.ts";
import { setBanned, verifyAllMatches } from "@/server/moderation/moderation.ts";
import { pruneRuns } from "@/server/players/deletion.ts";
import { assertWhole } from "../db/support.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { FRIENDLY, invite, RATED, TestMatch } from "../support/matches.ts";

arcadeTest("one who deletes themselves leaves the other the match and its rating", async (site) => {
  const match = await TestMatch.start(site, RATED);
  const [leaver, stayer] = match.players;
  const { inputs } = await match.play(5);
  await invite(leaver, { listed: true });
  const invited = await invite(stayer, { opponent: (await leaver.get("/api/player")).id });
  await leaver.ok("DELETE", "/api/player");

  const { matches: [invitation, kept], ratings } = await stayer.get("/api/player/export");
  assert.deepEqual([invitation.match, invitation.status], [invited.match, "aborted"]);
  assert.deepEqual([kept.inputs, kept.result], [inputs, { winner: 1, reason: "left" }]);
  assert.deepEqual([kept.seats[0].player, ratings[0].rating], [
    null,
    1500 + kept.seats[1].ratingChange,
  ]);
  assertRefused(await match.act(1, "rematch"), 409, "conflict");
  assertRefused(await site.client().call("POST", `${match.path}/join`), 409, "match_full");
  await assertWhole(site);

  await stayer.ok("DELETE", "/api/player");
  assert.equal(await countMatches(site.arcade.db), 0);
});

arcadeTest("both players can delete themselves at once, on two instances", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site, RATED, twin);
  await match.play(5);
  await Promise.all(match.players.map((player) => player.ok("DELETE", "/api/player")));
  assert.equal(await countMatches(site.arcade.db), 0);
});

arcadeTest("a banned player has no name, and plays only unrated by link", async (site) => {
  const match = await TestMatch.start(site, { listed: true });
  const [banned, other] = match.players;
  const { id } = await banned.get("/api/player");
  await invite(banned, { listed: true });
  await setBanned(site.arcade, id, true);

  assert.equal((await match.play(2)).seats[0]?.player, null);
  for (const query of ["status=waiting", `player=${id}`]) {
    assert.deepEqual((await site.client().get(`/api/matches?${query}`)).matches, []);
  }
  const opponent = (await other.get("/api/player")).id;
  for (const terms of [RATED, { listed: true }, { opponent }]) {
    const answer = await banned.call("POST", "/api/matches", { ...FRIENDLY, ...terms });
    assertRefused(answer, 403, "forbidden");
  }
  assert.equal((await invite(banned)).status, "waiting");
});

arcadeTest("an ended match counts as stored, outlasts a prune, and is verified", async (site) => {
  const { arcade } = site;
  const match = await TestMatch.start(site);
  await match.play(4);
  const { id } = (await match.act(0, "resign")).body.seats[1].player;
  const bytes = await readStoredBytes(arcade.db, id);
  await pruneRuns(arcade, [id], { before: arcade.now() + 1, saves: true });
  assert.ok(bytes > 0);
  assert.deepEqual([await readStoredBytes(arcade.db, id), (await match.read()).inputCount], [
    bytes,
    4,
  ]);

  await arcade.db.updateTable("matches").set({ inputs: "[[0,0],[1,1],[2,2],[3,3]]" }).execute();
  const [{ fault }] = await Array.fromAsync(verifyAllMatches(arcade));
  assert.match(fault ?? "", /stored state/);
});
