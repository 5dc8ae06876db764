import assert from "node:assert/strict";
import type { Db } from "@/db/tables.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "../child_server.ts";
import { siteToMeasure } from "../database.ts";
import type { Tape } from "../tape.ts";
import { seedCrowd, seedKeenPlayer, seedSave } from "./seed.ts";
import { recordLongLog, tapeOf, type Tapes } from "./tapes.ts";

const USUAL = { players: 2000, keenRuns: 300, logMinutes: 5 };

/** The crowd plays only this game, whose short logs keep seeding quick. */
export const CROWD_GAME = "snake";

/** A seeded arcade and its server. Requests come from its keenest player. */
export class Town implements AsyncDisposable {
  private constructor(
    readonly scale: number,
    readonly tapes: Tapes,
    readonly longLog: Tape,
    readonly keen: { id: string; token: string },
    /** One of the crowd. */
    readonly neighbour: string,
    readonly site: TestArcade,
    readonly server: ChildServer,
    private readonly resources: AsyncDisposableStack,
  ) {}

  static async open(tapes: Tapes, scale: number): Promise<Town> {
    await using stack = new AsyncDisposableStack();
    const local = stack.use(await TestArcade.open());
    const { db } = local.arcade;
    const popular = [tapeOf(tapes.ranked, CROWD_GAME)];
    const neighbour = await seedCrowd(db, popular, USUAL.players * scale);
    const keen = await seedKeenPlayer(db, tapes.ranked, USUAL.keenRuns * scale);
    const site = stack.use(await siteToMeasure(local));
    const server = stack.use(await ChildServer.start(site));
    const longLog = recordLongLog(USUAL.logMinutes * scale);
    return new Town(scale, tapes, longLog, keen, neighbour, site, server, stack.move());
  }

  get db(): Db {
    return this.site.arcade.db;
  }

  /** Milliseconds until the last byte of an answer that must be a success. */
  async time(
    method: string,
    path: string,
    body?: unknown,
    token = this.keen.token,
  ): Promise<number> {
    // Compressed, as a browser asks for it.
    const headers = { authorization: `Bearer ${token}`, "accept-encoding": "gzip, br" };
    const init = { method, headers, body: JSON.stringify(body) };
    const began = performance.now();
    const response = await fetch(this.server.origin + path, init);
    await response.body?.pipeTo(new WritableStream());
    assert.ok(response.ok, `${method} ${path}: ${response.status}`);
    return performance.now() - began;
  }

  /** Stores `tape` up to autosave `index`, and returns the request that sends that one. */
  async before(
    tape: Tape,
    index: number,
  ): Promise<{ run: string; from: number; inputs: number[][] }> {
    const { from, inputs } = tape.autosaves[index];
    return { run: await seedSave(this.db, this.keen.id, tape, index), from, inputs };
  }

  /** Makes `tape` a finished run, and returns its id. */
  async finish(tape: Tape): Promise<string> {
    const last = await this.before(tape, tape.autosaves.length - 1);
    await this.time("POST", "/api/leaderboard", last);
    return last.run;
  }

  async newKeenPlayer(): Promise<string> {
    return (await seedKeenPlayer(this.db, this.tapes.ranked, USUAL.keenRuns * this.scale)).token;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.resources.disposeAsync();
  }
}

/** Something to time. */
export interface Probe {
  name: string;
  /** Whether its job itself grows with the town. */
  grows?: boolean;
  /** A goal for its time in the large town, in place of one for its growth. */
  atMostMs?: number;
  /** Sets it up, does it once, and returns how many milliseconds the doing took. */
  sample(town: Town): Promise<number>;
}
