// Fitted to self-play by tools/bench/gomoku_tune.ts. A list has a weight for each shape, then one
// for each pair of shapes that cross on a point (see `termsOf`).
// deno-fmt-ignore
export const WEIGHTS = {
  /** What a free point is worth to the side to move, and to the other. */
  mover: [
    0, 4, 6, 14, 35, 45, 73, 214, 248, 306, 200,
    -3,
    10, 47,
    28, 32, 103,
    8, 53, 61, 68,
    3, 72, 137, 14, 48,
    20, 141, 191, 33, -109, -706,
    58, 182, 257, -4, 408, -622, 392,
    56, 168, 224, 224, 392, 448, 392, 392,
  ],
  waiter: [
    0, 3, 5, 7, 30, 37, 60, 184, 180, 260, 843,
    10,
    16, 42,
    27, 42, 110,
    18, 58, 60, 83,
    11, 94, 151, 112, 322,
    47, 162, 183, 112, 85, -15,
    79, 195, 252, 151, 885, 571, 192,
    81, 301, 230, 8, -90, -823, -26, -627,
  ],
  /** What it is worth to have the move. */
  tempo: -51,
  /** How much a move is recommended by the shapes that it makes, and by those that it prevents. */
  attack: [
    0, 23, 91, 54, 142, 272, 176, 294, 473, 429, 400,
    -1,
    3, 25,
    -24, 8, -14,
    2, 31, 12, 10,
    18, 70, 15, 20, 93,
    -12, 32, -19, -6, -20, -159,
    -25, -14, -63, -57, -157, -193, 196,
    28, 84, 112, 112, 196, 224, 196, 196,
  ],
  defence: [
    0, 11, 40, 1, 80, 183, 141, 305, 477, 396, 667,
    13,
    17, 37,
    16, 36, 21,
    22, 37, 28, 26,
    26, 58, 37, 38, 54,
    23, 43, -1, -11, -13, -117,
    54, 56, 49, 24, 114, 16, -29,
    64, 50, 49, -12, 101, -15, 147, 147,
  ],
};
