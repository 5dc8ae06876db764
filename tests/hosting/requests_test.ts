import assert from "node:assert/strict";
import manifest from "@/fresh.gen.ts";
import { createApp } from "@/host/app.ts";
import { withArcade } from "@/server/http/context.ts";
import { NEW_RUN, scratchFolder } from "../cli/program.ts";
import { TestArcade } from "../support/arcade.ts";

/** The head of the answer to a request that `fetch` would not send. */
async function ask(connecting: Promise<Deno.Conn>, line: string, host: string) {
  const connection = await connecting;
  const head = `${line} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`;
  await connection.write(new TextEncoder().encode(head));
  return (await new Response(connection.readable).text()).split("\r\n\r\n")[0];
}

function connectTo(site: TestArcade) {
  return Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(site.listen()).port) });
}

function captureWarnings() {
  const { warn } = console;
  const lines: string[] = [];
  console.warn = (line) => lines.push(line);
  return { lines, [Symbol.dispose]: () => void (console.warn = warn) };
}

Deno.test("a malformed Host gets 400, and an unknown method 405", async () => {
  await using site = await TestArcade.open();
  for (const host of ["two words", "[", "a:b", "a:99999", "a/api", "a?", "me@a", "%", ""]) {
    for (const path of ["/", "/api/leaderboard", "/icon.svg"]) {
      assert.match(await ask(connectTo(site), `GET ${path}`, host), /^HTTP\/1.1 400/, host);
    }
  }
  for (const method of ["constructor", "__proto__", "toString", "PURGE"]) {
    for (const path of ["/", "/api/save"]) {
      assert.match(await ask(connectTo(site), `${method} ${path}`, "a"), /^HTTP\/1.1 405/, method);
    }
  }
});

Deno.test("a peer on a Unix socket is served", async () => {
  await using site = await TestArcade.open();
  await using folder = await scratchFolder();
  const socket = { transport: "unix", path: `${folder.path}/socket` } as const;
  const app = createApp(withArcade(manifest, site.arcade));
  await using _server = Deno.serve({ ...socket, onListen() {} }, app as never);
  const get = (path: string) => ask(Deno.connect(socket), `GET ${path}`, "arcade.test");
  for (const path of ["/", "/api", "/api/leaderboard"]) assert.match(await get(path), /^\S+ 200/);
  assert.match(await get("/api/player"), /^\S+ 401[^]*problem\+json/);
});

Deno.test("a trailing slash leads to the page, and never to another site", async () => {
  await using site = await TestArcade.open();
  for (const path of ["/leaderboard/?game=snake", "/play/snake/", "/api/", "/api/runs/"]) {
    const { status, headers } = await site.fetch(path);
    assert.deepEqual([status, headers.get("location")], [308, path.replace(/\/(\?|$)/, "$1")]);
  }
  for (const path of ["//evil.test/", "/\\evil.test/", "/.//evil.test/", "/play/..//evil.test/"]) {
    assert.doesNotMatch(await ask(connectTo(site), `GET ${path}`, "a"), /location: (?!\/\w)/i);
  }
});

Deno.test("a cache is told that files vary by encoding, also of the plain one", async () => {
  await using site = await TestArcade.open();
  const hashed = (await (await site.fetch("/")).text()).match(/stylesheet" href="([^"]+)/)?.[1];
  for (const path of [`${hashed}`, "/build/site.css"]) {
    for (const encoding of ["identity", "br"]) {
      const file = await site.fetch(path, { headers: { "accept-encoding": encoding } });
      await file.body?.cancel();
      assert.equal(file.headers.get("vary"), "Accept-Encoding");
    }
  }
});

Deno.test("a write that a proxy makes look foreign names both hosts to player and host", async () => {
  await using site = await TestArcade.open();
  using warnings = captureWarnings();
  // The cookie proves nothing when the peer is no proxy of ours.
  const init = { ...NEW_RUN, headers: { origin: "http://games.test", cookie: "arcade_site=1" } };
  const write = () => site.fetch("http://app:8000/api/runs", init, "192.0.2.1");
  const { detail } = await (await write()).json();
  assert.match(detail, /games\.test.*app:8000.*Host header/);
  assert.equal((await write()).status, 403);
  assert.deepEqual(warnings.lines, [`POST /api/runs was refused. ${detail}`]);
});

Deno.test("the host is told when players share a proxy's limits, and only then", async () => {
  await using site = await TestArcade.open();
  using warnings = captureWarnings();
  const init = { ...NEW_RUN, headers: { "x-forwarded-for": "192.0.2.7" } };
  await site.fetch("/api/runs", NEW_RUN);
  await site.fetch("/api/runs", init);
  assert.deepEqual(warnings.lines, []);
  await site.fetch("/api/runs", init, "192.0.2.1");
  assert.match(warnings.lines.join(), /share its address's rate limits.*TRUST_PROXY/);
});

Deno.test("a sub-path is refused with its cause", async () => {
  await using site = await TestArcade.open();
  using warnings = captureWarnings();
  const stripped = await site.fetch("/", { headers: { "x-forwarded-prefix": "/arcade" } });
  for (const answer of [stripped, await site.fetch("/arcade/")]) {
    assert.equal(answer.status, 404);
    assert.match(await answer.text(), /cannot be served under a path/);
  }
  assert.equal(warnings.lines.length, 1);
});
