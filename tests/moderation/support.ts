import assert from "node:assert/strict";
import type { RunResult } from "@/schemas/runs.ts";
import { createLink } from "@/server/admin/sessions.ts";
import { findMode } from "@/server/games.ts";
import { newToken } from "@/server/secrets.ts";
import type { TestArcade } from "../support/arcade.ts";
import { playRun } from "../support/bot_runs.ts";
import type { Client } from "../support/client.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { PLAYERS } from "../support/players.ts";

export function newLink(site: TestArcade, name = "Front desk"): Promise<string> {
  return createLink(site.arcade, { name: "root", via: "command line" }, name);
}

export function fieldIn(html: string, name: string): string {
  return html.match(new RegExp(`name="${name}" value="([^"]*)"`))?.[1] ?? "";
}

/** What a reader sees of a page. */
export function textOf(html: string): string {
  return html.replace(/^.*<main|<\/main>.*$/gs, "<").replace(/<\/?(b|bdi|q|a|small)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ").replace(/ +/g, " ");
}

/** A browser that has used a link. */
export class Host {
  private constructor(readonly site: TestArcade, readonly jar: CookieJar, readonly proof: string) {}

  static async enter(site: TestArcade, jar = new CookieJar()): Promise<Host> {
    await jar.submit(site, await newLink(site), { nonce: newToken() });
    return new Host(site, jar, fieldIn((await jar.send(site, "GET", "/admin")).text, "proof"));
  }

  async read(path: string): Promise<string> {
    const { status, text } = await this.jar.send(this.site, "GET", path);
    assert.equal(status, 200, textOf(text));
    return textOf(text);
  }

  send(fields: Record<string, string>) {
    this.site.wait(1);
    return this.jar.submit(this.site, "/admin", { ...fields, proof: this.proof });
  }

  /** Returns the action's id, or "" if it changed nothing. */
  async order(fields: Record<string, string>): Promise<string> {
    const { status, location, text } = await this.send(fields);
    assert.equal(status, 303, textOf(text));
    return location?.split("done=")[1] ?? "";
  }

  undo(id: string): Promise<string> {
    return this.order({ action: "undo", id });
  }

  /** The first group on the page of copies. */
  async copiedLog(): Promise<string> {
    return fieldIn((await this.jar.send(this.site, "GET", "/admin/copies")).text, "log");
  }
}

export function sendReport(site: TestArcade, query: string, reason: string, jar = new CookieJar()) {
  return jar.submit(site, `/report?${query}`, { reason, nonce: newToken() });
}

/** What a bot would play on today's field. */
export async function dailyLog(site: TestArcade, game: string): Promise<number[][]> {
  const { seed } = await site.client().start(game, "daily");
  return playRun(findMode(game, "daily").rules, seed, PLAYERS[`${game}/daily`]()).inputs;
}

/** Sends a whole log, in appends of `size` inputs, on a run that began long enough ago. */
export async function finishDaily(
  player: Client,
  game: string,
  log: number[][],
  size = log.length,
): Promise<RunResult> {
  const { run } = await player.start(game, "daily");
  await player.site.arcade.db.updateTable("runs").set({ startedAt: 0 }).where("id", "=", run)
    .execute();
  player.site.wait(1);
  for (let from = 0;; from += size) {
    const body = { run, from, inputs: log.slice(from, from + size) };
    if (from + size >= log.length) return await player.ok("POST", "/api/leaderboard", body);
    await player.ok("POST", "/api/save", body);
  }
}

export async function fillModerationTables(site: TestArcade): Promise<void> {
  const log = await dailyLog(site, "tactics");
  const { run } = await finishDaily(site.client(), "tactics", log);
  await finishDaily(site.client(), "tactics", log);
  await sendReport(site, `run=${run}`, "program");
  const host = await Host.enter(site);
  await host.order({ action: "hide-copies", log: await host.copiedLog() });
}
