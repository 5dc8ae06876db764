/** Weakest first. `thinkMs` is the most that a level may take for a move. */
export const LEVELS = {
  novice: { title: "Novice", thinkMs: 100 },
  casual: { title: "Casual", thinkMs: 200 },
  club: { title: "Club", thinkMs: 400 },
  expert: { title: "Expert", thinkMs: 800 },
  master: { title: "Master", thinkMs: 1500 },
} as const;

export type Level = keyof typeof LEVELS;
