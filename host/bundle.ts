import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import * as esbuild from "esbuild";
import { HASHED_PATH } from "./layout.ts";

const ISLAND = "island";

/** What libraries require for reading files, which no page does. */
const SERVER_ONLY = ["fs", "iconv-lite", "jschardet"];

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
  /** The source files that it imports lazily. */
  lazySources: string[];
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
    // A stylesheet may name a static file by its URL.
    external: ["/*.woff2"],
    alias: Object.fromEntries(SERVER_ONLY.map((name) => [name, "./host/nothing.ts"])),
    ...SOURCE_OPTIONS,
    ...more,
    metafile: true,
    write: false,
  });
  const [path] = Object.entries(metafile.outputs).find(([, { inputs }]) => entry in inputs) ?? [];
  if (!path) throw new Error(`${entry} was bundled into nothing.`);
  const lazySources = Object.values(metafile.outputs)
    .flatMap(({ entryPoint }) =>
      entryPoint && entryPoint !== entry ? resolve(root, entryPoint) : []
    );
  return { url: path.slice("static".length), files: outputFiles, lazySources };
}

/**
 * Bundles a script that hydrates the island in `file`, with a chunk for each thing it imports lazily.
 *
 * esbuild gives every combination of importers a chunk of its own, and small files cost more in
 * headers than they hold. So each lazy chunk also imports the island, which has long been loaded by
 * then: all of the island's code then has the same importers, and stays in one file.
 */
export async function bundleIsland(
  root: string,
  file: string,
  constants: Record<string, unknown>,
): Promise<Bundle> {
  const name = basename(file, ".tsx");
  const entry = `${ISLAND}:${name}`;
  const bundleWith = (lazySources: string[]): Promise<Bundle> => {
    const setup = (bundler: esbuild.PluginBuild): void => {
      bundler.onResolve(
        { filter: new RegExp(`^${entry}$`) },
        () => ({ path: name, namespace: ISLAND }),
      );
      bundler.onLoad({ filter: /./, namespace: ISLAND }, () => ({
        resolveDir: root,
        contents: `import island from "${file}";
          import { hydrateIsland } from "./host/hydrate.ts";
          hydrateIsland("${file}", island);`,
      }));
      bundler.onLoad(
        { filter: /\.tsx?$/ },
        ({ path }) =>
          lazySources.includes(path)
            ? { contents: `import "${entry}"; ${readFileSync(path, "utf8")}`, loader: "default" }
            : undefined,
      );
    };
    return bundle(root, entry, constants, { splitting: true, plugins: [{ name: ISLAND, setup }] });
  };
  // Only a first pass tells which files a pattern in an import stands for.
  const first = await bundleWith([]);
  return first.lazySources.length > 0 ? bundleWith(first.lazySources) : first;
}
