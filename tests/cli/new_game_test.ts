import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const NOT_COPIED = /^(\.git|node_modules|data|dist|.*\.(db|tgz))$/;

/** Runs in the copy, and plays the new game as any program would. */
const PLAY = `
  import { TestArcade } from "@/tests/support/arcade.ts";
  import { PLAYERS } from "@/tests/support/players.ts";

  await using site = await TestArcade.open();
  const client = site.client();
  const bot = PLAYERS["new-puzzle/classic"]();
  await client.play(await client.start("new-puzzle", "classic"), bot, ({ steps }) => steps === 2);
  const save = await client.get("/api/load?game=new-puzzle");
  const { result } = await client.play(save, bot);
  const board = await client.get("/api/leaderboard?game=new-puzzle");
  const replay = await client.get("/api/replays/" + result.run);
  const pages = await Promise.all(["/", "/play/new-puzzle", "/replay/" + result.run].map(
    (path) => client.get(path),
  ));
  console.log(JSON.stringify({ save, result, board, replay, pages }));
`;

function copyProject() {
  const root = mkdtempSync(join(tmpdir(), "arcade-new-game-"));
  for (const name of readdirSync(".").filter((name) => !NOT_COPIED.test(name))) {
    cpSync(name, join(root, name), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const deno = (...args: string[]) =>
    spawnSync(Deno.execPath(), args, { cwd: root, encoding: "utf8" });
  return {
    deno,
    succeed(...args: string[]) {
      const { status, stdout, stderr } = deno(...args);
      assert.equal(status, 0, `deno ${args[0]}: ${stdout}${stderr}`);
      return stdout;
    },
    files: () =>
      new Map(
        readdirSync(root).filter((name) => name !== "node_modules").flatMap((name) =>
          filesUnder(root, name)
        ),
      ),
    [Symbol.dispose]: () => rmSync(root, { recursive: true }),
  };
}

function filesUnder(root: string, path: string): [string, string][] {
  const full = join(root, path);
  return Deno.statSync(full).isDirectory
    ? readdirSync(full).flatMap((name) => filesUnder(root, `${path}/${name}`))
    : [[path, readFileSync(full, "base64")]];
}

Deno.test("new-game makes a game that saves, ranks, replays and passes the shared checks", () => {
  using project = copyProject();
  const before = project.files();
  project.succeed("task", "new-game", "new-puzzle");
  const changed = [...project.files()].filter(([path, bytes]) => before.get(path) !== bytes)
    .map(([path]) => path);
  assert.deepEqual(changed.filter((path) => !path.startsWith("game/new-puzzle/")), [
    "game/catalog.ts",
  ]);

  project.succeed("fmt", "--check", "game/new-puzzle", "game/catalog.ts");
  project.succeed("lint", "game/new-puzzle", "game/catalog.ts");
  project.succeed("task", "build");
  const shared = [
    "tests/game/modes_test.ts",
    "tests/api/mode_schemas_test.ts",
    "--filter",
    "new-puzzle/",
  ];
  assert.match(project.succeed("test", "-A", "--no-check", ...shared), /[1-9]\d* passed/);

  const { save, result, board, replay, pages } = JSON.parse(project.succeed("eval", PLAY));
  assert.equal(save.inputCount, 2);
  assert.ok(result.score > save.score);
  assert.deepEqual([result.rank, board.entries[0].run, replay.score], [
    1,
    result.run,
    result.score,
  ]);
  for (const page of pages) assert.match(page, /New Puzzle/);
});

Deno.test("new-game refuses a bad or taken id, and changes nothing", () => {
  using project = copyProject();
  const before = project.files();
  const refusals: [string[], RegExp][] = [
    [[], /Give the game one id/],
    [["My Game"], /cannot be an id/],
    [["../up"], /cannot be an id/],
    [["snake"], /is taken: game\/snake exists/],
    [["site"], /is taken/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = project.deno("task", "new-game", ...args);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.deepEqual(project.files(), before);
});
