import assert from "node:assert/strict";
import type { Match } from "@/schemas/matches.ts";
import { arcadeTest } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { Events } from "../support/events.ts";
import { beat, invite, namedPlayer, RATED } from "../support/invitations.ts";
import { textOf } from "../support/page_text.ts";
import { settledAt } from "../support/ratings.ts";

const changesOf = ({ seats }: Match) => seats.map((seat) => seat?.ratingChange);

arcadeTest("a bot hears of an invitation, takes it, and is labelled in the match", async (site) => {
  const bob = await namedPlayer(site, "Bob");
  const bot = await botOf(await namedPlayer(site, "Ann"));
  const labelled = { id: bot.id, name: "Robo", bot: true };
  await using events = await Events.open(bot, "me=true");
  const { match, opponent } = await invite(bob, { opponent: bot.id });
  assert.deepEqual([opponent, (await events.next("invited")).opponent], [labelled, labelled]);

  const answers: Match[] = [
    await bot.ok("POST", `/api/matches/${match}/join`),
    await bob.ok("POST", `/api/matches/${match}/moves`, { from: 0, input: [7, 7] }),
    await events.next("turn"),
    await site.client().get(`/api/matches/${match}`),
  ];
  for (const { seats } of answers) {
    assert.deepEqual(seats.map((seat) => seat?.player), [{ id: bob.id, name: "Bob" }, labelled]);
  }
  await invite(bot, { listed: true });
  assert.match(textOf(await bob.get("/lobby")), /Robo Bot /);
  assert.match(await bob.get(`/match/${match}`), /Bob against Robo \(bot\)/);
});

arcadeTest("an owner gains no rating from their bots, nor one bot from another", async (site) => {
  const [ann, bob] = [await namedPlayer(site, "Ann"), await namedPlayer(site, "Bob")];
  const [one, two] = [await botOf(ann), await botOf(ann)];
  for (const { id } of [one, two]) await settledAt(site, 2000, id);
  const before = await site.arcade.db.selectFrom("ratings").selectAll().execute();
  for (const [winner, loser] of [[ann, one], [one, ann], [one, two]]) {
    assert.deepEqual(changesOf(await beat(winner, loser, RATED)), [0, 0]);
  }
  assert.deepEqual(await site.arcade.db.selectFrom("ratings").selectAll().execute(), before);
  // Nor do such matches count towards the opponents that settle a rating.
  assert.deepEqual(await site.arcade.db.selectFrom("ratingChanges").selectAll().execute(), []);

  await settledAt(site, 1900, bob.id);
  assert.deepEqual(changesOf(await beat(bob, one, RATED)).map((one) => Math.sign(one ?? 0)), [
    1,
    -1,
  ]);
});

arcadeTest("bots have a board of ratings of their own", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const bot = await botOf(ann);
  await settledAt(site, 1600, ann.id);
  await settledAt(site, 2200, bot.id);
  assert.partialDeepStrictEqual(await ann.get("/api/ratings"), {
    who: "people",
    total: 1,
    entries: [{ rank: 1, player: { id: ann.id } }],
  });
  assert.partialDeepStrictEqual(await ann.get("/api/ratings?who=bots"), {
    who: "bots",
    total: 1,
    entries: [{ rank: 1, player: { id: bot.id, bot: true } }],
  });
  const [, link] = (await ann.get(`/players/${bot.id}`)).match(/href="(\/ratings[^"#]*)/);
  const page = textOf(await ann.get(link.replaceAll("&amp;", "&")));
  assert.match(page, /1 bot .* Robo Bot 2200/);
  assert.doesNotMatch(page, /Find me/);
});
