// Plays two Gomocup engines against each other. See docs/gomoku-engine.md.
import { appendFileSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as v from "valibot";
import { EngineFault, EngineProcess } from "@/cli/gomocup/engine_process.ts";
import { IllegalMove } from "@/core/mode.ts";
import { seedRandom } from "@/core/random.ts";
import { type GameRecord, winnerOf } from "@/game/gomoku/records/record.ts";
import { writeSgf } from "@/game/gomoku/records/sgf.ts";
import {
  BLACK,
  colourToMove,
  DEFAULT_SIZE,
  opponent,
  PLAYED_RULES,
  type Position,
  WHITE,
} from "@/game/gomoku/rules/board.ts";
import { makeMove } from "@/game/gomoku/rules/game.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import { fairOpening } from "./openings.ts";
import { decide, estimate } from "./statistics.ts";

const USAGE = `Usage: deno task gomoku-match "<engine A>" "<engine B>" [options]
  --ms 150            Time for a move. Overruns are counted, not punished.
  --games 200         The most to play. Each opening is played with both colours.
  --rule freestyle    Or standard, or renju.
  --openings <file>   JSON: [{"moves": [[x, y], …]}, …]. Otherwise fair ones are drawn.
  --stop 50,55        Stop once it is 95% clear which of these percentages A scores.
  --sgf <file>        Where to add the games.`;

const Positive = v.pipe(v.string(), v.toNumber(), v.minValue(1));
const Flags = v.object({
  ms: v.optional(Positive, "150"),
  games: v.optional(Positive, "200"),
  rule: v.optional(v.picklist(PLAYED_RULES), "freestyle"),
  openings: v.optional(v.string()),
  stop: v.optional(v.pipe(v.string(), v.regex(/^\d+(\.\d+)?,\d+(\.\d+)?$/))),
  sgf: v.optional(v.string()),
});
const Openings = v.array(v.object({ moves: v.array(v.tuple([v.number(), v.number()])) }));

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: Object.fromEntries(Object.keys(Flags.entries).map((name) => [name, { type: "string" }])),
});
const flags = v.safeParse(Flags, values);
if (!flags.success || positionals.length !== 2) {
  console.error(USAGE);
  Deno.exit(2);
}
const { ms, games, rule, openings, stop, sgf } = flags.output;

class Side {
  engine: EngineProcess;
  readonly times: number[] = [];
  forfeits = 0;

  constructor(readonly command: string) {
    this.engine = new EngineProcess(command.trim().split(/\s+/));
  }

  /** The engine may be dead, or may still answer the old question. */
  forfeit(): void {
    this.forfeits += 1;
    this.engine[Symbol.dispose]();
    this.engine = new EngineProcess(this.engine.command);
  }

  describe(): string {
    const { command, times, forfeits } = this;
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const overruns = times.filter((time) => time > ms).length;
    return `${command}: ${times.length} moves, mean ${mean.toFixed(0)} ms, longest ${
      Math.max(...times)
    } ms, ${overruns} overruns, ${forfeits} illegal moves or crashes`;
  }
}

const listed = openings ? v.parse(Openings, JSON.parse(readFileSync(openings, "utf8"))) : [];

/** A list that has been gone through is used again, mirrored. */
function openingOf(pair: number): Position {
  if (listed.length === 0) return fairOpening(seedRandom(numberedSeed(pair)), rule, 30_000, 60);
  const isMirrored = Math.floor(pair / listed.length) % 2 === 1;
  const moves = listed[pair % listed.length].moves
    .map(([x, y]) => isMirrored ? x * DEFAULT_SIZE + y : y * DEFAULT_SIZE + x);
  return { size: DEFAULT_SIZE, rule, moves };
}

async function playGame(opening: Position, black: Side, white: Side): Promise<GameRecord> {
  const players: GameRecord["players"] = [black.command, white.command];
  const moves = [...opening.moves];
  const game = { ...opening, moves, players, times: moves.map(() => 0), result: null };
  for (const { engine } of [black, white]) await engine.start(opening, ms);
  while (!game.result) {
    const side = colourToMove(game) === BLACK ? black : white;
    try {
      makeMove(game, await side.engine.move(game, ms));
      for (const times of [game.times, side.times]) times.push(Math.round(side.engine.replyMs));
    } catch (error) {
      if (!(error instanceof IllegalMove || error instanceof EngineFault)) throw error;
      side.forfeit();
      const forfeit = error instanceof IllegalMove ? "illegal" : "silent";
      return { ...game, winner: opponent(colourToMove(game)), forfeit };
    }
  }
  return game;
}

const [first, second] = positionals.map((command) => new Side(command));
const [low, high] = stop?.split(",").map((percent) => Number(percent) / 100) ?? [];
const scores: number[] = [];
const pairs: number[] = [];
let decided: number | null = null;
while (scores.length < games && decided === null) {
  const opening = openingOf(pairs.length);
  for (const colour of [BLACK, WHITE]) {
    const [black, white] = colour === BLACK ? [first, second] : [second, first];
    const record = await playGame(opening, black, white);
    if (sgf) appendFileSync(sgf, writeSgf(record));
    const winner = winnerOf(record);
    scores.push(winner ? Number(winner === colour) : 0.5);
  }
  pairs.push(scores.slice(-2).reduce((a, b) => a + b) / 2);
  if (stop) decided = decide(pairs, low, high);
}

const { score, margin } = estimate(pairs);
const counts = [1, 0.5, 0].map((points) => scores.filter((score) => score === points).length);
console.log(`Won, drawn, lost: ${counts.join(", ")}`);
const doubt = margin === null
  ? "(too few games for a margin)"
  : `± ${(100 * margin).toFixed(1)} (95%)`;
console.log(`Score: ${(100 * score).toFixed(1)}% ${doubt}`);
if (stop) console.log(decided === null ? "Undecided" : `Decided for ${100 * decided}%`);
for (const side of [first, second]) {
  console.log(side.describe());
  side.engine[Symbol.dispose]();
}
