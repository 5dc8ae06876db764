import type { EnemyKind } from "../arcade/enemy_kinds.ts";
import type { RouteName } from "../arcade/routes.ts";
import type { ShapeName } from "./shapes.ts";

/** A formation, which the seed places. With no route, its members fly their kind's own way. */
export type Plan = readonly [count: number, kind: EnemyKind, shape: ShapeName, route?: RouteName];

export interface BlitzWave {
  name: string;
  /** When it gives way to the next. A boss's escort has none: it lasts as long as the fight. */
  endSecond?: number;
  /** Its start sounds the warning, and the stage's boss follows. */
  escort?: boolean;
  /** The longest wait between formations, in ticks. */
  gap: number;
  /** The next formation comes at once when fewer enemies than this remain. */
  fewest: number;
  /** Its enemies' health, in percent of their kinds' own. */
  toughness: number;
  /** The gun is raised to this level, and no hit takes it lower. */
  leastPower: number;
  /** They come in the seed's order, each once before any comes again. */
  plans: Plan[];
}

// deno-fmt-ignore
export const WAVES: BlitzWave[] = [
  { name: "Scouts", endSecond: 15, gap: 240, fewest: 8, toughness: 100, leastPower: 0, plans: [
    [5, "drone", "file", "cruise"], [6, "drone", "file", "swoop"], [4, "drone", "slant", "cruise"],
    [6, "drone", "file", "loop"], [5, "drone", "vee", "cruise"],
  ] },
  { name: "Aerobats", endSecond: 32, gap: 220, fewest: 10, toughness: 150, leastPower: 1, plans: [
    [8, "drone", "file", "slalom"], [8, "drone", "file", "hook"], [10, "drone", "twins", "loop"],
    [8, "drone", "ring", "cruise"], [4, "weaver", "file"], [4, "weaver", "file", "swoop"],
  ] },
  { name: "Gun Line", endSecond: 49, gap: 210, fewest: 11, toughness: 200, leastPower: 2, plans: [
    [2, "gunner", "pickets"], [9, "drone", "block", "cruise"], [7, "drone", "vee", "swoop"],
    [5, "weaver", "vee", "cruise"], [10, "drone", "twins", "slalom"], [6, "drone", "wall", "cruise"],
  ] },
  { name: "Stampede", endSecond: 65, gap: 170, fewest: 13, toughness: 200, leastPower: 2, plans: [
    [5, "darter", "file"], [9, "drone", "vee", "charge"], [12, "drone", "block", "charge"],
    [8, "drone", "slant", "charge"], [6, "weaver", "file", "hook"], [12, "drone", "twins", "swoop"],
  ] },
  { name: "The Herald", escort: true, gap: 320, fewest: 5, toughness: 200, leastPower: 3, plans: [
    [6, "drone", "file", "swoop"], [6, "drone", "file", "hook"], [5, "drone", "vee", "cruise"],
  ] },
  { name: "Minefield", endSecond: 102, gap: 190, fewest: 14, toughness: 250, leastPower: 3, plans: [
    [3, "mine", "pickets"], [12, "drone", "ring", "cruise"], [10, "drone", "file", "slalom"],
    [2, "splitter", "pickets"], [12, "drone", "twins", "loop"], [7, "weaver", "vee", "cruise"],
  ] },
  { name: "Iron Wall", endSecond: 117, gap: 170, fewest: 16, toughness: 250, leastPower: 4, plans: [
    [2, "bulwark", "pickets"], [15, "drone", "block", "cruise"], [3, "gunner", "pickets"],
    [8, "drone", "wall", "charge"], [9, "drone", "vee", "swoop"], [8, "weaver", "twins", "slalom"],
  ] },
  { name: "The Swarm", endSecond: 132, gap: 120, fewest: 26, toughness: 250, leastPower: 5, plans: [
    [18, "drone", "block", "charge"], [16, "drone", "twins", "swoop"], [14, "drone", "ring", "cruise"],
    [7, "darter", "vee"], [13, "drone", "vee", "charge"], [10, "weaver", "twins", "loop"],
    [3, "splitter", "pickets"],
  ] },
  { name: "The Warlord", escort: true, gap: 300, fewest: 6, toughness: 250, leastPower: 4, plans: [
    [8, "drone", "twins", "swoop"], [8, "drone", "file", "hook"], [7, "drone", "vee", "charge"],
  ] },
  { name: "Gold Rush", gap: 90, fewest: 28, toughness: 300, leastPower: 6, plans: [
    [12, "carrier", "block", "charge"], [12, "carrier", "twins", "swoop"],
    [12, "carrier", "ring", "cruise"], [11, "carrier", "vee", "charge"],
    [12, "carrier", "twins", "loop"], [10, "carrier", "file", "slalom"], [3, "mine", "pickets"],
  ] },
];
