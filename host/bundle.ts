import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import * as esbuild from "esbuild";
import { addedImports } from "./chunks.ts";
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
  /** What went into each of them. */
  outputs: esbuild.Metafile["outputs"];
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
  return { url: path.slice("static".length), files: outputFiles, outputs: metafile.outputs };
}

/** Bundles a script that hydrates the island in `file`, with a chunk for each thing it imports lazily. */
export async function bundleIsland(
  root: string,
  file: string,
  constants: Record<string, unknown>,
): Promise<Bundle> {
  const name = basename(file, ".tsx");
  const entry = `${ISLAND}:${name}`;
  const bundleWith = (added: Map<string, string[]>): Promise<Bundle> => {
    const importsFor = (source: string): string =>
      (added.get(source) ?? []).map((other) =>
        `import ${JSON.stringify(other === entry ? entry : root + other)};`
      ).join("");
    const setup = (bundler: esbuild.PluginBuild): void => {
      bundler.onResolve(
        { filter: new RegExp(`^${entry}$`) },
        () => ({ path: name, namespace: ISLAND }),
      );
      bundler.onLoad({ filter: /./, namespace: ISLAND }, () => ({
        resolveDir: root,
        contents: `import island from "${file}";
          import { hydrateIsland } from "./host/hydrate.ts";
          ${importsFor(entry)}
          hydrateIsland("${file}", island);`,
      }));
      bundler.onLoad({ filter: /\.[jt]sx?$/ }, ({ path }) => {
        const imports = importsFor(relative(root, path).replaceAll("\\", "/"));
        return imports
          ? { contents: `${readFileSync(path, "utf8")}\n${imports}`, loader: "default" }
          : undefined;
      });
    };
    return bundle(root, entry, constants, { splitting: true, plugins: [{ name: ISLAND, setup }] });
  };
  // Only a first pass tells which files a pattern in an import stands for, and what they share.
  const first = await bundleWith(new Map());
  return first.files.length > 1 ? bundleWith(addedImports(first.outputs, entry)) : first;
}
