import assert from "node:assert/strict";
import type { Db } from "@/db/tables.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "../child_server.ts";
import { siteToMeasure } from "../database.ts";
import type { RecordedRun } from "../recorded_run.ts";
import { recordedRunOf, type RecordedRuns, recordLongLog } from "./recorded_runs.ts";
import { seedKeenPlayer, seedSave, seedSyntheticBoard } from "./seed.ts";

const USUAL = { players: 2000, keenRuns: 300, logMinutes: 5 };

/** The crowd plays only this game, whose short logs keep seeding quick. */
export const CROWD_GAME = "snake";

/** A seeded arcade and its server. Requests come from its keenest player. */
export class SeededSite implements AsyncDisposable {
  private constructor(
    readonly scale: number,
    readonly recordings: RecordedRuns,
    readonly longLog: RecordedRun,
    readonly keen: { id: string; token: string },
    /** One of the crowd. */
    readonly neighbour: string,
    readonly site: TestArcade,
    readonly server: ChildServer,
    private readonly resources: AsyncDisposableStack,
  ) {}

  static async open(recordings: RecordedRuns, scale: number): Promise<SeededSite> {
    await using stack = new AsyncDisposableStack();
    const local = stack.use(await TestArcade.open());
    const { db } = local.arcade;
    const popular = [recordedRunOf(recordings.ranked, CROWD_GAME)];
    const neighbour = await seedSyntheticBoard(db, popular, USUAL.players * scale);
    const keen = await seedKeenPlayer(db, recordings.ranked, USUAL.keenRuns * scale);
    const site = stack.use(await siteToMeasure(local));
    const server = stack.use(await ChildServer.start(site));
    const longLog = recordLongLog(USUAL.logMinutes * scale);
    return new SeededSite(scale, recordings, longLog, keen, neighbour, site, server, stack.move());
  }

  get db(): Db {
    return this.site.arcade.db;
  }

  /** Milliseconds until the last byte of a successful answer. `caller` is a token, or headers. */
  async time(
    method: string,
    path: string,
    body?: unknown,
    caller: string | Record<string, string> = this.keen.token,
  ): Promise<number> {
    // Compressed, as a browser asks for it.
    const identity = typeof caller === "string" ? { authorization: `Bearer ${caller}` } : caller;
    const headers = { ...identity, "accept-encoding": "gzip, br" };
    const init = { method, headers, body: JSON.stringify(body) };
    const began = performance.now();
    const response = await fetch(this.server.origin + path, init);
    await response.body?.pipeTo(new WritableStream());
    assert.ok(response.ok, `${method} ${path}: ${response.status}`);
    return performance.now() - began;
  }

  /** Stores `recorded` up to autosave `index`, and returns the request that sends that one. */
  async before(
    recorded: RecordedRun,
    index: number,
  ): Promise<{ run: string; from: number; inputs: number[][] }> {
    const { from, inputs } = recorded.autosaves[index];
    return { run: await seedSave(this.db, this.keen.id, recorded, index), from, inputs };
  }

  /** Makes `recorded` a finished run, and returns its id. */
  async finish(recorded: RecordedRun): Promise<string> {
    const last = await this.before(recorded, recorded.autosaves.length - 1);
    await this.time("POST", "/api/leaderboard", last);
    return last.run;
  }

  newKeenPlayer(): Promise<{ id: string; token: string }> {
    return seedKeenPlayer(this.db, this.recordings.ranked, USUAL.keenRuns * this.scale);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.resources.disposeAsync();
  }
}

/** Something to time. */
export interface Probe {
  name: string;
  /** Whether its job itself grows with the site. */
  grows?: boolean;
  /** A goal for its time in the large site, in place of one for its growth. */
  atMostMs?: number;
  /** Sets it up, does it once, and returns how many milliseconds the doing took. */
  sample(seeded: SeededSite): Promise<number>;
}

/** The probes of a request that needs just one. */
export function only(sample: Probe["sample"], { grows = false } = {}): Probe[] {
  return [{ name: "", grows, sample }];
}
