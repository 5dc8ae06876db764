import { listPlayerEntries } from "@/db/entries.ts";
import { operator } from "@/server/admin/log.ts";
import { createLink } from "@/server/admin/sessions.ts";
import { GAME_INFOS } from "@/server/games.ts";
import { newToken } from "@/server/secrets.ts";
import { TestContest } from "@/tests/support/contests.ts";
import { CookieJar } from "@/tests/support/cookie_jar.ts";
import { TestMatch } from "@/tests/support/matches.ts";
import { CROWD_GAME, type Probe, type SeededSite } from "./seeded_site.ts";

/** What fills a path's gaps, and the cookie or token that may see it. */
interface Setting {
  known: Record<string, string>;
  caller?: Record<string, string>;
}

const PLAYERS_PAGES = [
  "/",
  "/saves",
  "/account",
  "/sign-in",
  "/api",
  "/offline",
  "/lobby",
  "/ratings",
  "/match/new",
  "/contests",
  "/join",
  `/leaderboard?game=${CROWD_GAME}`,
  `/embed/leaderboard?game=${CROWD_GAME}`,
  "/players/{player}",
  "/report?player={neighbour}",
  "/run/{run}",
  "/run/{run}/clip",
  ...GAME_INFOS.flatMap(({ id: game, pages = [] }) =>
    [`/play/${game}`].concat(pages.map(({ id }) => `/play/${game}/${id}`))
  ),
];

/** Every page but a replay's, which needs a long log. */
export const PAGE_PROBES: Probe[] = [
  ...probes(PLAYERS_PAGES, keenPlayer),
  ...probes(["/match/{id}", "/match/{id}/replay"], finishedMatch),
  ...probes([
    "/contests/{id}",
    "/contests/{id}/screen",
    "/contests/{id}/members/{player}",
    "/join/{code}/qr",
  ], organiser),
  ...probes(["/join/{code}"], async (seeded) => ({ known: (await organiser(seeded)).known })),
  ...probes(["/admin", "/admin/log", "/admin/players/{player}"], host),
  ...probes(["/admin?q=ibex", "/admin/copies"], host).map((probe) => ({ ...probe, grows: true })),
];

/** Sets each site up once for all of `paths`. */
function probes(paths: string[], setUp: (seeded: SeededSite) => Promise<Setting>): Probe[] {
  const settings = new WeakMap<SeededSite, Setting>();
  return paths.map((path) => ({
    name: `GET ${path}`,
    async sample(seeded): Promise<number> {
      const setting = settings.get(seeded) ?? await setUp(seeded);
      settings.set(seeded, setting);
      const filled = path.replace(/{(\w+)}/g, (_, name) => setting.known[name]);
      return seeded.time("GET", filled, undefined, setting.caller);
    },
  }));
}

async function keenPlayer({ db, keen, neighbour }: SeededSite): Promise<Setting> {
  const [{ runId }] = await listPlayerEntries(db, keen.id);
  return { known: { player: keen.id, neighbour, run: runId } };
}

async function finishedMatch({ site }: SeededSite): Promise<Setting> {
  const match = await TestMatch.start(site);
  await match.play(8);
  await match.act(0, "resign");
  return { known: { id: match.id } };
}

async function organiser({ site }: SeededSite): Promise<Setting> {
  const contest = await TestContest.create(site);
  const { id: player } = await (await contest.join()).get("/api/player");
  const caller = { authorization: `Bearer ${contest.organiser.token}` };
  return { known: { id: contest.id, code: contest.code, player }, caller };
}

async function host({ site, keen }: SeededSite): Promise<Setting> {
  const jar = new CookieJar();
  await jar.submit(site, await createLink(site.arcade, operator(), "Host"), { nonce: newToken() });
  const cookie = [...jar.cookies].map((pair) => pair.join("=")).join("; ");
  return { known: { player: keen.id }, caller: { cookie } };
}
