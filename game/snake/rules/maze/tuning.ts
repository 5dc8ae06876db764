/** Both are odd, so that a garden has a middle to be symmetric about. */
export const MAZE_GRID = { width: 23, height: 17 } as const;

/** Where the head waits in a new garden. The way in and the gate are on its row. */
export const START_CELL = { x: 3, y: 8 } as const;
/** In the right-hand wall. */
export const GATE = { x: MAZE_GRID.width, y: START_CELL.y } as const;

/** `tier` picks the list of motifs. */
export const GARDENS = [
  { tier: 0, oranges: 4, portalPairs: 1, stepMs: 160 },
  { tier: 0, oranges: 5, portalPairs: 1, stepMs: 150 },
  { tier: 1, oranges: 5, portalPairs: 2, stepMs: 142 },
  { tier: 1, oranges: 6, portalPairs: 2, stepMs: 134 },
  { tier: 2, oranges: 6, portalPairs: 2, stepMs: 127 },
  { tier: 2, oranges: 7, portalPairs: 2, stepMs: 120 },
  { tier: 3, oranges: 7, portalPairs: 2, stepMs: 115 },
  { tier: 3, oranges: 8, portalPairs: 2, stepMs: 110 },
] as const;

export const GARDEN_MS = 35_000;

/** The snake glides from the gate to its next start by itself, while the clock stands still. */
export const ARRIVAL = { steps: START_CELL.x + 1, stepMs: 300 } as const;

/** A meal within so many steps of the last meal, portal or gate raises the factor by one. */
export const CHAIN = { steps: 14, maxFactor: 5 } as const;

/** Food's points are multiplied by the chain's factor. */
export const POINTS = { normal: 10, long: 30, secondLeft: 10, lastGate: 500 } as const;

/** A portal has `clearance` free cells on each side, and is at least `apart` from its twin. */
export const PORTALS = { clearance: 2, apart: 22 } as const;

/** In steps: how far food is from other food where there is room, from a portal and from the start. */
export const FOOD_GAP = { food: 5, portal: 2, start: 4 } as const;
