import assert from "node:assert/strict";
import manifest from "@/fresh.gen.ts";
import { pathPattern, routeFiles } from "@/host/conventions.ts";
import { LINK_MINUTES, Order, SESSION_HOURS } from "@/schemas/admin.ts";
import { newToken } from "@/server/secrets.ts";
import { contentsOf, HOUR_MS } from "../db/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { winWith } from "../support/scores.ts";
import { fieldIn, Host, newLink, sendReport } from "./support.ts";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const PAGES = routeFiles(Object.keys(manifest.routes)).map(pathPattern)
  .filter((path) => path.startsWith("/admin"));

function cookieOf({ cookies }: CookieJar) {
  return { cookie: [...cookies].map((pair) => pair.join("=")).join("; ") };
}

Deno.test("every admin request, as each kind of caller", async () => {
  await using site = await TestArcade.open({ RATE_LIMIT: "off" });
  await using neighbour = await TestArcade.open();
  const expired = await Host.enter(site);
  site.wait(SESSION_HOURS * HOUR_MS);
  const [host, signedOut] = [await Host.enter(site), await Host.enter(site)];
  const ended = signedOut.jar.copy();
  await signedOut.order({ action: "sign-out" });
  const [program, browser] = [site.client(), new CookieJar()];
  const { run, player: { id: player } } = await winWith(program, 10);
  await browser.start(site);
  await sendReport(site, `run=${run}`, "bug");
  const id = await host.order({ action: "rename", player, name: "Ada" });
  const [[cookieName, token]] = host.jar.cookies;
  const key = (await newLink(site)).split("=")[1];

  const others: Record<string, Record<string, string>> = {
    "a stranger": {},
    "a player's browser": cookieOf(browser),
    "a player's program": { authorization: `Bearer ${program.token}` },
    "an expired session": cookieOf(expired.jar),
    "an ended session": cookieOf(ended),
    "another arcade's host": cookieOf((await Host.enter(neighbour)).jar),
    "a player's token as a session": { cookie: `${cookieName}=${program.token}` },
    "an unused link's key as a session": { cookie: `${cookieName}=${key}` },
    "a session as a player's cookie": { cookie: `arcade_token=${token}` },
    "the host, from another site": { ...cookieOf(host.jar), "sec-fetch-site": "same-site" },
  };
  const actions = Order.options.flatMap(({ entries: { action } }) =>
    "options" in action ? action.options : [action.literal]
  );
  const forms = [...actions, "sign-out", "sign-out-all"].map((action) => (
    { action, run, player, id, name: "Bo", log: "0", proof: host.proof, nonce: newToken() }
  ));
  const pages = PAGES.map((path) => path.replace(":id", player));
  const requests = pages.flatMap((page) => [
    ...[page, `${page}/`, `${page}/x`, `${page}?key=x&q=a`].flatMap((path) =>
      METHODS.map((method) => ({ method, path, form: undefined }))
    ),
    ...forms.map((form) => ({ method: "POST", path: page, form })),
  ]);
  const ask = async (method: string, path: string, headers: HeadersInit, form?: object) => {
    const answer = await site.fetch(path, {
      method,
      headers,
      body: form && new URLSearchParams({ ...form }),
    });
    const text = (await answer.text()).replaceAll("/other", "/admin");
    return { status: answer.status, headers: [...answer.headers], text };
  };

  const before = { ...await contentsOf(site.arcade.db), tokens: [] };
  for (const [caller, headers] of Object.entries(others)) {
    const isCrossSite = "sec-fetch-site" in headers;
    for (const { method, path, form } of requests) {
      if (isCrossSite && ["GET", "HEAD"].includes(method)) continue;
      const answer = await ask(method, path, headers, form);
      const unknown = await ask(method, path.replace("/admin", "/other"), headers, form);
      assert.deepEqual(answer, unknown, `${caller}: ${method} ${path}`);
      assert.equal(answer.status, isCrossSite ? 403 : 404);
    }
  }
  const own = cookieOf(host.jar);
  for (const form of forms) {
    assert.equal((await ask("POST", "/admin", own, { ...form, proof: expired.proof })).status, 403);
  }
  assert.deepEqual({ ...await contentsOf(site.arcade.db), tokens: [] }, before);

  for (const page of pages) {
    assert.equal((await ask("GET", page, own)).status, page === "/admin/enter" ? 303 : 200, page);
  }
  for (const form of forms) {
    const { jar, proof } = await Host.enter(site);
    // By then the name has been changed again.
    const expected = form.action === "undo" ? 409 : 303;
    const { status } = await ask("POST", "/admin", cookieOf(jar), { ...form, proof });
    assert.equal(status, expected, form.action);
  }
  assert.equal((await ask("GET", "/admin", own)).status, 404);
});

arcadeTest("a link outlasts a chat's robot, and then lets in one browser", async (site) => {
  const link = await newLink(site);
  const [robot, host, late] = [new CookieJar(), new CookieJar(), new CookieJar()];
  for (const method of ["GET", "HEAD", "POST"]) await robot.send(site, method, link);
  assert.equal(robot.cookies.size, 0);

  const player = await host.start(site);
  const form = { nonce: fieldIn((await host.send(site, "GET", link)).text, "nonce") };
  const secondPress = host.copy();
  for (const jar of [host, secondPress]) {
    assert.equal((await jar.submit(site, link, form)).location, "/admin");
    assert.equal((await jar.send(site, "GET", "/admin")).status, 200);
  }
  assert.equal(await host.playerId(site), player);
  assert.equal((await host.send(site, "GET", link)).location, "/admin");
  assert.equal((await late.send(site, "GET", link)).status, 404);
  assert.equal((await late.submit(site, link, { nonce: newToken() })).status, 404);

  const contested = await newLink(site);
  const answers = await Promise.all(
    [1, 2, 3].map(() => new CookieJar().submit(site, contested, { nonce: newToken() })),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [303, 404, 404]);

  const stale = await newLink(site);
  site.wait(LINK_MINUTES * 60_000);
  assert.equal((await late.submit(site, stale, { nonce: newToken() })).status, 404);
});

Deno.test("sessions at two arcades on one host leave each other alone", async () => {
  await using one = await TestArcade.open();
  await using other = await TestArcade.open();
  const jar = new CookieJar();
  const [first, second] = [await Host.enter(one, jar), await Host.enter(other, jar)];
  await first.read("/admin");
  await first.order({ action: "sign-out" });
  assert.equal(jar.cookies.size, 1);
  await second.read("/admin");

  const body = new URLSearchParams({ nonce: newToken() });
  const { headers } = await one.fetch(`https://arcade.test${await newLink(one)}`, {
    method: "POST",
    body,
  });
  assert.match(
    `${headers.get("set-cookie")}`,
    /Max-Age=28800; Path=\/admin; HttpOnly; Secure; SameSite=Lax/,
  );
});
