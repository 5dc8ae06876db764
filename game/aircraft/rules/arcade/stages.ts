import type { EnemyKind } from "./enemy_kinds.ts";
import type { PatternName } from "./patterns.ts";

/** Between one member and the next: the ticks, and the pixels down. A vee mirrors every second. */
export const FORMATIONS = {
  file: { ticks: 32, rise: 0, mirrored: false },
  slant: { ticks: 26, rise: 60, mirrored: false },
  wall: { ticks: 0, rise: 130, mirrored: false },
  vee: { ticks: 22, rise: 70, mirrored: true },
  pincer: { ticks: 60, rise: 240, mirrored: true },
} as const;

/** The seed picks each wave's height, and which way up it flies. */
export type Wave = readonly [
  second: number,
  count: number,
  kind: EnemyKind,
  formation: keyof typeof FORMATIONS,
];

export interface BossPhase {
  name: string;
  health: number;
  patterns: PatternName[];
  /** How far it swings up and down. */
  sway: number;
}

export interface Stage {
  name: string;
  /** How fast enemy shells fly, in percent. */
  pace: number;
  boss: {
    name: string;
    phases: BossPhase[];
    /** The age at which it flies off, if it ever does. */
    leavesAt?: number;
  };
}

/** The warning sounds then, and the boss follows. */
export const WAVES_END_SECOND = 62;

// deno-fmt-ignore
export const STAGES: (Stage & { waves: Wave[] })[] = [
  {
    name: "Blue Frontier",
    pace: 100,
    waves: [
      [2, 5, "drone", "file"], [5, 5, "drone", "slant"], [8, 1, "carrier", "file"],
      [11, 7, "drone", "vee"], [15, 3, "weaver", "file"], [19, 6, "drone", "slant"],
      [22, 1, "gunner", "file"], [26, 5, "drone", "wall"], [29, 1, "carrier", "file"],
      [32, 4, "weaver", "slant"], [36, 2, "darter", "pincer"], [39, 7, "drone", "vee"],
      [43, 2, "gunner", "pincer"], [47, 6, "drone", "file"], [50, 1, "carrier", "file"],
      [52, 4, "weaver", "file"], [56, 9, "drone", "vee"],
    ],
    boss: { name: "The Gatekeeper", phases: [
      { name: "Fan", health: 150, sway: 90, patterns: ["fan"] },
      { name: "Halo", health: 170, sway: 160, patterns: ["ring", "potshot"] },
    ] },
  },
  {
    name: "Ember Belt",
    pace: 120,
    waves: [
      [2, 7, "drone", "vee"], [5, 3, "mine", "wall"], [8, 4, "darter", "file"],
      [11, 1, "carrier", "file"], [13, 5, "weaver", "slant"], [17, 2, "gunner", "pincer"],
      [20, 6, "drone", "slant"], [23, 5, "mine", "slant"], [27, 5, "darter", "vee"],
      [30, 1, "bulwark", "file"], [32, 6, "drone", "file"], [35, 1, "carrier", "file"],
      [37, 5, "weaver", "vee"], [41, 3, "gunner", "pincer"], [44, 4, "mine", "wall"],
      [48, 6, "darter", "slant"], [51, 9, "drone", "vee"], [55, 5, "weaver", "file"],
    ],
    boss: { name: "Cinder Maw", phases: [
      { name: "Lances", health: 200, sway: 200, patterns: ["lance", "fan"] },
      { name: "Whirl", health: 220, sway: 60, patterns: ["spiral", "lance"] },
    ] },
  },
  {
    name: "Verdant Drift",
    pace: 130,
    waves: [
      [2, 2, "splitter", "pincer"], [5, 7, "weaver", "vee"], [9, 1, "carrier", "file"],
      [11, 2, "bulwark", "pincer"], [13, 8, "drone", "file"], [17, 5, "darter", "wall"],
      [20, 3, "splitter", "wall"], [24, 3, "gunner", "pincer"], [27, 9, "drone", "vee"],
      [30, 6, "mine", "slant"], [34, 1, "carrier", "file"], [36, 6, "weaver", "slant"],
      [39, 3, "splitter", "slant"], [43, 2, "bulwark", "wall"], [45, 3, "gunner", "wall"],
      [49, 7, "darter", "vee"], [52, 8, "drone", "slant"], [55, 7, "weaver", "vee"],
    ],
    boss: { name: "The Brood Queen", phases: [
      { name: "Spores", health: 190, sway: 140, patterns: ["ring", "wideFan"] },
      { name: "Thorns", health: 190, sway: 240, patterns: ["trident", "broadside"] },
      { name: "Bloom", health: 200, sway: 60, patterns: ["denseRing", "lance"] },
    ] },
  },
  {
    name: "Frozen Expanse",
    pace: 140,
    waves: [
      [2, 3, "bulwark", "pincer"], [4, 7, "weaver", "slant"], [8, 4, "gunner", "wall"],
      [11, 1, "carrier", "file"], [13, 7, "darter", "vee"], [16, 6, "mine", "wall"],
      [19, 9, "drone", "vee"], [22, 4, "splitter", "slant"], [25, 3, "gunner", "pincer"],
      [28, 8, "weaver", "file"], [32, 3, "bulwark", "wall"], [34, 1, "carrier", "file"],
      [36, 8, "darter", "slant"], [39, 7, "mine", "vee"], [43, 5, "gunner", "vee"],
      [46, 10, "drone", "slant"], [50, 3, "splitter", "wall"], [54, 9, "weaver", "vee"],
    ],
    boss: { name: "Glacier Heart", phases: [
      { name: "Hail", health: 220, sway: 180, patterns: ["curtain", "trident"] },
      { name: "Blizzard", health: 220, sway: 80, patterns: ["spiral", "counterSpiral", "potshot"] },
      { name: "Avalanche", health: 240, sway: 220, patterns: ["denseRing", "wideFan"] },
    ] },
  },
  {
    name: "The Crimson Core",
    pace: 150,
    waves: [
      [2, 9, "darter", "vee"], [4, 4, "gunner", "wall"], [8, 1, "carrier", "file"],
      [10, 3, "bulwark", "pincer"], [12, 9, "weaver", "vee"], [16, 7, "mine", "slant"],
      [19, 4, "splitter", "wall"], [22, 5, "gunner", "vee"], [25, 11, "drone", "vee"],
      [28, 6, "darter", "wall"], [31, 1, "carrier", "file"], [33, 4, "bulwark", "wall"],
      [35, 10, "weaver", "slant"], [39, 6, "mine", "wall"], [42, 5, "splitter", "vee"],
      [45, 6, "gunner", "wall"], [49, 10, "darter", "slant"], [52, 1, "carrier", "file"],
      [54, 11, "weaver", "vee"],
    ],
    boss: { name: "The Devourer", phases: [
      { name: "Hunger", health: 220, sway: 220, patterns: ["wideFan", "trident", "ring"] },
      { name: "Maelstrom", health: 220, sway: 60, patterns: ["spiral", "counterSpiral", "lance"] },
      { name: "Eclipse", health: 220, sway: 160, patterns: ["curtain", "denseRing"] },
      { name: "Last Light", health: 240, sway: 100, patterns: ["spiral", "denseRing", "trident"] },
    ] },
  },
];
