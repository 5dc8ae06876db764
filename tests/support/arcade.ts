import { isPostgresUrl } from "@/db/database.ts";
import manifest from "@/fresh.gen.ts";
import { type App, createApp } from "@/host/app.ts";
import { type Arcade, arcadeOn, openArcade, stopLivePlay } from "@/server/arcade.ts";
import { withArcade } from "@/server/http/context.ts";
import { readSettings } from "@/server/settings.ts";
import { numberedSeed } from "./bot_runs.ts";
import { Client } from "./client.ts";
import { newPostgresDatabase, postgresTest } from "./postgres.ts";

export type Environment = Record<string, string>;

/** The whole app in this process, on a database of its own and a clock that tests can push. */
export class TestArcade implements AsyncDisposable {
  /** While true, the listening server drops every API request, as if it were unreachable. */
  down = false;
  readonly #app: App;
  #server?: Deno.HttpServer<Deno.NetAddr>;

  private constructor(
    readonly arcade: Arcade,
    private readonly clock: { aheadMs: number },
    private readonly folder?: string,
  ) {
    this.#app = createApp(withArcade(manifest, arcade));
  }

  static async open(environment: Environment = {}, aheadMs = 0): Promise<TestArcade> {
    const folder = await Deno.makeTempDir({ prefix: "arcade-" });
    const variables: Environment = { DATABASE_URL: `${folder}/arcade.db`, ...environment };
    const clock = { aheadMs };
    const settings = readSettings((name) => variables[name]);
    return new TestArcade(
      await openArcade(settings, () => Date.now() + clock.aheadMs),
      clock,
      folder,
    );
  }

  /** Makes the server pick the same seeds each time, so that bots play the same runs. */
  repeatSeeds(): void {
    let drawn = 0;
    this.arcade.newSeed = () => numberedSeed(drawn++);
  }

  /** Moves the server's clock forward. */
  wait(ms: number): void {
    this.clock.aheadMs += ms;
  }

  setTime(iso: string): void {
    this.clock.aheadMs = Date.parse(iso) - Date.now();
  }

  async fetch(path: string, init?: RequestInit, hostname = "127.0.0.1"): Promise<Response> {
    const request = new Request(new URL(path, "http://arcade.test"), init);
    return await this.#app(request, { remoteAddr: { transport: "tcp", hostname, port: 1 } });
  }

  /** Another instance on the same database, whose clock starts where this one's is. */
  twin(environment: Environment = {}): Promise<TestArcade> {
    const database = { DATABASE_URL: this.arcade.settings.databaseUrl };
    return TestArcade.open({ ...environment, ...database }, this.clock.aheadMs);
  }

  /**
   * A twin for racing this one. On SQLite they share a connection: two in one thread would each
   * block it while waiting for the other's lock.
   */
  async rival(): Promise<TestArcade> {
    const { db, settings } = this.arcade;
    if (isPostgresUrl(settings.databaseUrl)) {
      return await this.twin(settings.rateLimit ? {} : { RATE_LIMIT: "off" });
    }
    const clock = { ...this.clock };
    const arcade = arcadeOn(db, settings, () => Date.now() + clock.aheadMs);
    arcade.timekeeper.start();
    return new TestArcade(arcade, clock);
  }

  /** A caller that becomes a player with its first run. */
  client(): Client {
    return new Client(this);
  }

  /** Serves it on a free loopback port, and returns the origin. */
  listen(): string {
    this.#server ??= Deno.serve(
      { hostname: "127.0.0.1", port: 0, automaticCompression: true, onListen: () => {} },
      (request, connection) =>
        this.down && request.url.includes("/api/")
          ? new Response("Bad gateway", { status: 502 })
          : this.#app(request, connection),
    );
    return `http://127.0.0.1:${this.#server.addr.port}`;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await stopLivePlay(this.arcade);
    await this.#server?.shutdown();
    if (!this.folder) return;
    await this.arcade.db.destroy();
    await Deno.remove(this.folder, { recursive: true });
  }
}

/** A test that gets a new arcade, once on each database. */
export function arcadeTest(
  name: string,
  test: (site: TestArcade) => Promise<void>,
  environment?: Environment,
): void {
  const run = async (database: Environment): Promise<void> => {
    await using site = await TestArcade.open({ ...environment, ...database });
    site.repeatSeeds();
    await test(site);
  };
  Deno.test(`${name} (SQLite)`, () => run({}));
  postgresTest(
    `${name} (PostgreSQL)`,
    async () => run({ DATABASE_URL: await newPostgresDatabase() }),
  );
}
