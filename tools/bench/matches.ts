import assert from "node:assert/strict";
import { cpuUsage } from "node:process";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import { type Figure, NUMBER, percentile } from "./figure.ts";
import { describeRatio, interleave } from "./load.ts";
import { arcadePair, boardgamePair, type Pair, playOut } from "./matches/players.ts";

const MATCHES = 200;
const MOVES = 60;
const STREAMS = 5000;
const IDLE_MS = 6000;
const ROUND_LIMIT_MS = 60_000;

/** Live matches over HTTP with every move on disk, beside boardgame.io with its moves in memory. */
export async function* matches(): AsyncIterable<Figure> {
  for (const measure of [throughput, delays, idleStreams]) {
    await using local = await TestArcade.open();
    await using site = await siteToMeasure(local);
    // This process only seeds the database.
    site.arcade.limits = null;
    await site.arcade.timekeeper.stop();
    await using server = await ChildServer.withLimits(site);
    yield* measure(site, server);
  }
}

async function* throughput(site: TestArcade, server: ChildServer): AsyncIterable<Figure> {
  const script = "@/tools/bench/matches/boardgame_server.ts";
  await using peer = await ChildServer.start(site, script, [], { NODE_ENV: "production" });
  const { ours, theirs } = await interleave({
    ours: () => round("here", server, () => arcadePair(site, [server.origin, server.origin])),
    theirs: () => round("boardgame.io", peer, () => boardgamePair(peer.origin)),
  });
  yield { name: `${MATCHES} matches`, value: ours, unit: "moves/s", goal: { atLeast: 6750 } };
  const name = `moves : boardgame.io's ${describeRatio(ours, theirs)}`;
  yield { name, value: ours / theirs, unit: "×", goal: { atLeast: 1 } };
  const memory = server.peakMemory(`${MATCHES} matches`, 219);
  yield memory;
  const value = memory.value / peer.peakMemory("").value;
  yield { name: "peak memory : boardgame.io's", value, unit: "×", goal: { atMost: 1 } };
}

/** Returns the rate, and prints what a move cost, which a busy machine changes much less. */
async function round(
  name: string,
  server: ChildServer,
  newPair: () => Promise<Pair>,
): Promise<number> {
  using stack = new DisposableStack();
  const pairs = await connectAll(stack, MATCHES, newPair);
  const moves = MATCHES * MOVES;
  const [serverMs, players, began] = [await server.processorMs(), cpuUsage(), performance.now()];
  await playAll(pairs);
  const perSecond = moves / (performance.now() - began) * 1000;
  const { user, system } = cpuUsage(players);
  const [rate, inServer, inPlayers] = [
    perSecond,
    (await server.processorMs() - serverMs) * 1000 / moves,
    (user + system) / moves,
  ].map(NUMBER.format);
  console.log(
    `  ${name}: ${rate} moves/s, each ${inServer} µs of processor and ${inPlayers} µs to send`,
  );
  return perSecond;
}

async function* delays(site: TestArcade, server: ChildServer): AsyncIterable<Figure> {
  const delaysTo = async ({ origin }: ChildServer, count: number): Promise<number[]> => {
    using stack = new DisposableStack();
    return await playAll(
      await connectAll(stack, count, () => arcadePair(site, [server.origin, origin])),
    );
  };
  const median = percentile(await delaysTo(server, 1), 50);
  yield { name: "a move arrives, median", value: median, unit: "ms", goal: { atMost: 5 } };

  await using second = await ChildServer.withLimits(site);
  const value = percentile(await delaysTo(second, 10), 99);
  yield {
    name: "a move arrives across two instances, p99",
    value,
    unit: "ms",
    goal: { atMost: 150 },
  };
}

async function* idleStreams(site: TestArcade, server: ChildServer): AsyncIterable<Figure> {
  const processorShare = async (name: string, atMost: number): Promise<Figure> => {
    await setTimeout(IDLE_MS / 2);
    const before = await server.processorMs();
    await setTimeout(IDLE_MS);
    const value = (await server.processorMs() - before) / IDLE_MS * 100;
    return { name: `processor, ${name}`, value, unit: "%", goal: { atMost } };
  };
  yield await processorShare("idle", 1);
  using stack = new DisposableStack();
  await connectAll(stack, STREAMS / 2, () => arcadePair(site, [server.origin, server.origin]));
  yield await processorShare(`${STREAMS} quiet streams`, 10);
  yield server.peakMemory(`${STREAMS} streams`, 300);
}

async function connectAll(
  stack: DisposableStack,
  count: number,
  newPair: () => Promise<Pair>,
): Promise<Pair[]> {
  const pairs = await pLimit(16).map(Array(count), newPair);
  for (const connection of pairs.flat()) stack.use(connection);
  return pairs;
}

/** Returns how long each move took to arrive. */
async function playAll(pairs: Pair[]): Promise<number[]> {
  const played = await Promise.race([
    Promise.all(pairs.map((pair) => playOut(pair, MOVES))),
    setTimeout(ROUND_LIMIT_MS, null, { ref: false }),
  ]);
  assert.ok(played, "A move never arrived.");
  return played.flat();
}
