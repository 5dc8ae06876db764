import type { Operation } from "@/schemas/operations.ts";
import { CLASSIC, inMinutes, TestContest } from "@/tests/support/contests.ts";
import { only, type Probe } from "./seeded_site.ts";

/** Times a request by the organiser of a new contest, in which one member has scored. */
function probe(method: string, path: string, body?: object, before: object = {}): Probe[] {
  return only(async (seeded) => {
    // Scoring moves the site's clock on, and the timed server must not find the contest in its future.
    seeded.site.setTime(new Date(Date.now() - 1000).toJSON());
    const contest = await TestContest.create(seeded.site, { tries: 3 });
    const member = await contest.join();
    const { run, player } = await contest.score(member, 60);
    await contest.change(before);
    const { id, code } = contest;
    const known: Record<string, string> = {
      id,
      code,
      run,
      player: player.id,
      end: inMinutes(seeded.site, 10),
    };
    const fill = (text: string): string => text.replace(/{(\w+)}/g, (_, name) => known[name]);
    const sent = body && JSON.parse(fill(JSON.stringify(body)));
    const { token } = contest.organiser;
    const ms = await seeded.time(method, fill(`/api/contests${path}`), sent, token);
    // The score was not played, so `admin verify` must not meet it.
    await member.call("DELETE", "/api/player");
    return ms;
  });
}

export const CONTEST_PROBES: Record<Operation["id"], Probe[]> = {
  createContest: probe("POST", "", { title: "Cup", rounds: [CLASSIC], endsAt: "{end}" }),
  previewContest: probe("GET", "/join?code={code}"),
  joinContest: probe("POST", "/join", { code: "{code}" }),
  listContests: probe("GET", ""),
  readContest: probe("GET", "/{id}"),
  changeCode: probe("POST", "/{id}/code"),
  renameMember: probe("PATCH", "/{id}/members/{player}", { name: "Ann" }),
  giveTryBack: probe("POST", "/{id}/members/{player}/tries", { round: 0 }),
  removeContestRun: probe("DELETE", "/{id}/runs/{run}"),
  removeMember: probe("DELETE", "/{id}/members/{player}"),
  changeContest: probe("PATCH", "/{id}", { locked: true }),
  repeatContest: probe("POST", "/{id}/repeat", {}, { endsAt: "now" }),
  deleteContest: probe("DELETE", "/{id}"),
};
