import assert from "node:assert/strict";
import { readRecords } from "@/game/gomoku/records/formats.ts";
import { describeEnding } from "@/game/gomoku/records/record.ts";
import { decide, estimate } from "@/tools/gomoku/statistics.ts";
import { Program, ROOT, scratchFolder } from "../cli/program.ts";

Deno.test("a match's margin shrinks with its length, and it stops only on clear evidence", () => {
  const pairs = (count: number, ...pattern: number[]) => Array(count).fill(pattern).flat();
  const [short, long] = [10, 40].map((count) => estimate(pairs(count, 0, 0.5, 1, 1)));
  assert.deepEqual([short.score, long.score], [0.625, 0.625]);
  assert.ok(short.margin && long.margin);
  assert.ok(Math.abs(short.margin - 0.13) < 0.005 && Math.abs(long.margin - 0.065) < 0.005);
  assert.equal(estimate([0.5]).margin, null);
  assert.equal(decide(pairs(5, 1), 0.5, 0.55), null);
  assert.equal(decide(pairs(10, 0, 0.5, 1, 1), 0.5, 0.55), null);
  assert.equal(decide(pairs(40, 0, 0.5, 1, 1), 0.5, 0.55), 0.55);
  assert.equal(decide(pairs(40, 0, 0, 0.5, 1), 0.5, 0.55), 0.5);
});

Deno.test("the runner plays two commands with both colours, and an illegal move loses", async () => {
  await using folder = await scratchFolder();
  const [stubborn, sgf] = [`${folder.path}/stubborn.ts`, `${folder.path}/games.sgf`];
  await Deno.writeTextFile(
    stubborn,
    `import { createInterface } from "node:readline";
    for await (const line of createInterface({ input: process.stdin })) {
      if (line.startsWith("START")) console.log("MESSAGE hello\\nOK");
      if (/^(DONE|TURN)/.test(line)) console.log("0,0");
    }`,
  );
  const engines = ["cli/gomocup.ts", stubborn].map((script) => `${Deno.execPath()} run ${script}`);
  const flags = ["--ms", "30", "--games", "2", "--rule", "renju", "--sgf", sgf];
  const command = [Deno.execPath(), "run", "-A", "tools/gomoku/match.ts", ...engines, ...flags];
  assert.match(await new Program(command, ROOT).output(), /^Won, drawn, lost: 2, 0, 0\n/);
  const games = readRecords(await Deno.readTextFile(sgf)).map((read) => read());
  assert.deepEqual(games.map(({ players }) => players), [engines, engines.toReversed()]);
  for (const game of games) {
    assert.match(describeEnding(game).reason, /stubborn.ts made an illegal/);
  }
});
