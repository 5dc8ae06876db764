import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { LIMITS } from "@/server/limits/limits.ts";
import { GameTab } from "../browser/game_tab.ts";
import { NEW_RUN, ROOT, scratchFolder } from "../cli/program.ts";
import { TestArcade } from "../support/arcade.ts";
import { browserTest, press, Visit } from "../support/browser.ts";
import { Events } from "../support/events.ts";
import { TestMatch } from "../support/matches.ts";
import { canTestWith, freePort, makeCertificate, startService } from "./services.ts";

const GUIDE = await Deno.readTextFile(`${ROOT}docs/hosting.md`);
const EXAMPLE = GUIDE.match(/```nginx\n([^]*?)```/)?.[1] ?? "";

const withLocation = (lines: string) =>
  `server { listen 80; location / { proxy_pass http://127.0.0.1:8000; ${lines} } }`;

const SET_UPS = {
  "a bare proxy_pass": withLocation(""),
  "Debian's proxy_params": withLocation("include /etc/nginx/proxy_params;"),
  "the guide's example, without TLS": EXAMPLE.replace(/443.*;/, "80;").replace(/ssl_.*;/g, ""),
  "the guide's example": EXAMPLE,
};

/** Runs nginx with one `server` block, on a port of its own and in front of `upstream`. */
async function startNginx(server: string, upstream: string) {
  await using stack = new AsyncDisposableStack();
  const { path } = stack.use(await scratchFolder());
  const port = freePort();
  await makeCertificate(path, "site", "arcade.test");
  const block = server.replace(/listen \d+/, `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:8000", upstream)
    .replace(/\S+fullchain.pem/, "site.crt").replace(/\S+privkey.pem/, "site.key");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`).join(" ");
  await Deno.writeTextFile(
    `${path}/nginx.conf`,
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch} ${block} }`,
  );
  const command = ["nginx", "-p", path, "-c", "nginx.conf", "-e", "stderr"];
  stack.use(await startService(command, path, port));
  const origin = `${server.includes(" ssl") ? "https" : "http"}://arcade.test:${port}`;
  return Object.assign(stack.move(), { port, origin });
}

async function playThrough(server: string, { site, context: direct }: Visit) {
  await using nginx = await startNginx(server, site.listen());
  const { origin } = nginx;
  const options = { baseURL: origin, ignoreHTTPSErrors: true, serviceWorkers: "block" } as const;
  await using context = await direct.browser()?.newContext(options);
  assert.ok(context);
  const visit = new Visit(site, context, origin);

  const tab = await GameTab.open(visit, "aircraft", "?mode=classic");
  await tab.proceed();
  await tab.playFor(1000);
  assert.ok((await tab.saved()).steps > 0);
  const cookie = (await context.cookies()).find(({ name }) => name.startsWith("arcade_token"));
  assert.equal(cookie?.secure, origin.startsWith("https"));

  // A form, on a device that has never played.
  const player = await visit.client();
  const { code } = await player.ok("POST", "/api/player/code");
  await context.clearCookies();
  const page = await visit.open("/sign-in/");
  await page.locator("#code").fill(code);
  await press(page, "Sign in");
  await page.waitForURL(`${origin}/players/${(await player.get("/api/player")).id}`);

  const elsewhere = `${site.listen().replace("127.0.0.1", "localhost")}/elsewhere`;
  const body = `<form method="post" action="${origin}/sign-in"><button>Win</button></form>`;
  await page.route(elsewhere, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(elsewhere);
  const [forged] = await Promise.all([page.waitForResponse(/sign-in$/), press(page, "Win")]);
  assert.equal(forged.status(), 403);
}

/** The status of a request that comes to nginx from the loopback address `from`. */
async function newPlayerFrom(port: number, from: string, claimed: string) {
  const headers = { ...NEW_RUN.headers, host: "arcade.test", "x-forwarded-for": claimed };
  const options = { host: "127.0.0.1", port, path: "/api/runs", localAddress: from, agent: false };
  const [response] = await once(
    request({ ...options, method: "POST", headers }).end(NEW_RUN.body),
    "response",
  );
  await once(response.resume(), "end");
  return response.statusCode;
}

if (canTestWith("nginx", "openssl")) {
  for (const [name, server] of Object.entries(SET_UPS)) {
    browserTest(
      `Through nginx with ${name}, a player saves and signs in, and another site cannot`,
      (visit) => playThrough(server, visit),
    );
  }

  for (
    const [name, neighbour] of [["a bare proxy_pass", 429], ["Debian's proxy_params", 201]] as const
  ) {
    Deno.test(`With ${name}, a forged address escapes no limit; a neighbour gets ${neighbour}`, async () => {
      await using site = await TestArcade.open();
      await using nginx = await startNginx(SET_UPS[name], site.listen());
      const statuses = [];
      for (let count = 0; count <= LIMITS.newPlayer.points; count++) {
        statuses.push(await newPlayerFrom(nginx.port, "127.0.0.2", `192.0.2.${count % 256}`));
      }
      assert.deepEqual([statuses[0], statuses.at(-1)], [201, 429]);
      assert.equal(await newPlayerFrom(nginx.port, "127.0.0.3", "192.0.2.0"), neighbour);
    });
  }

  Deno.test("With nginx's default buffering, events come at once and pings beat its timeout", async () => {
    await using site = await TestArcade.open();
    // A tenth of the default timeout, and still longer than the wait for a ping.
    await using nginx = await startNginx(withLocation("proxy_read_timeout 6s;"), site.listen());
    const match = await TestMatch.start(site);
    const url = `http://127.0.0.1:${nginx.port}/api/events?match=${match.id}`;
    await using events = new Events(await fetch(url));
    await events.next("match");
    await events.next("ping");
    await setTimeout(1500);
    await match.play(1);
    assert.equal((await events.next("match")).inputCount, 1);
  });

  Deno.test("The guide's example passes on an event while its stream is still open", async () => {
    const events = Promise.withResolvers<ReadableStreamDefaultController>();
    await using source = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => new Response(new ReadableStream({ start: events.resolve })),
    );
    const server = SET_UPS["the guide's example, without TLS"];
    await using nginx = await startNginx(server, `http://127.0.0.1:${source.addr.port}`);
    const answer = fetch(`http://127.0.0.1:${nginx.port}`, { signal: AbortSignal.timeout(20_000) });
    const stream = await events.promise;
    stream.enqueue(new TextEncoder().encode("data: 1\n\n"));
    const first = await answer.then(({ body }) => body?.getReader().read()).finally(() =>
      stream.close()
    );
    assert.equal(new TextDecoder().decode(first?.value), "data: 1\n\n");
  });
}
