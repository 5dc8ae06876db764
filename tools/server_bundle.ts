// The server as one file. It takes 25 MB less than its 900 modules do, and so is what users run.
// `deno run -A tools/server_bundle.ts <file>` writes one that serves this checkout's static/.
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { SOURCE_OPTIONS } from "@/host/bundle.ts";

const ROOT = new URL("..", import.meta.url);

/** CommonJS libraries load Node's modules with `require`, which an ES module lacks. */
const DEFINE_REQUIRE = `import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);`;

/** For any of the programs that run outside the browser. */
export const PROGRAM_OPTIONS = {
  absWorkingDir: fileURLToPath(ROOT),
  platform: "node",
  target: "node20",
  bundle: true,
  format: "esm",
  banner: { js: DEFINE_REQUIRE },
  metafile: true,
  ...SOURCE_OPTIONS,
} satisfies esbuild.BuildOptions;

/** Islands name the games' views, which only a browser goes on to load. */
const WITHOUT_VIEWS: esbuild.Plugin = {
  name: "without views",
  setup: (bundler) => bundler.onLoad({ filter: /\.(entry|page)\.tsx$/ }, () => ({ contents: "" })),
};

/** Writes the server to `file`. It serves the `static/` in `home`, or else the one beside it. */
export async function bundleServer(file: string, home?: URL): Promise<esbuild.Metafile> {
  const { outputFiles: [{ contents }], metafile } = await esbuild.build({
    ...PROGRAM_OPTIONS,
    entryPoints: ["main.ts"],
    target: "esnext",
    plugins: [WITHOUT_VIEWS],
    define: { "import.meta.url": home ? JSON.stringify(home) : "import.meta.url" },
    // The source stays in memory. Names and short lines are kept for the sake of stack traces.
    minifyWhitespace: true,
    lineLimit: 120,
    legalComments: "none",
    write: false,
  });
  // Another server may be starting from the same file.
  const draft = `${file}.${Deno.pid}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, file);
  return metafile;
}

if (import.meta.main) await bundleServer(Deno.args[0], ROOT).finally(esbuild.stop);
