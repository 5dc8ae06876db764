import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import manifest from "@/fresh.gen.ts";
import { createApp } from "@/host/app.ts";
import { writeManifest } from "@/host/manifest.ts";
import type { Handler, Manifest } from "@/host/types.ts";
import { scratchFolder } from "../cli/program.ts";

const mark = (name: string): Handler => async (_, ctx) =>
  new Response(`${name} ${await (await ctx.next()).text()}`);

const answer = (text: string) => ({ handler: () => new Response(text) });

const appWith = (routes: Manifest["routes"]) =>
  createApp({ ...manifest, routes: { ...manifest.routes, ...routes } });

Deno.test("nested middleware runs outermost first, for its own folder only", async () => {
  const app = appWith({
    "./routes/staff/[id]/_middleware.ts": { handler: [mark("one"), mark("two")] },
    "./routes/staff/_middleware.ts": { handler: mark("staff") },
    "./routes/_middleware.ts": { handler: mark("root") },
    "./routes/staff/[id]/index.ts": answer("member"),
    "./routes/staff/list.ts": answer("list"),
    "./routes/staff/index.ts": answer("home"),
    "./routes/staffroom.ts": answer("room"),
  });
  const expected = {
    "/staff/7": "root staff one two member",
    "/staff/list": "root staff list",
    "/st%61ff": "root staff home",
    "/staffroom": "root room",
  };
  const remoteAddr = { transport: "tcp", hostname: "127.0.0.1", port: 1 } as const;
  for (const [path, text] of Object.entries(expected)) {
    const response = await app(new Request(`http://arcade.test${path}`), { remoteAddr });
    assert.equal(await response.text(), text);
  }
  assert.throws(() => appWith({ "./routes/api/_middleware.ts": {} }), /must export a "handler"/);
});

Deno.test("a path finds its route, whose parameters stay encoded", async () => {
  const echo = (name: string) => ({
    handler: ((_, { params }) => Response.json([name, params])) as Handler,
  });
  const app = appWith({
    "./routes/_middleware.ts": { handler: [] },
    "./routes/_404.tsx": { default: () => null },
    "./routes/_app.tsx": { default: () => null },
    "./routes/staff/[id]/notes/[note].ts": echo("note"),
    "./routes/staff/[name]/index.ts": echo("member"),
    "./routes/staff/list/all.ts": echo("all"),
  });
  const remoteAddr = { transport: "tcp", hostname: "127.0.0.1", port: 1 } as const;
  const ask = (path: string, method = "GET") =>
    app(new Request(`http://arcade.test${path}`, { method }), { remoteAddr });
  const expected = {
    "/staff/list/all?page=/2": ["all", {}],
    "/staff/list": ["member", { name: "list" }],
    "/staff/list/notes/7": ["note", { id: "list", note: "7" }],
    "/staff/a%2Fb%20%25:%zz": ["member", { name: "a%2Fb%20%25%3A%25zz" }],
  };
  for (const [path, found] of Object.entries(expected)) {
    assert.deepEqual(await (await ask(path)).json(), found);
  }
  for (const path of ["/staff", "/staff/", "/staff//notes/7", "/staff/7/notes", "/staff/7//"]) {
    assert.equal((await ask(path)).status, 404, path);
  }
  assert.equal((await ask("/staff/7/")).headers.get("location"), "/staff/7");
  const { status, body } = await ask("/staff/7", "HEAD");
  assert.deepEqual([status, body], [200, null]);
});

Deno.test("the build refuses each convention of Fresh that the host lacks", async () => {
  const sources = {
    "_layout.tsx": "",
    "staff/_404.tsx": "",
    "staff/_middleware.js": "",
    "(staff)/list.tsx": "",
    "files/[...path].ts": "",
    "docs/[[version]]/index.tsx": "",
    "moved.ts": 'export const config = { routeOverride: "/elsewhere" };',
    "late.tsx": "export default async function Late() {}",
  };
  for (const [file, source] of Object.entries(sources)) {
    await using root = await scratchFolder();
    mkdirSync(`${root.path}/islands`);
    mkdirSync(dirname(`${root.path}/routes/${file}`), { recursive: true });
    writeFileSync(`${root.path}/routes/${file}`, source);
    assert.throws(
      () => writeManifest(`${root.path}/`),
      (error: Error) => error.message.startsWith(`./routes/${file}: this host does not implement`),
    );
  }
});
