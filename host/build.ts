import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { stop } from "esbuild";
import { type Bundle, bundle, bundleIsland } from "./bundle.ts";
import { BUILD_INDEX, BUILD_PATH, type BuildIndex, HASHED_PATH, SERVICE_WORKER } from "./layout.ts";
import { listModules, writeManifest } from "./manifest.ts";

export interface BuildPlan {
  /** The source of each stylesheet and worker, by its plain name under `/build/`. */
  assets: Record<string, string>;
  /** The paths of the pages that work offline. The first is shown in place of any other. */
  offlinePages: string[];
  /** The files of those pages' islands. No other island is kept for offline use. */
  offlineIslands: string[];
}

/** Writes the manifest and fills `static/build/`. */
export async function build(root: string, plan: BuildPlan): Promise<void> {
  writeManifest(root);
  const index: BuildIndex = { islands: {}, assets: {} };
  const files = new Map<string, Uint8Array>();
  const offline = new Set<string>();
  const keep = (made: Bundle, worksOffline = true): string => {
    for (const { path, contents } of made.files) {
      files.set(urlOf(root, path), contents);
      if (worksOffline) offline.add(urlOf(root, path));
    }
    return made.url;
  };

  try {
    for (const [name, source] of Object.entries(plan.assets)) {
      const made = await bundle(root, source);
      index.assets[BUILD_PATH + name] = keep(made);
      // Fresh knows nothing of the hashed names.
      files.set(BUILD_PATH + name, made.files[0].contents);
    }
    for (const file of listModules(root, "islands")) {
      const constants = { "globalThis.ASSET_URLS": index.assets };
      const made = await bundleIsland(root, file, constants);
      index.islands[file] = keep(made, plan.offlineIslands.includes(file));
    }
    const release = describeRelease(root, [...offline], plan.offlinePages);
    const worker = await bundle(root, "host/service_worker.ts", { RELEASE: release }, {
      format: "iife",
    });
    files.set(SERVICE_WORKER, worker.files[0].contents);
  } finally {
    await stop();
  }

  await rm(`${root}static${BUILD_PATH}`, { recursive: true, force: true });
  await mkdir(`${root}static${HASHED_PATH}`, { recursive: true });
  await Promise.all(
    [...files].map(([url, bytes]) => writeCompressed(`${root}static${url}`, bytes)),
  );
  await writeFile(root + BUILD_INDEX, JSON.stringify(index));
}

/** What the service worker keeps. Its id changes with any file that a page is made from. */
function describeRelease(root: string, hashed: string[], pages: string[]): object {
  const filesIn = (folder: string): string[] =>
    readdirSync(root + folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name))
      .sort();
  const plain = filesIn("static").filter((path) => !urlOf(root, path).startsWith(BUILD_PATH));
  const digests = [...plain, ...filesIn("routes"), ...filesIn("components")]
    .map((path) => hash("sha1", readFileSync(path)));
  const files = [...hashed, ...plain.map((path) => urlOf(root, path))];
  return { id: hash("sha1", [...files, ...pages, ...digests].join()), files, pages };
}

function urlOf(root: string, path: string): string {
  return `/${relative(`${root}static`, path).replaceAll("\\", "/")}`;
}

export async function writeCompressed(path: string, contents: Uint8Array | string): Promise<void> {
  await writeFile(path, contents);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(contents));
  await writeFile(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
}
