import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { GAMES } from "@/game/catalog.ts";

/** What each folder may import besides itself: a folder, or one file. */
const IMPORTS: Record<string, string[]> = {
  game: [],
  schemas: [],
  db: [],
  host: [],
  bots: ["game"],
  server: ["db", "game", "schemas", "host/types.ts"],
  client: ["game", "schemas", "client/ui/Action.tsx", "client/ui/format.ts"],
  components: ["client", "game", "schemas"],
  islands: ["components", "client", "game", "schemas"],
  routes: ["islands", "components", "server", "game", "schemas"],
};

const CATALOGS = ["game/catalog.ts", "client/catalog.ts"];

const SOURCES = Object.keys(IMPORTS).flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .map((path) => ({ folder, path, text: readFileSync(path, "utf8") }))
);

function importsOf({ path, text }: { path: string; text: string }) {
  const statements = text.matchAll(
    /^import (type )?[^;]*?"([.@][./][^"]+)";|import\("(\.[^"]+)"\)/gm,
  );
  return [...statements].map(([, typeOnly, named, lazy]) => {
    const name = named ?? lazy;
    return { typeOnly, target: name.startsWith("@/") ? name.slice(2) : join(dirname(path), name) };
  });
}

function offenders(offends: (source: typeof SOURCES[number]) => unknown) {
  return SOURCES.filter(offends).map(({ path }) => path);
}

Deno.test("imports run one way", () => {
  const wrong = SOURCES.flatMap((source) =>
    importsOf(source)
      .filter(({ target }) =>
        ![source.folder, ...IMPORTS[source.folder]].some((allowed) =>
          `${target}/`.startsWith(`${allowed}/`)
        )
      )
      .map(({ target }) => `${source.path} → ${target}`)
  );
  assert.deepEqual(wrong, []);
  assert.ok(SOURCES.flatMap(importsOf).length > SOURCES.length);
});

Deno.test("the browser takes only types from the schemas", () => {
  const takesCode = offenders((source) =>
    ["client", "islands"].includes(source.folder) &&
    importsOf(source).some(({ target, typeOnly }) => target.startsWith("schemas/") && !typeOnly)
  );
  assert.deepEqual(takesCode, []);
});

Deno.test("outside a game's own folders, only the catalogs name it", () => {
  for (const { id } of GAMES) {
    const naming = offenders(({ folder, path, text }) =>
      folder !== "bots" && !path.includes(`/${id}/`) && !CATALOGS.includes(path) &&
      // The API's reference quotes requests as examples.
      new RegExp(`["/]${id}["/]`).test(text.replace(/^ +example: .*$/gm, ""))
    );
    assert.deepEqual(naming, [], id);
  }
});

Deno.test("rules use nothing that differs between engines, runs or machines", () => {
  const impure =
    /Math\.(random|sin|cos|tan|atan2?|pow|exp|log|hypot)\(|\b(Date|performance|Deno|document|crypto)\./;
  // The engine is no part of any mode's rules: its moves are logged like a player's.
  const isRule = (path: string) =>
    path.startsWith("game/") && !/gomoku\/(engine|players)/.test(path);
  assert.deepEqual(offenders(({ path, text }) => isRule(path) && impure.test(text)), []);
});

Deno.test("only db/ speaks SQL", () => {
  const querying = offenders(({ folder, text }) =>
    folder !== "db" && /"kysely|\.(selectFrom|insertInto)\(/.test(text)
  );
  assert.deepEqual(querying, []);
});
