import type { Env, Hono } from "hono";
import { serveStatic } from "hono/deno";
import { etag } from "hono/etag";
import { SCRIPTS_PATH } from "./layout.ts";

/** Routes only the names that `root` holds, so that no other request touches the disk. */
export function serveStaticFiles<Bindings extends Env>(hono: Hono<Bindings>, root: string): void {
  const files = serveStatic({ root, precompressed: true });
  for (const { name, isDirectory } of Deno.readDirSync(root)) {
    hono.get(isDirectory ? `/${name}/*` : `/${name}`, etag(), (c, next) => {
      // A script's name holds the hash of its content.
      const lasting = c.req.path.startsWith(SCRIPTS_PATH);
      c.header("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
      c.header("x-content-type-options", "nosniff");
      c.header("cross-origin-embedder-policy", "require-corp");
      return files(c, next);
    });
  }
}
