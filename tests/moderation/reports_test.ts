import assert from "node:assert/strict";
import { LIMITS } from "@/server/limits/limits.ts";
import { newToken } from "@/server/secrets.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { fillBoard } from "../support/scores.ts";
import { Host, sendReport } from "./support.ts";

arcadeTest("a report counts once, and stays open until it is dealt with", async (site) => {
  const [{ run, player: { id: player } }] = await fillBoard(site, [90]);
  const [jar, host] = [new CookieJar(), await Host.enter(site)];
  const form = { reason: "rude", nonce: newToken() };
  for (const press of [jar.copy(), jar]) await press.submit(site, `/report?player=${player}`, form);
  await sendReport(site, `player=${player}`, "personal", jar);
  assert.match((await jar.send(site, "GET", `/report?player=${player}`)).text, /has your report/);
  await sendReport(site, `player=${player}`, "rude");
  await sendReport(site, `run=${run}`, "program", jar);

  const open = async () => (await host.read("/admin")).match(/\(\d+\)/g)?.join("") ?? "";
  assert.equal(await open(), "(2)(1)");
  const orders: [Record<string, string>, string][] = [
    [{ action: "hide", run }, "(2)"],
    [{ action: "rename", player, name: "Bo" }, "(1)"],
    [{ action: "ban", player }, ""],
    [{ action: "dismiss", player }, "(1)"],
    [{ action: "dismiss", player, run }, "(2)"],
  ];
  for (const [order, left] of orders) {
    const id = await host.order(order);
    assert.equal(await open(), left, order.action);
    await host.undo(id);
    assert.equal(await open(), "(2)(1)");
  }
  await host.order({ action: "dismiss", player, run });
  await sendReport(site, `run=${run}`, "program", jar);
  assert.equal(await open(), "(2)");
});

Deno.test("reports are limited, and only of what others can see", async () => {
  await using site = await TestArcade.open();
  const results = await fillBoard(site, Array(LIMITS.report.points + 1).fill(5));
  const [{ run }] = results;
  const [jar, host] = [new CookieJar(), await Host.enter(site)];
  const status = async (query: string, reason = "bug") =>
    (await sendReport(site, query, reason, jar)).status;

  await status(`player=${await jar.start(site)}`, "rude");
  assert.equal(await status(`run=${run}`, "rude"), 400);
  const hiding = await host.order({ action: "hide", run });
  for (const query of [`run=${run}`, "run=x", "player=x", ""]) {
    assert.equal(await status(query), 404);
  }
  await host.undo(hiding);
  assert.match(await host.read("/admin"), /No reports are waiting/);

  const statuses = [];
  for (const { run } of results) statuses.push(await status(`run=${run}`));
  assert.deepEqual(statuses, [...Array(LIMITS.report.points).fill(303), 429]);
  let strangers = 0;
  while ((await sendReport(site, `run=${run}`, "bug")).status === 303) strangers++;
  assert.ok(strangers >= 40 && strangers < LIMITS.addressReport.points, `${strangers}`);
});
