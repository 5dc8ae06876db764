// esbuild gives every combination of importers a chunk of its own, and small files cost more in
// headers than they hold. Files that have the same importers stay together, so imports that do
// nothing are a way to merge chunks.

import { dirname } from "node:path";
import type { Metafile } from "esbuild";

/** Below this, a request costs about as much as downloading the chunk in vain now and then. */
const SMALL_CHUNK_BYTES = 1500;

/** The imports to add to each source file, given the `outputs` of `entry` without them. */
export function addedImports(outputs: Metafile["outputs"], entry: string): Map<string, string[]> {
  const entries = Object.values(outputs).flatMap(({ entryPoint, imports }) =>
    entryPoint ? { source: entryPoint, chunks: imports.map(({ path }) => path) } : []
  );
  // The entry has long been loaded when a lazy file is, and so its own code stays in one piece.
  const added = new Map(entries.map(({ source }) => [source, source === entry ? [] : [entry]]));

  for (const [chunk, { entryPoint, inputs, bytes }] of Object.entries(outputs)) {
    const importers = entries.filter(({ chunks }) => chunks.includes(chunk)).map((e) => e.source);
    if (entryPoint || importers.includes(entry)) continue;
    const folders = new Set(importers.map(dirname));
    // What several folders share joins the entry, and a small chunk joins what all of its folder shares.
    const takers = folders.size > 1
      ? [entry]
      : [...added.keys()].filter((file) => bytes < SMALL_CHUNK_BYTES && folders.has(dirname(file)));
    for (const taker of takers) added.get(taker)?.push(...Object.keys(inputs));
  }
  return added;
}
