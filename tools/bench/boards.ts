import assert from "node:assert/strict";
import type { BoardPage } from "@/schemas/boards.ts";
import { issueToken } from "@/server/players/players.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import type { Figure } from "./figure.ts";
import { describeRatio, interleave, load, type Trial } from "./load.ts";
import { SyntheticBoard } from "./synthetic_board.ts";

const TOP_TEN = "/api/leaderboard";
const DIFFERENT_SCORES = { spread: 100_000, tied: 10 };
const CONNECTIONS = 32;
/** More would only queue, and still be counting during the next trial. */
const COUNTING_CONNECTIONS = 2;
/** Far more different pages than the server remembers, so each is read afresh. */
const PAGES = 5000;
const CHECKED_PAGES = 200;
const WRITES = 100;

interface MeasuredSite extends AsyncDisposable {
  /** On SQLite, where the crowd is seeded and the plain COUNT(*) runs. */
  local: TestArcade;
  site: TestArcade;
  synthetic: SyntheticBoard;
  server: ChildServer;
}

/** A page to ask for, and the place of a player who must be on it. */
interface Page {
  path: string;
  place: number;
}

/** Reads of the leaderboard over HTTP, beside a bare server and a plain COUNT(*). */
export async function* boards(): AsyncIterable<Figure> {
  for (const [shape, scores] of Object.entries(DIFFERENT_SCORES)) {
    await using small = await openSite(10_000, scores);
    await using large = await openSite(1_000_000, scores);
    await using baseline = await ChildServer.start(
      large.local,
      "@/tools/bench/baseline_server.ts",
      [],
    );
    yield* topTen(`${shape}, 10k`, small, baseline);
    yield* topTen(`${shape}, 1M`, large, baseline);
    yield* farPages(`${shape}, around`, pagesAround, small, large, baseline);
    yield* farPages(`${shape}, deepest`, deepestPages, small, large, baseline);
    const name = `${shape}, stale answers after ${WRITES} writes`;
    yield { name, value: await countStale(large), unit: "", goal: { atMost: 0 } };
    yield await small.server.peakMemory(`${shape}, 10k`);
    yield await large.server.peakMemory(`${shape}, 1M`);
  }
}

async function openSite(players: number, scores: number): Promise<MeasuredSite> {
  await using stack = new AsyncDisposableStack();
  const local = stack.use(await TestArcade.open());
  const synthetic = new SyntheticBoard(local.arcade, players, scores);
  await synthetic.seed();
  const site = stack.use(await siteToMeasure(local));
  const server = stack.use(await ChildServer.start(site));
  const opened = stack.move();
  return { local, site, synthetic, server, [Symbol.asyncDispose]: () => opened.disposeAsync() };
}

function reads({ origin }: ChildServer, paths: string[], connections = CONNECTIONS): Trial {
  return async () => (await load(origin, paths, connections)).perSecond;
}

async function* topTen(
  title: string,
  measured: MeasuredSite,
  baseline: ChildServer,
): AsyncIterable<Figure> {
  await check(measured, [{ path: TOP_TEN, place: 9 }]);
  await baseline.text("/bare", { method: "PUT", body: await measured.server.text(TOP_TEN) });
  const { ours, bare } = await interleave({
    ours: reads(measured.server, [TOP_TEN]),
    bare: reads(baseline, ["/bare"]),
  });
  const name = `${title}, top ten : bare ${describeRatio(ours, bare)}`;
  yield { name, value: ours / bare, unit: "×", goal: { atLeast: 0.6 } };
}

async function* farPages(
  title: string,
  pagesOf: (synthetic: SyntheticBoard) => Page[],
  small: MeasuredSite,
  large: MeasuredSite,
  baseline: ChildServer,
): AsyncIterable<Figure> {
  const checkedReads = async (measured: MeasuredSite): Promise<Trial> => {
    const pages = pagesOf(measured.synthetic);
    await check(measured, pages.slice(0, CHECKED_PAGES));
    return reads(measured.server, pages.map(({ path }) => path));
  };
  const counts = pagesOf(large.synthetic).map(({ place }) => large.synthetic.entryAt(place))
    .map(({ board, playerId }) => `/count?board=${board}&player=${playerId}`);
  const { few, many, plain } = await interleave({
    few: await checkedReads(small),
    many: await checkedReads(large),
    plain: reads(baseline, counts, COUNTING_CONNECTIONS),
  });
  const gain = `${title}, 1M : COUNT(*) ${describeRatio(many, plain)}`;
  yield { name: gain, value: many / plain, unit: "×", goal: { atLeast: 50 } };
  const slowdown = `${title}, 10k : 1M ${describeRatio(few, many)}`;
  yield { name: slowdown, value: few / many, unit: "×", goal: { atMost: 2 } };
}

/** Steps of the golden ratio cover the whole board evenly, however few are taken. */
function pagesAround(synthetic: SyntheticBoard): Page[] {
  return Array.from({ length: PAGES }, (_, index) => {
    const place = Math.floor(index * (1 + Math.sqrt(5)) / 2 % 1 * synthetic.size);
    return { path: `${TOP_TEN}?around=${synthetic.entryAt(place).playerId}`, place };
  });
}

function deepestPages(synthetic: SyntheticBoard): Page[] {
  return Array.from({ length: PAGES }, (_, index) => {
    const place = synthetic.size - 1 - index;
    return { path: `${TOP_TEN}?cursor=${synthetic.entryAt(place - 10).sortKey}`, place };
  });
}

async function check({ server, synthetic }: MeasuredSite, pages: Page[]): Promise<void> {
  for (const { path, place } of pages) {
    const { total, entries }: BoardPage = JSON.parse(await server.text(path));
    const entry = entries.find(({ player }) => player.id === synthetic.entryAt(place).playerId);
    assert.deepEqual([total, entries.length, entry?.rank], [
      synthetic.size,
      10,
      synthetic.rankAt(place),
    ]);
  }
}

/** Renames the leader again and again while others read, and looks for each new name at once. */
async function countStale({ site, server, synthetic }: MeasuredSite): Promise<number> {
  const token = await issueToken(site.arcade.db, synthetic.entryAt(0).playerId);
  const readers = reads(server, [TOP_TEN])();
  let stale = 0;
  for (let write = 0; write < WRITES; write++) {
    const name = `Leader ${write}`;
    await server.send("PATCH", "/api/player", token, { name });
    const { entries }: BoardPage = JSON.parse(await server.text(TOP_TEN));
    if (entries[0].player.name !== name) stale += 1;
  }
  await readers;
  return stale;
}
