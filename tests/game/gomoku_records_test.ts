import assert from "node:assert/strict";
import { BLACK, WHITE } from "@/game/gomoku/rules/board.ts";
import { formatPsq, parsePsq } from "@/game/gomoku/rules/psq.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";

const MOVES = ["1,1,0", "1,2,310", "2,1,12", "2,2,0", "3,1,5", "3,2,0", "4,1,0", "4,2,0", "5,1,77"];
const LINES = [
  "Piskvorky 15x15, 11:11, 0",
  ...MOVES,
  "5star.zip",
  "other.zip",
  "-1",
  "1,Freestyle15",
];
const GAME = { size: 15, moves: [0, 15, 1, 16, 2, 17, 3, 18, 4] };

Deno.test("a record opens alike with any line ends, a byte-order mark, blank lines or spaces", () => {
  const spaced = LINES.map((line) => ` ${line.replaceAll(",", ", ")}\t`);
  const texts = [...["\n", "\r\n", "\r", "\n\n"].map((end) => LINES.join(end)), spaced.join("\n")];
  for (const text of texts) {
    for (const start of ["", "\ufeff", "\n"]) assert.deepEqual(parsePsq(start + text), GAME);
  }
  assert.equal(resultOf(GAME)?.winner, BLACK);
});

Deno.test("a downloaded record opens as the same game", () => {
  for (const game of [GAME, { size: 19, moves: [360, 0] }, { size: 15, moves: [] }]) {
    assert.deepEqual(parsePsq(formatPsq(game)), game);
  }
});

Deno.test("a broken record is refused with its line and the cause", () => {
  const cases: [number, string, RegExp][] = [
    [1, "hello", /^Line 1: a record starts like/],
    [1, "Piskvorky 15x20", /^Line 1: the board must be square/],
    [3, "oops", /^Line 3: "oops" is no move/],
    [10, "5,x,0", /^Line 10: "5,x,0" is no move/],
    [10, "5,", /^Line 10: "5," is no move/],
    [4, "16,1,0", /^Line 4: 16,1 is off the 15 × 15 board/],
    [4, "0,1,0", /^Line 4: 0,1 is off/],
    [4, "1,1,0", /^Line 4: 1,1 is already taken/],
    [11, "9,9,0", /^Line 11: the game is already over/],
  ];
  for (const [line, text, message] of cases) {
    assert.throws(() => parsePsq(LINES.with(line - 1, text).join("\n")), { message });
  }
  assert.throws(() => parsePsq(""), { message: /^Line 1/ });
});

Deno.test("a record names its players, its winner and its rule, and opens under that rule", () => {
  const six = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3, 40];
  const game = { size: 15, rule: "standard" as const, moves: six };
  const text = formatPsq({ ...game, players: ["Ann", "8,8,0"], winner: WHITE });
  assert.match(text, /^Piskvorky 15x15, 0:0, 0\r\n/);
  assert.match(text, /\r\nAnn\r\n8 8 0\r\n-1\r\n2,Standard\r\n$/);
  assert.deepEqual(parsePsq(text), game);

  const foul = parsePsq(formatPsq({ ...game, rule: "renju", moves: six.slice(0, -1) }));
  assert.equal(resultOf(foul)?.winner, WHITE);
  assert.throws(() => parsePsq(formatPsq({ size: 19, rule: "renju", moves: [] })), /Renju board/);
});
