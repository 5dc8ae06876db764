import assert from "node:assert/strict";
import { CONTEST_LIMITS } from "@/schemas/contests.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { arcadeTest } from "../support/arcade.ts";
import { inMinutes, MINUTE, TestContest } from "../support/contests.ts";
import { Events } from "../support/events.ts";

arcadeTest(
  "a screen on another instance follows joins, scores, bans and the clock",
  async (site) => {
    const contest = await TestContest.create(site, { startsAt: inMinutes(site, 5) });
    await using other = await site.rival();
    const wait = (ms: number) => [site, other].forEach((instance) => instance.wait(ms));
    await using screen = await Events.open(
      other.client(),
      `contest=${contest.id}&key=${contest.key}`,
    );
    const first = await screen.next("contest");
    assert.partialDeepStrictEqual(first, {
      role: "screen",
      status: "upcoming",
      code: contest.code,
    });
    assert.equal(first.screenKey, undefined);

    const ann = await contest.join("Ann");
    assert.deepEqual((await screen.next("contest")).unranked, [{ id: ann.id, name: "Ann" }]);
    wait(5 * MINUTE);
    assert.equal((await screen.next("contest")).status, "open");
    await contest.score(ann, 60);
    assert.ok(await screen.next("contest", ({ standings }) => standings[0]?.points === 100));
    await contest.start(ann);
    wait(115 * MINUTE);
    assert.equal(
      (await screen.next("contest", ({ status }) => status === "finished")).final,
      false,
    );
    wait(11 * MINUTE);
    assert.equal((await screen.next("contest")).final, true);
    await setBanned(site.arcade, ann.id, true);
    wait(3000);
    assert.deepEqual((await screen.next("contest")).standings, []);
  },
);

arcadeTest("a stream ends when its member is removed, or the contest deleted", async (site) => {
  const contest = await TestContest.create(site);
  const { organiser, path, id } = contest;
  await using organisers = await Events.open(organiser, `contest=${id}`);
  await organisers.next("contest");
  // The standings that this instance holds do not have her yet.
  const ann = await contest.join("Ann");
  await using anns = await Events.open(ann, `contest=${id}`);
  const { you, code } = await anns.next("contest");
  assert.deepEqual([you.player.name, code], ["Ann", undefined]);

  const rest = (events: Events) => events.next("ping");
  await organiser.ok("DELETE", `${path}/members/${ann.id}`);
  assert.equal(await rest(anns), null);
  await organiser.ok("DELETE", path);
  site.wait(3000);
  assert.equal(await rest(organisers), null);
});

arcadeTest("a member far down is sent the top, their own place and the one ahead", async (site) => {
  const contest = await TestContest.create(site);
  const { eventStandings } = CONTEST_LIMITS;
  const members = [];
  for (let place = 1; place <= eventStandings + 4; place++) {
    members.push(await contest.join());
    await contest.score(members[place - 1], 200 - place);
  }
  await using events = await Events.open(members[eventStandings + 2], `contest=${contest.id}`);
  const { standings } = await events.next("contest");
  assert.deepEqual(standings.slice(-3).map(({ rank }: { rank: number }) => rank), [40, 42, 43]);
  assert.equal(standings.length, eventStandings + 2);
});
