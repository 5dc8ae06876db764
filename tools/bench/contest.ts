import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { Bot } from "@/core/bot.ts";
import { appendInputs } from "@/db/appends.ts";
import { transaction } from "@/db/database.ts";
import { type Contest, CONTEST_LIMITS } from "@/schemas/contests.ts";
import { joinContest } from "@/server/contests/joining.ts";
import { createPlayer } from "@/server/players/players.ts";
import { beginRun, planRun } from "@/server/runs/saves.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import { CLASSIC as ROUND, MINUTE, TestContest } from "@/tests/support/contests.ts";
import { Events } from "@/tests/support/events.ts";
import { PLAYERS } from "@/tests/support/players.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import { type Figure, percentile } from "./figure.ts";
import { type Autosave, AUTOSAVE_MS, recordRun } from "./recorded_run.ts";
import { CLASSIC } from "./recording.ts";

const MEMBERS = CONTEST_LIMITS.members;
const PLAY_MS = 24_000;
const CLASS_SIZE = 40;

interface Member {
  id: string;
  token: string;
  run: string;
  /** From the start of play. */
  finishMs: number;
  /** The autosave that it sends first. */
  first: number;
}

/**
 * A full contest over HTTP. Every member holds a stream, saves every three seconds, finishes once,
 * reads the standings and starts again. The organiser and the big screen hold streams too.
 */
export async function* contest(): AsyncIterable<Figure> {
  const bot = PLAYERS[CLASSIC]() as Bot<never>;
  const { autosaves, outcome } = recordRun(CLASSIC, () => bot);
  assert.equal(outcome, "won");
  await using local = await TestArcade.open({ RATE_LIMIT: "off" });
  const { played, members } = await seed(local, autosaves);
  await using site = await siteToMeasure(local);
  await using server = await ChildServer.withLimits(site);

  const follow = (query: string, headers?: HeadersInit): Promise<Response> =>
    fetch(`${server.origin}/api/events?contest=${played.id}${query}`, { headers });
  const hangUp = new AbortController();
  const streams: Promise<unknown>[] = [];
  await pLimit(16).map([played.organiser, ...members], async ({ token }, index) => {
    const { ok, body } = await follow("", headersOf(token, index));
    assert.ok(ok && body);
    streams.push(body.pipeTo(new WritableStream(), hangUp).catch(() => hangUp.signal.aborted));
  });
  await using screen = new Events(await follow(`&key=${played.key}`));
  const shownAt = watch(screen);

  const savesMs: number[] = [];
  const [began, usedMs] = [performance.now(), await server.processorMs()];
  const finishedAt = await Promise.all(
    members.map(async ({ token, run, finishMs, first }, index) => {
      const headers = headersOf(token, index);
      let [next, finished] = [first, NaN];
      for (let due = finishMs % AUTOSAVE_MS; due < PLAY_MS; due += AUTOSAVE_MS) {
        await setTimeout(Math.max(0, began + due - performance.now()));
        const { from, inputs } = autosaves[next++];
        const [sent, isLast] = [performance.now(), next === autosaves.length];
        await server.text(isLast ? "/api/leaderboard" : "/api/save", {
          method: "POST",
          headers,
          body: JSON.stringify({ run, from, inputs }),
        });
        if (!isLast) {
          savesMs.push(performance.now() - sent);
          continue;
        }
        await server.text(played.path, { headers });
        const body = JSON.stringify({ ...ROUND, contest: played.id });
        const started = await fetch(`${server.origin}/api/runs`, { method: "POST", headers, body });
        [run, next, finished] = [(await started.json()).run, 0, sent];
        // Its first save cannot be sent before it has been played.
        due = performance.now() - began;
      }
      return finished;
    }),
  );
  const share = (await server.processorMs() - usedMs) / PLAY_MS * 100;
  await setTimeout(1500);
  hangUp.abort();
  assert.ok((await Promise.all(streams)).every(Boolean), "A stream ended early.");

  const delays = members.map(({ id }, index) => (shownAt.get(id) ?? Infinity) - finishedAt[index]);
  const name = `a finish shows on the screen, slowest of ${MEMBERS}`;
  yield { name, value: Math.max(...delays), unit: "ms", goal: { atMost: 1000 } };
  const value = percentile(savesMs, 99);
  yield { name: `a save, p99 of ${savesMs.length}`, value, unit: "ms", goal: { atMost: 50 } };
  yield {
    name: "the server's share of one processor",
    value: share,
    unit: "%",
    goal: { atMost: 100 },
  };
}

/** The members play in classes, each behind an address of its own. */
function headersOf(token: string | undefined, index: number): HeadersInit {
  const address = `198.51.100.${Math.floor(index / CLASS_SIZE) + 1}`;
  return { authorization: `Bearer ${token}`, "x-forwarded-for": address };
}

/** When each player first shows in the screen's standings. It fills until the stream is closed. */
function watch(screen: Events): Map<string, number> {
  const shownAt = new Map<string, number>();
  (async () => {
    for (let shown: Contest | null; (shown = await screen.next("contest"));) {
      for (const { player } of shown.standings) {
        if (!shownAt.has(player.id)) shownAt.set(player.id, performance.now());
      }
    }
  })();
  return shownAt;
}

/** Members who are each in the middle of the recorded run. */
async function seed(
  site: TestArcade,
  autosaves: Autosave[],
): Promise<{ played: TestContest; members: Member[] }> {
  const { arcade } = site;
  arcade.newSeed = () => numberedSeed(1);
  site.wait(-30 * MINUTE);
  const played = await TestContest.create(site);
  const members: Member[] = [];
  while (members.length < MEMBERS) {
    const { player: { id }, token } = await createPlayer(arcade);
    await joinContest(arcade, id, played, `Member ${members.length}`);
    const plan = await planRun(arcade, { ...ROUND, contest: played.id }, id);
    const { run } = await beginRun(arcade, id, plan);
    // Equal scores show in order of joining, so each finish goes to the top of the screen.
    const finishMs = Math.floor((MEMBERS - 1 - members.length) * PLAY_MS / MEMBERS);
    const first = autosaves.length - 1 - Math.floor(finishMs / AUTOSAVE_MS);
    const inputs = autosaves.slice(0, first).flatMap(({ inputs }) => inputs);
    await transaction(
      arcade.db,
      (trx) => appendInputs(trx, run, 0, inputs, autosaves[first - 1].after),
    );
    members.push({ id, token, run, finishMs, first });
  }
  return { played, members };
}
