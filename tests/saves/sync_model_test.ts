// Two devices with two tabs each use the real save code against a real arcade, in a random order
// and over a link that drops, loses and delays.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { ApiError } from "@/client/api.ts";
import { SaveLibrary } from "@/client/saves/library.ts";
import { RunStart, type StartPlan } from "@/client/saves/run_start.ts";
import type { SaveSync } from "@/client/saves/save_sync.ts";
import type { Mode } from "@/core/mode.ts";
import { advance, outcomeOf, type Progress } from "@/core/run.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { findMode } from "@/server/games.ts";
import { TestArcade } from "../support/arcade.ts";
import { Device, type Fate } from "./device.ts";

const SEEDS = Number(Deno.env.get("MODEL_SEEDS") ?? 25);
const ACTIONS = 250;
const PLAN = { game: "snake", mode: "normal", options: {} };
const RULES = findMode(PLAN.game, PLAN.mode).rules as Mode<SnakeState>;
const BAD_LINK: Fate[] = ["dropped", "gateway", "answerLost", "answerLate", "arrivesLate"];

/** A point in a run, whoever holds it and under whatever id. */
type Version = string;

function versionOf({ seed, steps, state }: { seed: string; steps: number; state: unknown }) {
  return `${seed} ${steps} ${typeof state === "string" ? state : JSON.stringify(state)}`;
}

class World {
  readonly #parents = new Map<Version, Set<Version>>();
  /** Versions that a light has called saved, or that a working browser was closed on. */
  readonly promised = new Set<Version>();
  /** Versions that a player saw and chose to give up, or played to an unranked end. */
  readonly givenUp = new Set<Version>();
  readonly finishes = new Map<string, number>();
  readonly tokens = new Set<string>();
  readonly seen = new Set<string>();
  readonly devices: Device[];
  readonly tabs: Tab[];
  readonly #random;

  constructor(readonly site: TestArcade, seed: number) {
    this.#random = xoroshiro128plus(seed);
    this.devices = [new Device(site), new Device(site)];
    this.tabs = [...this.devices, ...this.devices].map((device) => new Tab(this, device));
  }

  below(limit: number) {
    return uniformInt(this.#random, 0, limit - 1);
  }

  pick<Item>(items: Item[]) {
    return items[this.below(items.length)];
  }

  link(parent: Version, child: Version) {
    this.#parents.set(child, (this.#parents.get(child) ?? new Set()).add(parent));
  }

  /** `versions` and all that led to them. */
  withHistory(versions: Iterable<Version>) {
    const all = new Set(versions);
    for (const version of all) {
      for (const parent of this.#parents.get(version) ?? []) all.add(parent);
    }
    return all;
  }

  async settle() {
    do {
      await Promise.all(this.devices.flatMap(({ underWay }) => [...underWay]));
      await setImmediate();
    } while (this.devices.some(({ underWay }) => underWay.size > 0));
    for (const { token } of this.devices) if (token) this.tokens.add(token);
  }

  serverRuns() {
    return this.site.arcade.db.selectFrom("runs").selectAll().execute();
  }

  /** Notes what the server holds of `save`, which a player has just been shown. */
  async shown({ run, inputCount }: SaveSummary) {
    const row = (await this.serverRuns()).find(({ id }) => id === run);
    return row?.inputCount === inputCount ? [versionOf(row)] : [];
  }

  async assertTruthful() {
    const onServer = [...(await this.serverRuns()).map(versionOf), ...this.givenUp];
    const storedOn = ({ copies, notes }: Device) =>
      [...copies.values(), ...[...notes.values()].map((text) => JSON.parse(text))]
        .filter((copy) => copy.seed).map(versionOf);

    for (const { sync, device } of this.tabs) {
      if (!sync || sync.closed) continue;
      const [status, version] = [sync.status.peek(), versionOf(sync.copy)];
      this.seen.add(status);
      if (status === "saving") {
        assert.ok(device.delayed.length > 0, "Saving… with nothing under way");
      }
      if (sync.copy.steps === 0 || status === "saving" || status === "unsaved") continue;
      const holders = status === "saved" ? onServer : [...onServer, ...storedOn(device)];
      assert.ok(this.withHistory(holders).has(version), `The light says ${status}, untruly`);
      this.promised.add(version);
    }
    const kept = this.withHistory([...onServer, ...this.devices.flatMap(storedOn)]);
    assert.deepEqual([...this.promised].filter((version) => !kept.has(version)), []);
  }
}

/** Does with the saves what a game's page does. */
class Tab {
  sync?: SaveSync;
  #library!: SaveLibrary;
  #page = { closed: false };
  #progress!: Progress<SnakeState>;
  #start?: RunStart;
  #loading = false;
  /** Answers the question of which save to replace, which may have been up for a while. */
  #answer?: () => unknown;

  constructor(readonly world: World, readonly device: Device) {
    this.#load();
  }

  actions(): (() => unknown)[] {
    const { sync, world } = this;
    const start = this.#start;
    const leave = [() => this.reload(), () => this.visitSaves()];
    if (this.#loading) return [...leave, ...Array(4).fill(() => {})];
    if (this.#answer) return [this.#answer, () => {}, () => {}];
    if (start) {
      const cancel = () => (start.abandon(), this.#start = undefined);
      return [...leave, cancel, () => this.#playUnranked(start), ...Array(4).fill(() => {})];
    }
    const conflict = sync?.conflict.peek();
    if (sync && conflict && !sync.closed) {
      world.seen.add(conflict.kind);
      assert.notEqual(conflict.kind, "refused");
      return [leave[0], () => this.#play(this.#library.keepUnranked(sync)), () => this.#drop(sync)];
    }
    if (!sync || sync.copy.ended) return [...leave, ...Array(4).fill(() => this.begin())];
    return [
      ...Array(5).fill(() => this.#steer(sync, 1 + world.below(90), false)),
      () => this.#steer(sync, 99, true),
      () => sync.check(),
      () => this.begin(),
      () => (world.givenUp.add(versionOf(sync.copy)), this.begin(sync)),
      leave[0],
      ...leave,
    ];
  }

  async begin(replaces?: StartPlan["replaces"]): Promise<void> {
    const { world } = this;
    const start = this.#start = new RunStart(this.#library, { ...PLAN, replaces });
    const outcome = await start.run();
    if (this.#start !== start) return;
    this.#start = undefined;
    world.seen.add(outcome.kind);
    assert.notEqual(outcome.kind, "refused");
    if (outcome.kind === "started") this.#play(outcome.sync);
    if (outcome.kind !== "slotsFull" || outcome.saves.length === 0) return;
    const save = world.pick(outcome.saves);
    const ended = this.device.copies.get(save.run);
    const own = this.#library.held.peek().find(({ copy }) => copy.run === save.run);
    assert.ok(!ended?.ended || !own || own.conflict.peek(), "A finished run was offered");
    const shown = await world.shown(save);
    this.#answer = () => {
      this.#answer = undefined;
      for (const version of shown) world.givenUp.add(version);
      return this.begin(save);
    };
  }

  async reload(run = this.sync?.copy.run): Promise<void> {
    this.#load();
    this.#loading = true;
    const wanted = { game: PLAN.game, run: this.world.below(2) ? run : undefined };
    const found = await this.#library.find(wanted, this.device.token !== undefined);
    this.#loading = false;
    if (found && !(found instanceof ApiError)) this.#play(found);
  }

  /** Opens the list of saves, and may delete one of them. */
  async visitSaves(deleting = this.world.below(3) === 0): Promise<SaveLibrary> {
    const { world } = this;
    const library = this.#load();
    await library.readCopies();
    const { saves = [] } = await library.reconcile(true) ?? {};
    const held = library.held.peek().filter((sync) => sync.status.peek() === "device");
    if (deleting && held.length > 0 && world.below(2)) {
      const sync = world.pick(held);
      world.givenUp.add(versionOf(sync.copy));
      await sync.discard();
    } else if (deleting && saves.length > 0) {
      const save = world.pick(saves);
      for (const version of await world.shown(save)) world.givenUp.add(version);
      const query = { run: save.run, at: save.inputCount };
      await library.services.api("DELETE /api/save", { query });
    }
    return library;
  }

  #load(): SaveLibrary {
    const { sync, world } = this;
    sync?.flushOnParting();
    if (sync?.copy.steps && !sync.closed) world.promised.add(versionOf(sync.copy));
    this.#start?.abandon();
    this.#page.closed = true;
    const page = this.#page = { closed: false };
    [this.sync, this.#start, this.#loading] = [undefined, undefined, false];
    this.#library = new SaveLibrary(this.device.services(() => page.closed));
    this.#library.results.subscribe((results) => {
      for (const { run, score } of results) {
        assert.equal(world.finishes.get(run) ?? score, score, "One run had two results");
        world.finishes.set(run, score);
      }
    });
    return this.#library;
  }

  #play(sync: SaveSync): void {
    this.sync = sync;
    this.#progress = structuredClone(sync.copy) as Progress<SnakeState>;
    sync.flush();
  }

  #playUnranked(start: RunStart): void {
    this.#start = undefined;
    this.#play(start.startUnranked(RULES));
  }

  async #drop(sync: SaveSync): Promise<void> {
    this.world.givenUp.add(versionOf(sync.copy));
    await sync.discard();
    await this.reload();
  }

  /** Plays and pauses, or else drives into a wall. */
  #steer(sync: SaveSync, steps: number, crash: boolean): void {
    const { world } = this;
    const [progress, bot] = [this.#progress, foodChaser()];
    const now = () => versionOf({ ...progress, seed: sync.copy.seed });
    for (let step = 0; step < steps && !outcomeOf(RULES, progress); step++) {
      const { state } = progress;
      const move = crash ? [state.direction] : world.below(20) ? bot(state) : [world.below(4)];
      const before = now();
      advance(RULES, progress, move);
      world.link(before, now());
      world.site.wait(50);
      sync.record(RULES, progress, move);
    }
    if (sync.copy.deviceOnly && sync.copy.ended) world.givenUp.add(now());
    sync.seal(RULES, progress);
    sync.flush();
  }
}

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
