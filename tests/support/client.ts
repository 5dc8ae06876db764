import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import type { Mode } from "@/core/mode.ts";
import type { Progress } from "@/core/run.ts";
import type { RunResult, Save } from "@/schemas/runs.ts";
import { findMode } from "@/server/games.ts";
import type { TestArcade } from "./arcade.ts";
import { playWithBot } from "./bot_runs.ts";

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed, if it is JSON. */
  body: ReturnType<typeof JSON.parse>;
}

/** Calls the API as an outside program would. */
export class Client {
  token?: string;

  constructor(readonly site: TestArcade) {}

  async call(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await this.site.fetch(path, {
      method,
      headers: this.token ? { authorization: `Bearer ${this.token}` } : {},
      body: JSON.stringify(body),
    });
    const { status, headers } = response;
    const isJson = headers.get("content-type")?.includes("json");
    // From bytes, as over a network, which drops a byte-order mark.
    const text = new TextDecoder().decode(await response.bytes());
    return { status, headers, body: isJson ? JSON.parse(text) : text };
  }

  /** The body of a call that must succeed. */
  async ok(method: string, path: string, body?: unknown): Promise<Answer["body"]> {
    const answer = await this.call(method, path, body);
    assert.ok(answer.status < 300, `${method} ${path}: ${JSON.stringify(answer.body)}`);
    this.token ??= path.startsWith("/api/matches") ? answer.body.token : undefined;
    return answer.body;
  }

  get(path: string): Promise<Answer["body"]> {
    return this.ok("GET", path);
  }

  async start(game = "aircraft", mode = "classic", more: object = {}): Promise<Save> {
    const save = await this.ok("POST", "/api/runs", { game, mode, ...more });
    this.token ??= save.token;
    return save;
  }

  /** Lets `bot` play `save` on until `stop`, sending a minute at a time and waiting as long. */
  async play<State>(
    save: Save,
    bot: Bot<State>,
    stop: (progress: Progress<State>) => boolean = () => false,
  ): Promise<{ progress: Progress<State>; result?: RunResult }> {
    const rules = findMode(save.game, save.mode).rules as Mode<State>;
    const { run, steps, playMs } = save;
    const progress = { state: structuredClone(save.state) as State, steps, playMs };
    for (let from = save.inputCount; !stop(progress);) {
      const began = { ...progress };
      const full = (): boolean =>
        progress.playMs - began.playMs >= 60_000 || progress.steps - began.steps >= 6000;
      const { inputs, outcome } = playWithBot(rules, progress, bot, () => full() || stop(progress));
      this.site.wait(progress.playMs - began.playMs);
      const path = outcome ? "/api/leaderboard" : "/api/save";
      const answer = await this.ok("POST", path, { run, from, inputs });
      if (outcome) return { progress, result: answer };
      from = answer.inputCount;
    }
    return { progress };
  }
}

export function assertRefused(answer: Answer, status: number, code: string, detail = /./): void {
  assert.deepEqual([answer.status, answer.body.code], [status, code], JSON.stringify(answer.body));
  assert.equal(answer.headers.get("content-type"), "application/problem+json");
  assert.match(answer.body.detail, detail);
}
