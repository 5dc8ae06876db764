import type { Env, Hono } from "hono";
import { serveStatic } from "hono/deno";
import { etag } from "hono/etag";
import { HASHED_PATH, SERVICE_WORKER } from "./layout.ts";

/** Routes only the names that `root` holds, so that no other request touches the disk. */
export function serveStaticFiles<Bindings extends Env>(hono: Hono<Bindings>, root: string): void {
  const serve = serveStatic({ root, precompressed: true });
  // Hono says so only of a compressed file, and a cache would then give the plain one to all.
  const files: typeof serve = async (c, next) => {
    const file = await serve(c, next);
    file?.headers.set("vary", "Accept-Encoding");
    return file;
  };
  hono.get(`${HASHED_PATH}*`, async (c, next) => {
    // An isolated page may start only workers that are isolated too.
    if (c.req.path.includes("worker")) {
      c.header("cross-origin-embedder-policy", "require-corp");
    }
    const file = await files(c, () => Promise.resolve());
    file?.headers.set("cache-control", "max-age=31536000, immutable");
    return file ?? next();
  });
  for (const { name, isDirectory } of Deno.readDirSync(root)) {
    hono.get(isDirectory ? `/${name}/*` : `/${name}`, etag(), (c, next) => {
      c.header("cache-control", "no-cache");
      if (c.req.path === SERVICE_WORKER) c.header("service-worker-allowed", "/");
      return files(c, next);
    });
  }
}
