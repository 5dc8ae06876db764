import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { download, NEW_RUN, Program, ROOT, scratchFolder } from "./program.ts";

const hasNpm = Deno.env.get("PATH")?.split(delimiter).some((bin) => existsSync(join(bin, "npm")));
const ignore = !hasNpm && !Deno.env.get("CI");
if (ignore) console.warn("Package tests are skipped. Install Node.js 20 or later, with npm.");

const NPM_INSTALL = ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund"];

const run = (cwd: string, ...command: string[]) => new Program(command, cwd).output();

/** A repository of the files as they are now, since npm would rearrange the checkout's own. */
async function copyCheckout(copy: string) {
  const files = await run(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file && existsSync(ROOT + file)) cpSync(ROOT + file, join(copy, file));
  }
  await run(copy, "git", "init");
  await run(copy, "git", "add", ".");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@arcade.test"];
  await run(copy, "git", ...author, "commit", "--no-gpg-sign", "-m", "Copy");
}

/** Every game's page loads, with all that it links to, and a run can be started. */
async function assertServesArcade(origin: string) {
  const linksOf = async (path: string) =>
    [...(await download(origin + path)).matchAll(/(?:src|href)="(\/[^"?#]*)/g)].map(([, to]) => to);
  const games = new Set((await linksOf("/")).filter((path) => path.startsWith("/play/")));
  const links = new Set((await Promise.all(["/", ...games].map(linksOf))).flat());
  assert.ok(games.size >= 4 && [...links].some((path) => path.endsWith(".js")));
  for (const path of links) await download(origin + path);
  await download(`${origin}/api/runs`, NEW_RUN);
}

async function assertCommandWorks(command: string, cwd: string) {
  mkdirSync(cwd);
  writeFileSync(`${cwd}/deno.json`, "Some other project's, and broken.");
  assert.match(await run(cwd, command, "--help"), /--port/);

  await using server = new Program([command, "--port", "0"], cwd);
  const { origin, greeting } = await server.listening();
  await assertServesArcade(origin);
  assert.match(await run(cwd, command, "admin", "verify"), /All 1 runs match/);
  assert.equal((await new Program([command, "admin", "nonsense"], cwd).ended).code, 1);
  assert.deepEqual(await server.stop(), { code: 0, stdout: greeting, stderr: "" });
  assert.deepEqual(readdirSync(`${cwd}/data`), ["arcade.db"]);

  await using killed = new Program([command, "--port", "0"], cwd);
  const before = await killed.listening();
  await killed.stop("SIGKILL");
  await assert.rejects(fetch(before.origin), "Killing the command left a server behind.");
}

Deno.test("the packed package serves the arcade, installed globally", { ignore }, async () => {
  await using folder = await scratchFolder();
  const [copy, prefix] = [`${folder.path}/copy`, `${folder.path}/prefix`];
  await copyCheckout(copy);
  const tarball = (await run(copy, "npm", "pack", "--silent")).trim().split("\n").at(-1);
  await run(copy, ...NPM_INSTALL, "--global", "--prefix", prefix, `./${tarball}`);
  await Deno.remove(copy, { recursive: true });
  await assertCommandWorks(`${prefix}/bin/replay-arcade`, `${folder.path}/home`);
  const engine = `printf 'START 15\\nBEGIN\\nEND\\n' | ${prefix}/bin/pbrain-replay-arcade 2>&1`;
  assert.equal(await run(prefix, "sh", "-c", engine), "OK\n7,7\n");
});

Deno.test("the package serves the arcade, installed from a git URL", { ignore }, async () => {
  await using folder = await scratchFolder();
  await copyCheckout(`${folder.path}/copy`);
  await run(folder.path, ...NPM_INSTALL, "--prefix", ".", `git+file://${folder.path}/copy`);
  await assertCommandWorks(`${folder.path}/node_modules/.bin/replay-arcade`, `${folder.path}/home`);
});

Deno.test("package.json does not disturb Deno in a fresh clone", { ignore }, async () => {
  await using clone = await scratchFolder();
  await copyCheckout(clone.path);
  await run(clone.path, Deno.execPath(), "install", "--frozen");
  const start = [Deno.execPath(), "task", "-q", "start", "--port", "0"];
  await using server = new Program(start, clone.path);
  await assertServesArcade((await server.listening()).origin);
  assert.equal((await server.stop()).code, 0);
  assert.equal(await run(clone.path, "git", "status", "--porcelain", ":!fresh.gen.ts"), "");
});
