// Tabs that use the real save code, and the account of their play that they are held to.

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
import { remembered } from "@/db/remembered.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { findMode } from "@/server/games.ts";
import { withCurrentState } from "@/server/runs/stored_state.ts";
import { TestArcade } from "../support/arcade.ts";
import { Device } from "./device.ts";

const PLAN = { game: "snake", mode: "normal", options: {} };
const RULES = findMode(PLAN.game, PLAN.mode).rules as Mode<SnakeState>;

/** A point in a run, whoever holds it and under whatever id. */
type Version = string;

function versionOf({ seed, steps, state }: { seed: string; steps: number; state: unknown }) {
  return `${seed} ${steps} ${typeof state === "string" ? state : JSON.stringify(state)}`;
}

export class World {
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
  readonly #finished = new Map<string, ReturnType<typeof withCurrentState>>();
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

  /** A finished run's state is rebuilt from its log, once. */
  async serverRuns() {
    const { arcade } = this.site;
    const rows = await arcade.db.selectFrom("runs").selectAll().execute();
    return Promise.all(
      rows.map((row) =>
        row.outcome ? remembered(this.#finished, row.id, () => withCurrentState(arcade, row)) : row
      ),
    );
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
