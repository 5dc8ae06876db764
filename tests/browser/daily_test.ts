import assert from "node:assert/strict";
import { browserTest, press, see } from "../support/browser.ts";

browserTest(
  "with yesterday's challenge unfinished, today's starts and the old save is marked",
  async (visit) => {
    const player = visit.site.client();
    visit.site.setTime("2027-03-01T12:00Z");
    const old = await player.start("snake", "daily");
    await visit.signIn(player);
    visit.site.setTime("2027-03-02T21:29:30Z");

    const page = await visit.open("/");
    await see(page, /^Next in 2 h 31 min, at 9:00.AM$/);
    await page.getByRole("link", { name: /Play today's\s*Snake/ }).click();
    await press(page, "Play");
    await page.locator("[data-screen=playing]").waitFor();
    const { saves } = await player.get("/api/save");
    assert.deepEqual(saves.map(({ day }: { day: string }) => day), ["2027-03-02", "2027-03-01"]);

    await page.goto(`/play/snake?slot=${old.slot}`);
    await see(page, "No longer ranked");
  },
  { device: { timezoneId: "Asia/Tokyo", locale: "en-US" } },
);
