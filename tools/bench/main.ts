// deno task bench [name…] runs the named benchmarks, or all, and fails if a goal is missed.
import { apply } from "./apply.ts";
import { arcadeBots } from "./arcade_bots.ts";
import { blitz } from "./blitz.ts";
import { boards } from "./boards.ts";
import { contest } from "./contest.ts";
import { duel } from "./duel.ts";
import { type Benchmark, formatFigure, meetsGoal } from "./figure.ts";
import { floods } from "./floods.ts";
import { frame, ghost } from "./frame.ts";
import { matches } from "./matches.ts";
import { maze } from "./maze.ts";
import { memory } from "./memory.ts";
import { saves } from "./saves.ts";
import { seek } from "./seek.ts";
import { snakeFood } from "./snake_food.ts";
import { storage } from "./storage.ts";
import { survey } from "./survey.ts";
import { tactics } from "./tactics.ts";
import { weight } from "./weight.ts";

const BENCHMARKS: Record<string, Benchmark> = {
  apply,
  arcadeBots,
  blitz,
  boards,
  contest,
  duel,
  floods,
  frame,
  ghost,
  matches,
  maze,
  memory,
  saves,
  seek,
  snakeFood,
  storage,
  survey,
  tactics,
  weight,
};

const known = Object.keys(BENCHMARKS);
const unknown = Deno.args.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(" or ")}. Known: ${known.join(", ")}.`);
  Deno.exit(2);
}

for (const name of Deno.args.length > 0 ? Deno.args : known) {
  console.log(name);
  for await (const figure of BENCHMARKS[name]()) {
    console.log(`  ${formatFigure(figure)}`);
    if (!meetsGoal(figure)) Deno.exitCode = 1;
  }
}
