import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { delimiter } from "node:path";
import { openDatabase } from "@/db/database.ts";

const DEBIAN = "/usr/lib/postgresql";
const HINT =
  "PostgreSQL's initdb was not found: install it (apt install postgresql) to test on it.";
/** PostgreSQL refuses to run as root. */
export const USER = Deno.uid() === 0 ? { uid: 65534, gid: 65534 } : {};

const BINARIES = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((version) => `${DEBIAN}/${version}/bin`),
  ...Deno.env.get("PATH")?.split(delimiter) ?? [],
].find((folder) => existsSync(`${folder}/initdb`));

/** In CI the tests run regardless, and fail without it. */
export const TESTS_POSTGRES = Boolean(BINARIES || Deno.env.get("CI"));

/** Waits for its input to close, which happens however the tests end, and then clears up. */
const JANITOR = 'cat; "$0/pg_ctl" stop -D data -m immediate; rm -rf "$1"';

/** A real PostgreSQL that listens only on a socket in a private folder. */
export class Postgres {
  #databases = 0;
  #janitor?: Deno.ChildProcess;

  private constructor(readonly folder: string, private readonly durable: boolean) {}

  /** It lasts as long as the test file. Only a `durable` one waits for the disk. */
  static async create({ durable = false } = {}): Promise<Postgres> {
    assert.ok(BINARIES, HINT);
    const folder = await Deno.makeTempDir({ prefix: "arcade-postgres-" });
    if (USER.uid) await Deno.chown(folder, USER.uid, USER.gid);
    const postgres = new Postgres(folder, durable);
    postgres.#hireJanitor(BINARIES);
    await postgres.#run("initdb", "-D", "data", "-U", "arcade", "-E", "UTF8", "--no-locale", "-N");
    await postgres.start();
    await postgres.#createDatabase("migrated", "template0");
    await (await openDatabase(postgres.urlOf("migrated"))).destroy();
    return postgres;
  }

  /** `more` holds further options of the `postgres` command. */
  start(more = ""): Promise<void> {
    const options = `-h '' -k '${this.folder}' -p 5432 -c fsync=${this.durable} ${more}`;
    return this.#run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options);
  }

  /** `immediate` is a crash, from which the next start has to recover. */
  stop(mode: "fast" | "immediate"): Promise<void> {
    return this.#run("pg_ctl", "stop", "-D", "data", "-m", mode);
  }

  urlOf(database: string): string {
    return `postgres://arcade:hunter2@localhost:5432/${database}?host=${this.folder}`;
  }

  /** The URL of a new database, which has the arcade's tables unless it is `bare`. */
  async newDatabase({ bare = false } = {}): Promise<string> {
    const name = `test${++this.#databases}`;
    await this.#createDatabase(name, bare ? "template0" : "migrated");
    return this.urlOf(name);
  }

  #createDatabase(name: string, template: string): Promise<void> {
    return this.#run("createdb", "-h", this.folder, "-U", "arcade", "-T", template, name);
  }

  #hireJanitor(binaries: string): void {
    this.#janitor = new Deno.Command("sh", {
      ...USER,
      args: ["-c", JANITOR, binaries, this.folder],
      cwd: this.folder,
      detached: true,
      stdin: "piped",
      stdout: "null",
      stderr: "null",
    }).spawn();
    this.#janitor.unref();
  }

  async #run(program: string, ...args: string[]): Promise<void> {
    const options = { ...USER, args, cwd: this.folder, clearEnv: true, env: { LC_ALL: "C" } };
    const { success, stderr } = await new Deno.Command(`${BINARIES}/${program}`, options).output();
    assert.ok(success, `${program}: ${new TextDecoder().decode(stderr)}`);
  }
}

let shared: Promise<Postgres> | undefined;
let hinted = false;

/** The one that the tests of a file share. */
export function sharedPostgres(): Promise<Postgres> {
  return shared ??= Postgres.create();
}

export async function newPostgresDatabase(options?: { bare: boolean }): Promise<string> {
  return (await sharedPostgres()).newDatabase(options);
}

/** A test that is skipped where PostgreSQL is not installed, except in CI, where it fails. */
export function postgresTest(name: string, test: () => Promise<void>): void {
  const ignore = !TESTS_POSTGRES;
  if (ignore && !hinted) console.warn(HINT);
  hinted = true;
  Deno.test({ name, ignore }, test);
}
