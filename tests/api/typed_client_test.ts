import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import { DENO_RUN, Program, ROOT, scratchFolder } from "../cli/program.ts";
import { TestArcade } from "../support/arcade.ts";
import { hurry } from "../support/hurry.ts";

const CLIENT = readFileSync(new URL("../fixtures/typed_client.ts", import.meta.url), "utf8");

/** Each of these would compile if the generated types were loose. */
const MISTAKES = `
export function mistakes(save: Schemas["Save"], match: Schemas["Match"]): unknown[] {
  return [
    // @ts-expect-error: not before narrowing.
    save.state.snake,
    // @ts-expect-error: only the maze has a garden.
    save.game === "snake" && save.mode === "fast" && save.state.garden,
    save.game === "snake" && save.mode === "maze" && save.state.garden,
    // @ts-expect-error: a duel has no stones.
    match.game === "tactics" && match.state.moves,
    // @ts-expect-error: no such mode of this game.
    anyone.POST("/api/runs", { body: { game: "snake", mode: "blitz" } }),
    // @ts-expect-error: no such size.
    anyone.POST("/api/runs", { body: { game: "gomoku", mode: "local", options: { size: 9 } } }),
    // @ts-expect-error: an input of Snake has two numbers.
    [1] satisfies Schemas["SnakeInput"],
  ];
}`;

Deno.test("a generated client type-checks with no cast, and plays Snake and a match", async () => {
  assert.doesNotMatch(CLIENT.replace(/\/[/*].*/g, ""), /\b(as|any|unknown)\b|[\w)\]]!(?!=)|"@\//);
  await using site = await TestArcade.open();
  site.repeatSeeds();
  await using folder = await scratchFolder();
  const types = await openapiTS(await site.client().get("/api/openapi.json"));
  writeFileSync(`${folder.path}/arcade.d.ts`, astToString(types));
  writeFileSync(`${folder.path}/client.ts`, CLIENT + MISTAKES);

  using _clock = hurry(site);
  const command = [...DENO_RUN, "--check", `${folder.path}/client.ts`, site.listen()];
  const { run, match } = JSON.parse(await new Program(command, ROOT).output());
  assert.partialDeepStrictEqual(run, { outcome: "lost", score: 1, rank: 1 });
  assert.deepEqual(match, { winner: 0, reason: "rules" });
});
