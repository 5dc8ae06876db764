import assert from "node:assert/strict";
import { browserTest, PHONE, press, see } from "../support/browser.ts";
import { invite, namedPlayer } from "../support/invitations.ts";

browserTest("A friend is invited from the home page without JavaScript", async (visit) => {
  const page = await visit.open("/");
  await page.getByRole("link", { name: "Play a friend at Gomoku" }).tap();
  await page.getByRole("radio", { name: "5 min + 3 s" }).tap();
  await see(page, "5 minutes each, plus 3 seconds a turn.");
  await page.getByRole("radio", { name: "Standard" }).tap();
  await see(page, "Exactly five wins, and six does not.");
  await press(page, "Get a link to send");
  await page.waitForURL(/\/match\/[0-9a-f]+$/);
  const { matches } = await (await visit.client()).get("/api/matches");
  assert.deepEqual(matches.map(({ clock }: { clock: object }) => clock), [{
    seconds: 300,
    increment: 3,
  }]);

  await page.goto("/lobby");
  const name = page.getByRole("navigation", { name: "Site" }).getByRole("link").last();
  assert.ok(
    await name.evaluate((link) => link.scrollWidth <= link.clientWidth),
    "The name is cut.",
  );
}, { device: { ...PHONE, javaScriptEnabled: false } });

browserTest("The home page and the lobby keep up without a reload", async (visit) => {
  const [ada, bo] = [await namedPlayer(visit.site, "Ada"), await namedPlayer(visit.site, "Bo")];
  await visit.signIn(ada);
  const page = await visit.open("/");
  const { match } = await invite(bo, { opponent: ada.id });
  await see(page, "Bo invites you");
  await ada.ok("POST", `/api/matches/${match}/join`);
  await bo.ok("POST", `/api/matches/${match}/moves`, { from: 0, input: [7, 7] });
  await see(page, "Your move");

  await page.goto("/lobby");
  const open = await invite(bo, { listed: true });
  await page.locator(`a[href="/match/${open.match}"]`).getByText("Join").waitFor();
});
