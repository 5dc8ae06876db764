import type { Operation } from "@/schemas/operations.ts";
import { createPlayer } from "@/server/players/players.ts";
import { Events } from "@/tests/support/events.ts";
import { FRIENDLY, invite, nthPoint, TestMatch } from "@/tests/support/matches.ts";
import { only, type Probe, type SeededSite } from "./seeded_site.ts";

/** As a new player, since one may have only so many matches open. */
async function timeAsNewcomer(seeded: SeededSite, path: string, body?: object): Promise<number> {
  return seeded.time("POST", path, body, (await createPlayer(seeded.site.arcade)).token);
}

async function timeInMatch(seeded: SeededSite, part: string, body: object): Promise<number> {
  const { path, players } = await TestMatch.start(seeded.site);
  return seeded.time("POST", `${path}/${part}`, body, players[0].token);
}

export const MATCH_PROBES: Record<Operation["id"], Probe[]> = {
  createMatch: only((seeded) => timeAsNewcomer(seeded, "/api/matches", FRIENDLY)),
  pairMatch: only((seeded) => timeAsNewcomer(seeded, "/api/matches/pair", FRIENDLY)),
  joinMatch: only(async (seeded) =>
    timeAsNewcomer(seeded, `/api/matches/${(await invite(seeded.site.client())).match}/join`)
  ),
  moveInMatch: only((seeded) => timeInMatch(seeded, "moves", { from: 0, input: nthPoint(0) })),
  actInMatch: only((seeded) => timeInMatch(seeded, "actions", { action: "resign" })),
  readMatch: only(async (seeded) => seeded.time("GET", (await TestMatch.start(seeded.site)).path)),
  streamEvents: only(async (seeded) => {
    const { id } = await TestMatch.start(seeded.site);
    const began = performance.now();
    await using events = new Events(await fetch(`${seeded.server.origin}/api/events?match=${id}`));
    await events.next("match");
    return performance.now() - began;
  }),
};
