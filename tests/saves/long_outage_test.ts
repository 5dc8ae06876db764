import assert from "node:assert/strict";
import { copyOf } from "@/client/saves/run_copy.ts";
import { SaveSync } from "@/client/saves/save_sync.ts";
import type { Move } from "@/core/mode.ts";
import { advance, outcomeOf } from "@/core/run.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { classic, type ClassicState } from "@/game/aircraft/rules/classic.ts";
import { TICK_MS } from "@/game/aircraft/rules/field.ts";
import type { AppendRequest } from "@/schemas/runs.ts";
import { arcadeTest } from "../support/arcade.ts";
import { Device } from "./device.ts";

const OFFLINE_MS = 20 * 60_000;
const hunt = hunter();

/** Dodges without firing: half the time at rest, and half with a hand that moves on every tick. */
function loiter(state: ClassicState, steps: number, playMs: number): Move {
  const y = playMs < OFFLINE_MS / 2 ? 500 : 500 + steps % 2;
  const monsters = state.monsters.filter(({ x }) => x < 60);
  return hunt({ ...state, aircraft: { x: 0, y }, monsters });
}

// Twenty minutes of frames are too many for a page, so this drives the page's save code itself.
arcadeTest("Twenty minutes offline go later in small pieces, and score once", async (site) => {
  const client = site.client();
  const save = await client.start();
  const device = new Device(site);
  device.token = client.token;
  device.fate = () => "dropped";

  const sync = new SaveSync(device.services(), copyOf(save));
  const progress = { state: structuredClone(save.state) as ClassicState, steps: 0, playMs: 0 };
  while (!outcomeOf(classic, progress)) {
    const { state, steps, playMs } = progress;
    const move = playMs < OFFLINE_MS ? loiter(state, steps, playMs) : hunt(state);
    advance(classic, progress, move);
    sync.record(classic, progress, move);
  }
  await sync.check();
  assert.ok(progress.playMs > OFFLINE_MS);
  assert.equal(sync.result.value, null);

  site.wait(progress.playMs);
  device.fate = () => "answered";
  await sync.check();
  let length = 0;
  for (const { body } of device.sent) {
    const { from, inputs }: AppendRequest = JSON.parse(body);
    assert.equal(from, length);
    assert.ok(body.length < 30_000);
    assert.ok(inputs.reduce((ms, [ticks]) => ms + ticks * TICK_MS, 0) <= 60_000);
    length += inputs.length;
  }
  assert.equal(device.sent.filter(({ path }) => path === "/api/leaderboard").length, 1);
  assert.equal(sync.result.peek()?.score, progress.state.score);
});
