// Makes game/<id>/ from tools/game_template/, and adds it to the catalog: deno task new-game <id>
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const CATALOG = join(ROOT, "game/catalog.ts");
const MAX_ID_LENGTH = 24;

function problemWith(id: string): string | null {
  if (!/^[a-z][a-z0-9]*(-[a-z][a-z0-9]*)*$/.test(id) || id.length > MAX_ID_LENGTH) {
    return `"${id}" cannot be an id. Use up to ${MAX_ID_LENGTH} lower-case letters, digits and ` +
      "hyphens, and begin each word with a letter, as in gem-trail.";
  }
  if (existsSync(join(ROOT, "game", id))) return `"${id}" is taken: game/${id} exists.`;
  // A game's stylesheet is built as <id>.css.
  if (id === "site") return `"site" is taken by the site's own stylesheet.`;
  return null;
}

function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}

function copyTemplate(folder: string, replacements: Record<string, string>): void {
  cpSync(join(ROOT, "tools/game_template"), folder, { recursive: true });
  const placeholders = new RegExp(Object.keys(replacements).join("|"), "g");
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.tsx?$/.test(file)) continue;
    const text = readFileSync(join(folder, file), "utf8");
    writeFileSync(join(folder, file), text.replace(placeholders, (found) => replacements[found]));
  }
}

/** The catalog's text, with the listing imported and added to the end of `GAMES`. */
function catalogWith(id: string, name: string): string {
  const parts = /^((?:import .*\n)+)([^]*\bGAMES\b.* = \[[^\]]*?),?\s*(\];[^]*)$/
    .exec(readFileSync(CATALOG, "utf8")) ?? fail("game/catalog.ts has no list of GAMES to add to.");
  const [, imports, list, rest] = parts;
  return `${imports}import { ${name} } from "@/game/${id}/listing.ts";\n${list}, ${name}${rest}`;
}

function deno(...args: string[]): void {
  execFileSync(Deno.execPath(), args, { cwd: ROOT, stdio: "inherit" });
}

if (Deno.args.length !== 1) fail("Give the game one id, as in: deno task new-game gem-trail");
const [id] = Deno.args;
const problem = problemWith(id);
if (problem) fail(problem);

const title = id.split("-").map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");
// The suffix keeps an id such as "switch" from being a keyword.
const name = `${id[0]}${title.slice(1).replaceAll(" ", "")}Game`;
const catalog = catalogWith(id, name);
const folder = join(ROOT, "game", id);
copyTemplate(folder, { "template-id": id, "Template Title": title, templateGame: name });
writeFileSync(CATALOG, catalog);
deno("fmt", "-q", folder, CATALOG);
deno("task", "-q", "golden", id);
console.log(`Made game/${id}/. To play it: deno task dev, then open /play/${id}.
docs/adding-a-game.md says what to change.`);
