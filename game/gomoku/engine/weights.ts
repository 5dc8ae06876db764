// Fitted to self-play by bench/gomoku_tune.ts. Each list has a weight for each shape, then one for
// each pair of shapes that cross on a point (see `termsOf`).
// deno-fmt-ignore
export const WEIGHTS = {
  /** What a free point is worth to the side to move, and to the other. */
  mover: [
    0, 3, 6, 10, 27, 37, 46, 143, 186, 227, 200,
    3,
    8, 40,
    22, 31, 92,
    12, 57, 69, 72,
    7, 102, 159, 78, 178,
    25, 115, 188, 76, -141, -269,
    38, 170, 247, 75, 229, -470, 392,
    56, 168, 224, 224, 392, 448, 392, 392,
  ],
  waiter: [
    0, 2, 5, 8, 24, 28, 39, 132, 128, 196, 631,
    8,
    11, 37,
    20, 42, 94,
    15, 51, 60, 63,
    8, 98, 127, 99, 389,
    47, 125, 189, 120, 137, 199,
    51, 157, 234, 109, 617, 474, 151,
    47, 254, 312, 21, -138, -595, 513, -627,
  ],
  /** What it is worth to have the move. */
  tempo: 54,
  /** How much a move is recommended by the shapes that it makes, and by those that it prevents. */
  attack: [
    0, 31, 88, 45, 118, 224, 131, 310, 411, 534, 400,
    3,
    7, 33,
    -7, 22, 4,
    19, 46, 40, 36,
    26, 65, 14, 49, 2,
    6, 50, 13, 40, 19, -36,
    5, -11, -78, -88, -216, -82, 196,
    28, 84, 112, 112, 196, 224, 196, 196,
  ],
  defence: [
    0, 9, 34, 20, 98, 212, 150, 315, 468, 383, 647,
    14,
    26, 44,
    11, 38, 7,
    32, 44, 29, 34,
    17, 59, 28, 33, 27,
    17, 40, 1, 3, -14, -139,
    33, 39, 23, 34, 93, 33, -75,
    42, 60, 5, 12, -35, -9, 147, 147,
  ],
};
