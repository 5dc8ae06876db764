import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { sortKeyOf } from "@/db/entries.ts";
import type { BoardPage } from "@/schemas/boards.ts";
import { renamePlayer } from "@/server/players/players.ts";
import { newId } from "@/server/secrets.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { PLAYERS } from "@/tests/support/players.ts";
import { startPeer } from "./boards_peer.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import type { Figure } from "./figure.ts";
import { describeRatio, interleave, load, ROUND_SECONDS, type Trial } from "./load.ts";
import { recordRun } from "./recorded_run.ts";
import { CLASSIC, seedRunners } from "./recording.ts";
import { SYNTHETIC_NAME, SyntheticBoard } from "./synthetic_board.ts";

const SIZE = Number(Deno.env.get("BENCH_PLAYERS") ?? 1_000_000);
const TOP_TEN = "/api/leaderboard";
const DIFFERENT_SCORES = { spread: 100_000, tied: 10 };
const CONNECTIONS = 32;
/** Far more of the board than SQLite's cache holds. */
const PAGES = 5000;
const CHECKED_PAGES = 100;
const FINISHES_PER_SECOND = 200;
const RENAMES = 100;

/** A page to ask for, and the place of a player who must be on it. */
interface Page {
  path: string;
  place: number;
}

/** Reads of the leaderboard over HTTP, beside Deno with Valkey. */
export async function* boards(): AsyncIterable<Figure> {
  for (const [shape, scores] of Object.entries(DIFFERENT_SCORES)) {
    await using stack = new AsyncDisposableStack();
    const local = stack.use(await TestArcade.open());
    const synthetic = new SyntheticBoard(local.arcade, SIZE, scores);
    await synthetic.seed();
    const site = stack.use(await siteToMeasure(local));
    const server = stack.use(await ChildServer.withLimits(site));
    const peer = await startPeer(site, synthetic, stack);

    const around = pagesAround(synthetic);
    const deepest = deepestPages(synthetic);
    for (const pages of [around, deepest]) await check(server, synthetic, pages);
    await assertSameAnswers(server, peer, [{ path: TOP_TEN, place: 0 }, ...around]);
    const pages = await interleave({
      ours: reads(server, around),
      theirs: reads(peer, around),
      deep: reads(server, deepest),
    });
    yield ratio(`${shape}, around : Valkey`, pages.ours, pages.theirs, 1);
    yield ratio(`${shape}, deepest : around`, pages.deep, pages.ours, 0.5);

    const top = await interleave({
      ours: amidFinishes(server, () => finishesOfRuns(site)),
      theirs: amidFinishes(peer, finishesOfScores),
    });
    yield ratio(`${shape}, top ten amid finishes : Valkey`, top.ours, top.theirs, 1);
    const value = await countStale(site, server);
    yield { name: `${shape}, stale after another's write`, value, unit: "", goal: { atMost: 0 } };
    yield server.peakMemory(shape);
  }
}

function ratio(title: string, rate: number, other: number, atLeast: number): Figure {
  const name = `${title} ${describeRatio(rate, other)}`;
  return { name, value: rate / other, unit: "×", goal: { atLeast } };
}

function reads({ origin }: ChildServer, pages: Pick<Page, "path">[] = [{ path: TOP_TEN }]): Trial {
  return async () => (await load(origin, pages.map(({ path }) => path), CONNECTIONS)).perSecond;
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

/** With no address in it, which differs from server to server. */
async function readPage(server: ChildServer, path: string): Promise<BoardPage> {
  return JSON.parse((await server.text(path)).replaceAll(server.origin, ""));
}

async function check(server: ChildServer, synthetic: SyntheticBoard, pages: Page[]): Promise<void> {
  for (const { path, place } of pages.slice(0, CHECKED_PAGES)) {
    const { total, entries } = await readPage(server, path);
    const entry = entries.find(({ player }) => player.id === synthetic.entryAt(place).playerId);
    assert.deepEqual([total, entries.length, entry?.rank], [SIZE, 10, synthetic.rankAt(place)]);
  }
}

async function assertSameAnswers(
  ours: ChildServer,
  peer: ChildServer,
  pages: Page[],
): Promise<void> {
  for (const { path } of pages.slice(0, CHECKED_PAGES)) {
    assert.partialDeepStrictEqual(await readPage(ours, path), await readPage(peer, path));
  }
}

interface Finish {
  token: string;
  body: object;
}

const FINISHES = FINISHES_PER_SECOND * ROUND_SECONDS;

/** New players' runs on the default board, each with its last three seconds to verify. */
async function finishesOfRuns({ arcade }: TestArcade): Promise<Finish[]> {
  const bot = PLAYERS[CLASSIC]();
  const { autosaves } = recordRun(CLASSIC, () => bot);
  const [{ from, inputs }] = autosaves.splice(-1);
  const runners = await seedRunners(arcade.db, FINISHES, autosaves);
  return runners.map(({ token, run }) => ({ token, body: { run, from, inputs } }));
}

/** The peer believes any score. */
function finishesOfScores(): Finish[] {
  return Array.from({ length: FINISHES }, (_, score) => ({
    token: "",
    body: { sortKey: sortKeyOf(score, 0, newId()), playerId: newId(), name: SYNTHETIC_NAME },
  }));
}

/** Reads the top ten while finishes are sent on time, however slowly they are answered. */
function amidFinishes(server: ChildServer, prepare: () => Finish[] | Promise<Finish[]>): Trial {
  return async () => {
    const finishes = await prepare();
    const [rate] = await Promise.all([
      reads(server)(),
      ...finishes.map(async ({ token, body }, index) => {
        await setTimeout(index * 1000 / FINISHES_PER_SECOND);
        const headers = {
          authorization: `Bearer ${token}`,
          "x-forwarded-for": `198.19.0.${index % 250}`,
        };
        await server.text(TOP_TEN, { method: "POST", headers, body: JSON.stringify(body) });
      }),
    ]);
    return rate;
  };
}

/** Renames the leader from this process while others read, and looks for each new name at once. */
async function countStale(
  { arcade }: TestArcade,
  server: ChildServer,
): Promise<number> {
  const readers = reads(server)();
  const leader = (await readPage(server, TOP_TEN)).entries[0].player.id;
  let stale = 0;
  for (let write = 0; write < RENAMES; write++) {
    const { name } = await renamePlayer(arcade, leader, `Leader ${write}`);
    if ((await readPage(server, TOP_TEN)).entries[0].player.name !== name) stale += 1;
  }
  await readers;
  return stale;
}
