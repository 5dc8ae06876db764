// Whether Renju's forbidden points match a reference: deno run -A tools/bench/gomoku_renju.ts <positions.json>
import * as v from "valibot";
import { pointName, type Position } from "@/game/gomoku/rules/board.ts";
import { forbiddenPoints, foulAt, RENJU_SIZE } from "@/game/gomoku/rules/renju.ts";
import { formatFigure } from "./figure.ts";

const Cases = v.array(v.object({
  moves: v.array(v.tuple([v.number(), v.number()])),
  forbidden: v.array(v.tuple([v.number(), v.number(), v.string()])),
}));

const [path] = Deno.args;
if (!path) {
  console.error("Usage: deno run -A tools/bench/gomoku_renju.ts <positions.json>");
  Deno.exit(2);
}

const pointOf = (x: number, y: number): number => y * RENJU_SIZE + x;
const describe = (point: number, foul: string | null): string =>
  `${pointName(point, RENJU_SIZE)} ${foul}`;

const cases = v.parse(Cases, JSON.parse(await Deno.readTextFile(path)));
let agreed = 0;
for (const [index, { moves, forbidden }] of cases.entries()) {
  const position: Position = {
    size: RENJU_SIZE,
    rule: "renju",
    moves: moves.map(([x, y]) => pointOf(x, y)),
  };
  const [found, expected] = [
    forbiddenPoints(position).map((point) => describe(point, foulAt(position, point))),
    forbidden.map(([x, y, foul]) => describe(pointOf(x, y), foul)),
  ].map((points) => points.sort().join(", "));
  if (found === expected) agreed += 1;
  else console.log(`Position ${index}: found [${found}], expected [${expected}]`);
}
console.log(formatFigure({
  name: `${agreed} of ${cases.length} positions agree on every forbidden point and its reason`,
  value: 100 * agreed / cases.length,
  unit: "%",
  goal: { atLeast: 100 },
}));
