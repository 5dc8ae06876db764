// Fills dist/, which with bin/ is the npm package. It takes static/ as the build has left it.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { bundleServer, PROGRAM_OPTIONS } from "./server_bundle.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");

async function bundleCommands(): Promise<esbuild.Metafile> {
  const { metafile } = await esbuild.build({
    ...PROGRAM_OPTIONS,
    entryPoints: {
      admin: "cli/admin.ts",
      bot: "cli/bot.ts",
      "bot/worker": "cli/bot/worker.ts",
      launch: "cli/launch.ts",
      gomocup: "cli/gomocup.ts",
    },
    // Keeps each database driver unloaded until it is used.
    splitting: true,
    outdir: DIST,
    outExtension: { ".js": ".mjs" },
  });
  return metafile;
}

/** The bundles hold copies of libraries, whose licences ask to go with them. */
async function licences(bundles: esbuild.Metafile[]): Promise<string> {
  const sources = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const libraries = new Set(
    sources.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  const texts = [];
  for (const library of libraries) {
    const name = library.replace(/^.*node_modules\//, "");
    for (const file of await readdir(join(ROOT, library))) {
      if (!/^licen[cs]e/i.test(file)) continue;
      texts.push(`# ${name}\n\n${await readFile(join(ROOT, library, file), "utf8")}`);
    }
  }
  return texts.join("\n\n");
}

await rm(DIST, { recursive: true, force: true });
const bundles = await Promise.all([bundleServer(join(DIST, "server.mjs")), bundleCommands()])
  .finally(esbuild.stop);
await writeFile(join(DIST, "LICENSES.txt"), await licences(bundles));
await cp(join(ROOT, "static"), join(DIST, "static"), { recursive: true });
