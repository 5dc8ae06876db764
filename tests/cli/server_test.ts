import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { type ClientRequest, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { permissionFlags } from "@/cli/permissions.ts";
import { welcome } from "@/cli/serve/welcome.ts";
import { readSettings } from "@/server/settings.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";
import { DENO_RUN, download, NEW_RUN, Program, ROOT, scratchFolder, START } from "./program.ts";

type Environment = Record<string, string>;

const settingsOf = (environment: Environment) => readSettings((name) => environment[name]);

async function assertRefuses(command: string[], environment: Environment, reason: RegExp) {
  await using folder = await scratchFolder();
  const { code, stdout, stderr } = await new Program(command, folder.path, environment).ended;
  assert.match(stderr, reason);
  assert.match(stderr, /^.+\n$/, "The reason takes one line.");
  assert.deepEqual({ code, stdout }, { code: 1, stdout: "" });
}

/** A request that the server has begun to handle, and whose body is still to be sent. */
async function beginRequest(origin: string): Promise<ClientRequest> {
  const headers = { ...NEW_RUN.headers, "content-length": NEW_RUN.body.length };
  const pending = request(`${origin}/api/runs`, {
    method: "POST",
    headers: { ...headers, expect: "100-continue" },
    agent: false,
  });
  pending.flushHeaders();
  await once(pending, "continue");
  return pending;
}

async function untilStopping(origin: string) {
  while (await download(`${origin}/icon.svg`).catch(() => false)) await sleep(20);
}

Deno.test("--help lists the flags and settings, and creates nothing", async () => {
  await using folder = await scratchFolder();
  const help = await new Program([...START, "--help"], folder.path).output();
  for (const word of ["--port", "--host", "admin", "DATABASE_URL"]) assert.ok(help.includes(word));
  assert.deepEqual(readdirSync(folder.path), []);
});

Deno.test("a bad flag or setting is explained in one line", async () => {
  await assertRefuses([...START, "--prot=80"], {}, /--prot.*--help/);
  await assertRefuses([...START, "--port", "--host"], {}, /--port.*--help/);
  await assertRefuses([...START, "--port", "70000"], {}, /"PORT" must be/);
  await assertRefuses([...START, "--host", "localhost:80"], {}, /"HOST" must be/);
  await assertRefuses(START, { DATABASE_URL: "a,b/arcade.db" }, /comma/);
  await assertRefuses(START, { TRUST_PROXY: "maybe" }, /"TRUST_PROXY" must be on or off/);
  await assertRefuses(START, { DATABASE_URL: "postgres://a:b:c/" }, /"DATABASE_URL" cannot/);
});

Deno.test("a taken port or an address of another machine is explained in one line", async () => {
  using holder = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await assertRefuses(START, { PORT: `${holder.addr.port}` }, /the port is taken/);
  // Reserved for documentation, so no machine has it. Listening sends nothing.
  await assertRefuses(START, { HOST: "192.0.2.1" }, /Cannot listen on 192\.0\.2\.1:8000.*--host/);
});

Deno.test("an unreachable database is explained in one line, without its password", async () => {
  const vacated = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const DATABASE_URL = `postgres://arcade:secret@127.0.0.1:${vacated.addr.port}/arcade`;
  vacated.close();
  await assertRefuses(START, { DATABASE_URL }, /^(?!.*secret).*ECONNREFUSED/);
});

Deno.test("on Deno Deploy it refuses SQLite, and listens on every interface", async () => {
  const deploy = { DENO_DEPLOY: "true" };
  await assertRefuses([...DENO_RUN, `${ROOT}main.ts`], deploy, /disk does not last.*PostgreSQL/);
  const { host, poolSize } = settingsOf({ ...deploy, DATABASE_URL: "postgresql://db/arcade" });
  assert.deepEqual([host, poolSize], ["0.0.0.0", 2]);
});

Deno.test("on every interface, it names the addresses that phones can open", () => {
  const [first, second] = welcome(settingsOf({ HOST: "0.0.0.0" })).split("\n");
  assert.equal(first, "Replay Arcade is at http://127.0.0.1:8000/");
  for (const { family, address } of Deno.networkInterfaces()) {
    const reachable = family === "IPv4" && !address.startsWith("127.");
    assert.equal(second.includes(`http://${address}:8000/`), reachable);
  }
});

for (const signal of ["SIGTERM", "SIGINT"] as const) {
  Deno.test(`${signal} lets a request under way finish, then closes the database`, async () => {
    await using folder = await scratchFolder();
    const environment = { PORT: "not read", DATABASE_URL: "a new/folder/scores.db" };
    await using server = new Program([...START, "--port", "0"], folder.path, environment);
    const { origin, greeting } = await server.listening();
    assert.match(greeting, /--host 0\.0\.0\.0/);

    const pending = await beginRequest(origin);
    const ended = server.stop(signal);
    await untilStopping(origin);
    const [response] = await once(pending.end(NEW_RUN.body), "response");
    assert.equal(response.resume().statusCode, 201);
    assert.deepEqual(await ended, { code: 0, stdout: greeting, stderr: "" });
    // SQLite removes its log when the last connection closes.
    assert.deepEqual(readdirSync(`${folder.path}/a new/folder`), ["scores.db"]);
  });
}

Deno.test("a request that never ends does not keep it from stopping", async () => {
  await using folder = await scratchFolder();
  await using server = new Program(START, folder.path, { PORT: "0" });
  const dropped = once(await beginRequest((await server.listening()).origin), "error");
  assert.match((await server.stop()).stderr, /still unanswered/);
  await dropped;
});

Deno.test(
  "the server takes the launcher's place",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    await using folder = await scratchFolder();
    const DATABASE_URL = "größer als/五.db";
    await using server = new Program([...START, "--port", "0"], folder.path, { DATABASE_URL });
    await server.listening();
    const args = (await Deno.readTextFile(`/proc/${server.pid}/cmdline`)).split("\0");
    assert.ok(args.includes("--allow-write=größer als"));
    assert.deepEqual(args.slice(-4), [`${ROOT}dist/checkout/server.mjs`, "--port", "0", ""]);
    assert.ok(existsSync(`${folder.path}/${DATABASE_URL}`));
  },
);

Deno.test("a launched server can write in the data folder and nowhere else", async () => {
  await using folder = await scratchFolder();
  await Deno.mkdir(`${folder.path}/data`);
  const installation = { deno: Deno.execPath(), root: "." };
  await Deno.writeTextFile(
    `${folder.path}/launch.js`,
    `import { launch } from "@/cli/launch.ts";
    await launch({ ...${JSON.stringify(installation)}, server: () => "probe.js" }, []);`,
  );
  await Deno.writeTextFile(
    `${folder.path}/probe.js`,
    `for (const path of ["data/inside", "outside", "data/../outside"]) {
      console.log(await Deno.writeTextFile(path, "").then(() => "written", (error) => error.name));
    }`,
  );
  const output = await new Program([...DENO_RUN, "launch.js"], folder.path).output();
  assert.equal(output, "written\nNotCapable\nNotCapable\n");
  assert.ok(!existsSync(`${folder.path}/outside`));
});

Deno.test("with PostgreSQL it may reach two addresses, and write nothing", () => {
  const DATABASE_URL = "postgres://arcade:secret@db.test:6543/arcade";
  const flags = permissionFlags(settingsOf({ HOST: "::1", DATABASE_URL }), "/app");
  assert.deepEqual(flags.filter((flag) => !flag.startsWith("--allow-env=")), [
    "--allow-net=[::1]:8000,db.test:6543",
    `--allow-read=/app/static,${Deno.env.get("HOME")}/.postgresql/root.crt`,
  ]);
});

postgresTest("its permissions are enough to migrate and serve on PostgreSQL", async () => {
  await using folder = await scratchFolder();
  const DATABASE_URL = await newPostgresDatabase({ bare: true });
  await using server = new Program(START, folder.path, { PORT: "0", DATABASE_URL });
  const { origin, greeting } = await server.listening();
  await download(`${origin}/api/runs`, NEW_RUN);
  assert.deepEqual(await server.stop(), { code: 0, stdout: greeting, stderr: "" });
  assert.deepEqual(readdirSync(folder.path), []);
});

for (const DATABASE_URL of ["file:arcade.db", "sqlite:arcade.db", "~/arcade.db"]) {
  Deno.test(`the server and a backup mean the same file by ${DATABASE_URL}`, async () => {
    await using folder = await scratchFolder();
    const { denoDir } = JSON.parse(
      await new Program([Deno.execPath(), "info", "--json"], ROOT).output(),
    );
    const environment = { PORT: "0", DATABASE_URL, HOME: folder.path, DENO_DIR: denoDir };
    await using server = new Program(START, folder.path, environment);
    await download(`${(await server.listening()).origin}/api/runs`, NEW_RUN);
    const backup = new Program([...START, "admin", "backup", "copy.db"], folder.path, environment);
    assert.match(await backup.output(), /^Wrote [1-9]\d* rows/);
    await server.stop();
    assert.deepEqual(readdirSync(folder.path).sort(), ["arcade.db", "copy.db"]);
  });
}

Deno.test("data under an address's literal name stops the server, and ./ reaches it", async () => {
  await using folder = await scratchFolder();
  await Deno.writeTextFile(`${folder.path}/file:arcade.db`, "");
  const start = (DATABASE_URL: string) =>
    new Program(START, folder.path, { PORT: "0", DATABASE_URL });
  assert.match((await start("file:arcade.db").ended).stderr, /that very name.*"\.\/" in front/);
  await using server = start("./file:arcade.db");
  await download(`${(await server.listening()).origin}/api/runs`, NEW_RUN);
  await server.stop();
  assert.deepEqual(readdirSync(folder.path), ["file:arcade.db"]);
});
