// A later release changes the shape of a state. Here Snake's rules stand in for that.

import assert from "node:assert/strict";
import { SaveLibrary } from "@/client/saves/library.ts";
import { RunStart } from "@/client/saves/run_start.ts";
import type { SaveSync } from "@/client/saves/save_sync.ts";
import type { Mode } from "@/core/mode.ts";
import { advance } from "@/core/run.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import { findMode } from "@/server/games.ts";
import { verifyAllRuns } from "@/server/moderation/moderation.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { Device } from "./device.ts";

const PLAN = { game: "snake", mode: "slow", options: {} };
const RULES = findMode(PLAN.game, PLAN.mode).rules as Mode<SnakeState>;
const OLD_SHAPE = { state: { of: "another shape" }, stateVersion: 0 };

function play(site: TestArcade, sync: SaveSync, steps: number): SnakeState {
  const progress = structuredClone({ ...sync.copy, state: sync.copy.state as SnakeState });
  for (let step = 0; step < steps; step++) {
    const move = foodChaser()(progress.state);
    advance(RULES, progress, move);
    sync.record(RULES, progress, move);
  }
  site.wait(steps * 200);
  sync.seal(RULES, progress);
  return progress.state;
}

async function reopen(device: Device): Promise<SaveSync> {
  const library = new SaveLibrary(device.services());
  const sync = await library.find(PLAN as { game: string }, true) as SaveSync;
  assert.ok(await library.fitState(sync, RULES));
  return sync;
}

arcadeTest(
  "The server rebuilds a state of another version, to load and to play on",
  async (site) => {
    const client = site.client();
    const { progress } = await client.play<SnakeState>(
      await client.start("snake", "slow"),
      foodChaser(),
      ({ steps }) => steps >= 80,
    );
    const outdate = () =>
      site.arcade.db.updateTable("runs").set({ state: "{}", stateVersion: 0 }).execute();
    await outdate();
    assert.deepEqual((await Array.fromAsync(verifyAllRuns(site.arcade))).map((run) => run.fault), [
      null,
    ]);
    const save = await client.get("/api/load?game=snake");
    assert.deepEqual([save.state, save.stateVersion], [progress.state, 1]);
    await outdate();
    const finished = await client.play<SnakeState>(save, foodChaser());
    assert.equal(finished.result?.score, finished.progress.state.score);
  },
);

arcadeTest("The browser rebuilds a state of another version, even offline", async (site) => {
  const [first, second] = [new Device(site), new Device(site)];
  const started = await new RunStart(new SaveLibrary(first.services()), PLAN).run();
  assert.ok(started.kind === "started");
  play(site, started.sync, 40);
  await started.sync.flush();

  second.token = first.token;
  const sync = await reopen(second);
  second.fate = () => "dropped";
  const state = play(site, sync, 40);
  await sync.flush();
  const { copy } = sync;
  second.copies.set(copy.run, { ...copy, ...OLD_SHAPE });
  assert.deepEqual((await reopen(second)).copy.state, state);

  // The first release kept no log, so the server's is fetched.
  second.copies.set(copy.run, { ...copy, ...OLD_SHAPE, log: null });
  second.fate = () => "answered";
  assert.deepEqual((await reopen(second)).copy.state, state);
});
