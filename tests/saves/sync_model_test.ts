// Two devices with two tabs each use the real save code against a real arcade, in a random order
// and over a link that drops, loses and delays.

import assert from "node:assert/strict";
import { TestArcade } from "../support/arcade.ts";
import { type Fate } from "./device.ts";
import { World } from "./sync_model.ts";

const SEEDS = Number(Deno.env.get("MODEL_SEEDS") ?? 25);
const ACTIONS = 250;
const BAD_LINK: Fate[] = ["dropped", "gateway", "answerLost", "answerLate", "arrivesLate"];

function disturb(world: World, player: string): void {
  const device = world.pick(world.devices);
  world.pick<() => unknown>([
    () => device.fate = () => "dropped",
    () => device.fate = () => world.below(2) ? "answered" : world.pick(BAD_LINK),
    () => device.fate = () => "answered",
    () => device.fate = () => "answered",
    () => device.token = world.below(4) ? player : undefined,
    () => device.storageFull = world.below(5) === 0,
  ])();
}

function release(queue: (() => unknown)[], count = queue.length): void {
  for (const go of queue.splice(0, count)) go();
}

async function playOut(seed: number): Promise<World> {
  await using site = await TestArcade.open({ RATE_LIMIT: "off" });
  site.repeatSeeds();
  const world = new World(site, seed);
  const client = site.client();
  await client.start("gomoku", "local");
  for (const device of world.devices) device.token = client.token;

  for (let action = 0; action < ACTIONS; action++) {
    const { timers, delayed } = world.pick(world.devices);
    const turn = world.below(10);
    if (turn === 0) disturb(world, `${client.token}`);
    else if (turn === 1) release(timers);
    else if (turn === 2) release(delayed, 2);
    else world.pick(world.pick(world.tabs).actions())();
    await world.settle();
    await world.assertTruthful();
  }

  // Once all is well again, every finish that nothing stands against is on the server, once.
  for (const device of world.devices) [device.fate, device.storageFull] = [() => "answered", false];
  for (const device of world.devices) release(device.delayed);
  await world.settle();
  for (const token of world.tokens) {
    for (const tab of world.tabs) {
      tab.device.token = token;
      for (const sync of (await tab.visitSaves(false)).held.peek()) {
        const { deviceOnly, unsent } = sync.copy;
        assert.ok(
          deviceOnly || unsent.length === 0 || sync.conflict.peek(),
          "Play was left unsent",
        );
      }
    }
  }
  await world.settle();
  await world.assertTruthful();
  const runs = await world.serverRuns();
  for (const [id, score] of world.finishes) {
    const finished = runs.filter((run) => run.id === id);
    assert.deepEqual(finished.map((run) => [run.score, run.rankedDay !== null]), [[
      score,
      score > 0,
    ]]);
  }
  const bests = Map.groupBy(runs.filter((run) => run.rankedDay), (run) => run.playerId).values()
    .map((own) => Math.max(...own.map(({ score }) => score)));
  const { entries } = await client.get("/api/leaderboard?game=snake&mode=normal&limit=100");
  assert.deepEqual(
    entries.map(({ score }: { score: number }) => score),
    [...bests].sort((a, b) => b - a),
  );
  return world;
}

Deno.test({
  name: "No progress vanishes unasked, each finish ranks once, and the light is true",
  // Each request's time limit is still running when the test ends.
  sanitizeOps: false,
  async fn() {
    const seen = new Set<string>();
    let finishes = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const world = await playOut(seed).catch((cause) => {
        throw new Error(`Seed ${seed} failed.`, { cause });
      });
      for (const thing of world.seen) seen.add(thing);
      finishes += world.finishes.size;
    }
    const expected = "saved saving device unsaved elsewhere gone started slotsFull movedOn";
    assert.deepEqual(expected.split(" ").filter((thing) => !seen.has(thing)), []);
    assert.ok(finishes > SEEDS);
  },
});
