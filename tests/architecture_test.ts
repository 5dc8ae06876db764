import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { GAMES } from "@/game/catalog.ts";

/** Each layer may import those that it lists, all of which stand above it. So there is no cycle. */
const LAYERS: Record<string, string[]> = {
  core: [],
  db: [],
  host: [],
  schemas: ["core"],
  client: ["core", "schemas"],
  rules: ["core"],
  ui: ["core", "client", "rules"],
  listing: ["core", "schemas", "rules"],
  server: ["core", "db", "host", "schemas", "rules", "listing"],
  components: ["core", "schemas", "client", "rules", "listing"],
  islands: ["core", "schemas", "client", "ui"],
  routes: ["core", "schemas", "client", "rules", "server", "components", "islands"],
  cli: ["core", "db", "host", "schemas", "client", "rules", "server"],
  app: ["host", "server", "islands", "routes", "cli"],
  support: ["everything"],
  tools: ["everything", "support"],
  tests: ["everything", "support", "tools"],
};

/** A game's folder has three: what the browser alone loads, what it never does, and the rest. */
function layerOf(path: string): string {
  if (!path.includes("/")) return "app";
  if (/^game\/(catalog|[^/]+\/(listing|api))\b/.test(path)) return "listing";
  if (path.startsWith("game/")) return /\/ui\/|^game\/load_/.test(path) ? "ui" : "rules";
  if (path.startsWith("tests/") && !path.endsWith("_test.ts")) return "support";
  return path.split("/")[0];
}

const FOLDERS = [
  "game",
  ...Object.keys(LAYERS).filter((name) =>
    !["rules", "ui", "listing", "app", "support"].includes(name)
  ),
];
const FILES = [
  "main.ts",
  "fresh.gen.ts",
  ...FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file)).map((file) =>
        `${folder}/${file.replaceAll("\\", "/")}`
      )
  ),
];
const SHIPPED = FILES.filter((path) => !["support", "tools", "tests"].includes(layerOf(path)));

/** Every import between the project's files, as Deno itself resolves them. */
async function readImports() {
  const entry = await Deno.makeTempFile({ suffix: ".ts" });
  await Deno.writeTextFile(
    entry,
    FILES.map((path) => `import "${pathToFileURL(path)}";`).join("\n"),
  );
  const args = ["info", "--json", "--config", "deno.json", entry];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args }).output();
  await Deno.remove(entry);
  const pathOf = (url = "") =>
    url.startsWith("file:") ? relative(".", fileURLToPath(url)).replaceAll("\\", "/") : "";
  const imports = [];
  for (
    const { specifier, dependencies = [] } of JSON.parse(new TextDecoder().decode(stdout)).modules
  ) {
    for (const { code, type } of dependencies) {
      const [from, to] = [specifier, (code ?? type)?.specifier].map(pathOf);
      if (FILES.includes(from) && FILES.includes(to)) imports.push({ from, to, typeOnly: !code });
    }
  }
  return imports;
}

const IMPORTS = await readImports();

function offenders(offends: (edge: typeof IMPORTS[number]) => unknown) {
  return IMPORTS.filter(offends).map(({ from, to }) => `${from} → ${to}`);
}

Deno.test("imports run one way", () => {
  const names = Object.keys(LAYERS);
  const allowed = (layer: string) =>
    LAYERS[layer].flatMap((name) =>
      name === "everything" ? names.slice(0, names.indexOf("support")) : name
    );
  for (const layer of names) {
    assert.ok(allowed(layer).every((other) => names.indexOf(other) < names.indexOf(layer)), layer);
  }
  const wrong = offenders(({ from, to }) =>
    ![layerOf(from), ...allowed(layerOf(from))].includes(layerOf(to))
  );
  assert.deepEqual(wrong, []);
  assert.ok(IMPORTS.length > FILES.length);
});

Deno.test("no game imports another", () => {
  const gameOf = (path: string) => path.match(/^game\/([^/]+)\//)?.[1];
  assert.deepEqual(
    offenders(({ from, to }) =>
      gameOf(from) && to.startsWith("game/") && gameOf(from) !== gameOf(to)
    ),
    [],
  );
});

Deno.test("the browser takes only types from the schemas", () => {
  const takesCode = offenders(({ from, to, typeOnly }) =>
    ["client", "islands"].includes(layerOf(from)) && layerOf(to) === "schemas" && !typeOnly
  );
  assert.deepEqual(takesCode, []);
});

Deno.test("outside a game's own folder, only the catalog names it", () => {
  for (const { id } of GAMES) {
    const naming = SHIPPED.filter((path) =>
      // The Gomocup and bot commands are Gomoku's alone.
      !path.startsWith(`game/${id}/`) && path !== "game/catalog.ts" &&
      !/^cli\/(gomocup|bot)\b/.test(path) &&
      // The API's reference quotes requests as examples.
      new RegExp(`["/]${id}["/]`).test(readFileSync(path, "utf8").replace(/^ +example:\s.*$/gm, ""))
    );
    assert.deepEqual(naming, [], id);
  }
});

Deno.test("only db/ speaks SQL", () => {
  const querying = SHIPPED.filter((path) =>
    layerOf(path) !== "db" && /"kysely|\.(selectFrom|insertInto)\(/.test(readFileSync(path, "utf8"))
  );
  assert.deepEqual(querying, []);
});
