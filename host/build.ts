import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import * as esbuild from "esbuild";
import { BUILD_PATH, ISLAND_INDEX, type IslandIndex, SCRIPTS_PATH } from "./layout.ts";
import { listModules, writeManifest } from "./manifest.ts";

const ISLAND_PREFIX = "island:";

/** How all code for the browser is bundled. */
export function browserOptions(root: string) {
  return {
    absWorkingDir: root,
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: ["es2022", "safari16"],
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    tsconfigRaw: { compilerOptions: { paths: { "@/*": ["./*"] } } },
  } satisfies esbuild.BuildOptions;
}

/**
 * Writes the manifest and fills `static/build/`. `assets` maps a name there to its source: these
 * are the stylesheets and workers, which load by plain URL.
 */
export async function build(root: string, assets: Record<string, string>): Promise<void> {
  writeManifest(root);
  const [islands, plain] = await Promise.all([
    esbuild.build({
      ...browserOptions(root),
      entryPoints: listModules(root, "islands").map((file) => ({
        in: ISLAND_PREFIX + file,
        out: basename(file, ".tsx"),
      })),
      outdir: `static${SCRIPTS_PATH}`,
      entryNames: "[name]-[hash]",
      splitting: true,
      metafile: true,
      plugins: [islandEntries(root)],
    }),
    esbuild.build({ ...browserOptions(root), entryPoints: assets, outdir: `static${BUILD_PATH}` }),
  ]).finally(esbuild.stop);

  await rm(`${root}static${BUILD_PATH}`, { recursive: true, force: true });
  await Promise.all([...islands.outputFiles, ...plain.outputFiles].map(writeCompressed));
  await writeFile(root + ISLAND_INDEX, JSON.stringify(indexIslands(islands.metafile)));
}

/** Makes up, for each island, an entry script that hydrates it. */
function islandEntries(root: string): esbuild.Plugin {
  return {
    name: "island-entries",
    setup(bundler): void {
      bundler.onResolve({ filter: /^island:/ }, ({ path }) => ({
        path: path.slice(ISLAND_PREFIX.length),
        namespace: "island",
      }));
      bundler.onLoad({ filter: /./, namespace: "island" }, ({ path }) => ({
        resolveDir: root,
        contents: `import island from "${path}";
          import { hydrateIsland } from "./host/hydrate.ts";
          hydrateIsland("${path}", island);`,
      }));
    },
  };
}

function indexIslands({ outputs }: esbuild.Metafile): IslandIndex {
  const withImports = (path: string): string[] => [
    path,
    ...outputs[path].imports.filter(({ kind }) => kind === "import-statement")
      .flatMap((imported) => withImports(imported.path)),
  ];
  const index: IslandIndex = {};
  for (const [path, { entryPoint }] of Object.entries(outputs)) {
    if (!entryPoint?.startsWith(ISLAND_PREFIX)) continue;
    index[entryPoint.slice(ISLAND_PREFIX.length)] = [...new Set(withImports(path))]
      .map((file) => file.slice("static".length));
  }
  return index;
}

async function writeCompressed({ path, contents }: esbuild.OutputFile): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(contents));
  await writeFile(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
}
