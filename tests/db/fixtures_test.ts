import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { copyDatabase } from "@/db/copy.ts";
import { scratchFolder } from "../cli/program.ts";
import type { Expected } from "../fixtures/make.ts";
import { TestArcade } from "../support/arcade.ts";
import { assertWhole, databaseTest } from "./support.ts";

const FIXTURES = `${import.meta.dirname}/../fixtures`;

for (const file of readdirSync(FIXTURES).filter((name) => name.endsWith(".db"))) {
  databaseTest(`${file} opens whole, and every run in it still verifies`, async (url) => {
    // Opening a database migrates it, so the fixture itself is never opened.
    await using folder = await scratchFolder();
    await Deno.copyFile(`${FIXTURES}/${file}`, `${folder.path}/${file}`);
    await copyDatabase(`${folder.path}/${file}`, url);

    const json = await Deno.readTextFile(`${FIXTURES}/${file.replace(/db$/, "json")}`);
    const { time, players }: Expected = JSON.parse(json);
    await using site = await TestArcade.open({ DATABASE_URL: url });
    site.setTime(time);
    assert.ok(players.length > 0);
    for (const { token, answers } of players) {
      const player = Object.assign(site.client(), { token });
      for (const [path, answer] of Object.entries(answers)) {
        assert.partialDeepStrictEqual(await player.get(path), answer);
      }
    }
    await assertWhole(site);
  });
}
