import assert from "node:assert/strict";
import { newLink } from "../moderation/support.ts";
import { browserTest } from "../support/browser.ts";
import { fillBoard } from "../support/scores.ts";

browserTest("a report leads the host to a ban and its undo, without JavaScript", async (visit) => {
  const [{ player }] = await fillBoard(visit.site, [90]);
  const total = async () => (await visit.site.client().get("/api/leaderboard")).total;
  const page = await visit.open(`/players/${player.id}`);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();
  await page.getByRole("link", { name: "Report" }).click();
  await page.getByText("It is rude").click();
  await press("Send the report");
  await page.getByText("has your report").waitFor();

  await page.goto(await newLink(visit.site));
  await press("Start moderating");
  await page.getByRole("link", { name: "Rename or ban" }).click();
  await press("Ban");
  await page.getByRole("status").getByText("Banned").waitFor();
  assert.equal(await total(), 0);
  await page.getByRole("status").getByRole("button", { name: "Undo" }).press("Enter");
  await page.getByRole("status").getByText("Undid").waitFor();
  assert.equal(await total(), 1);
}, { overLan: true, device: { javaScriptEnabled: false } });
