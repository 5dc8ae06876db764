import { basename } from "node:path";
import * as esbuild from "esbuild";
import { HASHED_PATH } from "./layout.ts";

const ISLAND = "island";
const LAZY = "lazy";

/** What deno.json says of the source, in esbuild's terms. */
export const SOURCE_OPTIONS = {
  jsx: "automatic",
  jsxImportSource: "preact",
  tsconfigRaw: { compilerOptions: { paths: { "@/*": ["./*"] } } },
} satisfies esbuild.BuildOptions;

export interface Bundle {
  /** The URL to load. */
  url: string;
  files: esbuild.OutputFile[];
}

/** Bundles one entry point for the browser. `constants` are filled in wherever code names them. */
export async function bundle(
  root: string,
  entry: string,
  constants: Record<string, unknown> = {},
  more: esbuild.BuildOptions = {},
): Promise<Bundle> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: `static${HASHED_PATH}`,
    entryNames: "[name]-[hash]",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16"],
    charset: "utf8",
    ...SOURCE_OPTIONS,
    ...more,
    metafile: true,
    write: false,
  });
  const [path] = Object.entries(metafile.outputs).find(([, { inputs }]) => entry in inputs) ?? [];
  if (!path) throw new Error(`${entry} was bundled into nothing.`);
  return { url: path.slice("static".length), files: outputFiles };
}

/**
 * Bundles a script that hydrates the island in `file`, with a chunk for each thing it imports lazily.
 *
 * esbuild gives every combination of importers a chunk of its own, and small files cost more in
 * headers than they hold. So each lazy chunk also imports the island, which has long been loaded by
 * then: all of the island's code then has the same importers, and stays in one file.
 */
export function bundleIsland(
  root: string,
  file: string,
  constants: Record<string, unknown>,
): Promise<Bundle> {
  const entry = `${ISLAND}:${basename(file, ".tsx")}`;
  const plugin: esbuild.Plugin = {
    name: ISLAND,
    setup(bundler): void {
      bundler.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
        if (path === entry) return { path: basename(file, ".tsx"), namespace: ISLAND };
        if (kind !== "dynamic-import") return undefined;
        const target = await bundler.resolve(path, { resolveDir, kind: "import-statement" });
        // Relative, so that the hashes do not depend on where the project lies.
        return {
          path: `./${target.path.slice(root.length).replaceAll("\\", "/")}`,
          namespace: LAZY,
        };
      });
      bundler.onLoad({ filter: /./, namespace: ISLAND }, () => ({
        resolveDir: root,
        contents: `import island from "${file}";
          import { hydrateIsland } from "./host/hydrate.ts";
          hydrateIsland("${file}", island);`,
      }));
      bundler.onLoad({ filter: /./, namespace: LAZY }, ({ path }) => ({
        resolveDir: root,
        contents: `import "${entry}"; export * from "${path}";`,
      }));
    },
  };
  return bundle(root, entry, constants, { splitting: true, plugins: [plugin] });
}
