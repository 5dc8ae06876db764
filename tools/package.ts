// Fills dist/, which with bin/ is the npm package. It takes static/ as the build has left it.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { SOURCE_OPTIONS } from "@/host/bundle.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");

/** CommonJS libraries load Node's modules with `require`, which an ES module lacks. */
const DEFINE_REQUIRE = `import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);`;

async function bundle(): Promise<esbuild.Metafile> {
  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: {
      server: "main.ts",
      admin: "cli/admin.ts",
      bot: "cli/bot.ts",
      "bot/worker": "cli/bot/worker.ts",
      launch: "cli/launch.ts",
      gomocup: "cli/gomocup.ts",
    },
    platform: "node",
    target: "node20",
    bundle: true,
    format: "esm",
    ...SOURCE_OPTIONS,
    // Keeps each database driver unloaded until it is used.
    splitting: true,
    banner: { js: DEFINE_REQUIRE },
    outdir: DIST,
    outExtension: { ".js": ".mjs" },
    metafile: true,
  }).finally(esbuild.stop);
  return metafile;
}

/** The bundles hold copies of libraries, whose licences ask to go with them. */
async function licences({ inputs }: esbuild.Metafile): Promise<string> {
  const libraries = new Set(
    Object.keys(inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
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
await writeFile(join(DIST, "LICENSES.txt"), await licences(await bundle()));
await cp(join(ROOT, "static"), join(DIST, "static"), { recursive: true });
