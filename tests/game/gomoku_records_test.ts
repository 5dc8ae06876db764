import assert from "node:assert/strict";
import { FORMATS, readRecords } from "@/game/gomoku/records/formats.ts";
import { reviewUrl } from "@/game/gomoku/records/link.ts";
import { describeEnding, type GameRecord } from "@/game/gomoku/records/record.ts";
import { writeSgf } from "@/game/gomoku/records/sgf.ts";
import { BLACK, coordinates, WHITE } from "@/game/gomoku/rules/board.ts";
import { points } from "../support/gomoku.ts";

const read = (text: string) => readRecords(text)[0]();

/** As Gomocup writes it. */
function psqLines(moves: string, last?: string) {
  const lines = points(moves).map((point) => `${coordinates(point, 15).map((at) => at + 1)},0`);
  return ["Piskvorky 15x15, 11:11, 0", ...lines, ...last ? ["5star.zip", "b.zip", "-1", last] : []];
}

function endingOf(moves: string, last?: string) {
  const record = read(psqLines(moves, last).join("\n"));
  const { title, reason } = describeEnding(record);
  return `${record.rule}, ${record.moves.length}: ${title}. ${reason}`.trim();
}

const FIVE = "A15 A14 B15 B14 C15 C14 D15 D14 E15";
const LINES = psqLines(FIVE, "1,Freestyle15");
/** Black's last stone makes six, and White has four in a row. */
const SIX = "B14 B7 C14 C7 D14 D7 F14 E7 G14 N2 E14";
/** Black's last stone makes a five whose ends are both White's. */
const BLOCKED_FIVE = "C14 B14 D14 H14 E14 L4 F14 N4 G14";

Deno.test("a record opens alike with any line ends, a byte-order mark, blank lines or spaces", () => {
  const spaced = LINES.map((line) => ` ${line.replaceAll(",", ", ")}\t`);
  const texts = [...["\n", "\r\n", "\r", "\n\n"].map((end) => LINES.join(end)), spaced.join("\n")];
  const game = {
    size: 15,
    rule: "freestyle",
    moves: points(FIVE),
    players: ["5star.zip", "b.zip"],
  };
  for (const text of texts) {
    for (const start of ["", "\ufeff", "\n"]) assert.deepEqual(read(start + text), game);
  }
});

Deno.test("a game ends as its league's rule says", () => {
  assert.equal(endingOf(`${SIX} F7`, "2,Standard1"), "standard, 12: b.zip wins as White.");
  assert.equal(
    endingOf(SIX, "2,Renju"),
    "renju, 11: b.zip wins as White. 5star.zip made six or more in a row.",
  );
  assert.equal(endingOf(`${BLOCKED_FIVE} J11 I7`, "0,Caro"), "caro, 11: Draw.");
});

Deno.test("a record that names no rule gets the one that its moves fit", () => {
  assert.equal(endingOf(SIX), "freestyle, 11: Black wins.");
  assert.equal(endingOf(`${SIX} F7`), "standard, 12: White wins.");
  assert.equal(endingOf(`${BLOCKED_FIVE} J11`), "caro, 10: Unfinished.");
  const lostByFoul = writeSgf({ size: 15, rule: "renju", moves: points(SIX) }).replace(
    "RU[Renju]",
    "",
  );
  assert.equal(read(lostByFoul).rule, "renju");
});

Deno.test("a program that does not move, or moves illegally, loses whatever its number", () => {
  for (const last of ["1,Freestyle15_1", "2,Freestyle15_1"]) {
    assert.equal(
      endingOf("H8 I7 G8", last),
      "freestyle, 3: 5star.zip wins as Black. b.zip did not move in time.",
    );
    assert.equal(
      endingOf("H8 I7 H8", last),
      "freestyle, 2: b.zip wins as White. 5star.zip made an illegal move.",
    );
  }
});

Deno.test("typed moves open however they are spaced, numbered or cased", () => {
  const texts = ["h8h9i10", "H8 H9 I10", "1. h8 h9\n2. i10", "1.H8, 2.H9, 3.I10;", "ｈ８ h-9 i10"];
  for (const text of texts) assert.deepEqual(read(text).moves, points("H8 H9 I10"), text);
  assert.equal(read("j10 s19").size, 19);
});

Deno.test("SGF opens with its main line, set-up stones, times and several games", () => {
  const games = readRecords(`Our club's games:
    (;GM[4]SZ[15]RU[1]PB[A \\] b]PW[C]RE[W+1]TE[White win by time forfeit]
     ;B[hh]C[opening move];W[hi]C[310ms](;B[ih];W[aa])(;B[aa]))
    (;GM[1];B[aa])
    (;AB[hh][ih]AW[aa];W[bb])`);
  assert.deepEqual(games[0](), {
    size: 15,
    rule: "standard",
    moves: points("H8 H7 I8 A15"),
    players: ["A ] b", "C"],
    times: [0, 310, 0, 0],
    winner: WHITE,
    forfeit: "time",
  });
  assert.throws(games[1], /another game's record/);
  assert.deepEqual(games[2]().moves, points("H8 A15 I8 B14"));
});

Deno.test("what is written opens as the same game, with its names and times", () => {
  const moves = points("H8 H9 I8");
  const known = { players: ["Zoë", "李雷 (2)"], times: [0, 12, 45_000] } as Partial<GameRecord>;
  const games: GameRecord[] = [
    { size: 15, rule: "renju", moves, ...known },
    { size: 15, rule: "standard", moves, ...known, winner: WHITE },
    { size: 19, rule: "freestyle", moves, ...known, winner: null },
    { size: 15, rule: "standard", moves: points(`${SIX} F7`), players: ["Ann", "Bob"] },
  ];
  const [sgf, psq, list] = FORMATS.map(({ write }) => write);
  const link = (game: GameRecord) => `https://arcade.test${reviewUrl(game)}`;
  for (const game of games) {
    for (const write of [sgf, psq, link]) assert.deepEqual(read(write(game)), game);
  }
  assert.equal(list(games[0]), "h8h9i8");
  const handicapped = {
    ...games[0],
    handicap: [0, 1],
    winner: BLACK,
    forfeit: "resigned",
  } as GameRecord;
  for (const write of [sgf, link]) assert.deepEqual(read(write(handicapped)), handicapped);
  assert.deepEqual(read(psq({ ...games[0], players: ["8,8,0", ""] })).players, ["8 8 0", "White"]);
});

Deno.test("a broken record is refused with its place and the cause", () => {
  const cases: [number, string, RegExp][] = [
    [1, "Piskvorky", /^Line 1: a record starts like/],
    [1, "Piskvorky 15x20", /^The board: it must be square/],
    [3, "oops", /^Line 3: "oops" is no move/],
    [10, "5,x,0", /^Line 10: "5,x,0" is no move/],
    [10, "5,", /^Line 10: "5," is no move/],
    [4, "16,1,0", /^Line 4: 16,1 is off the 15 × 15 board/],
    [4, "0,1,0", /^Line 4: 0,1 is off/],
    [4, "1,1,0", /^Line 4: 1,1 is already taken/],
    [11, "9,9,0", /^Line 11: the game is already over/],
  ];
  for (const [line, text, message] of cases) {
    assert.throws(() => read(LINES.with(line - 1, text).join("\n")), { message });
  }
  const texts: [string, RegExp][] = [
    [" ", /it is empty/],
    ["?!", /no moves/],
    ["h8 hello", /^Move 2: "hello" is no point/],
    ["h8 h9 h8", /^Move 3: h8 is already taken/],
    ["h8 ".repeat(400_000), /under 1 MB/],
    ["(;B[hh]\n;W[h", /^Line 2: this is not SGF/],
    ["(;B[hh];B[aa])", /^Move 2: it is White's turn/],
    ["(;SZ[19]RU[Renju];B[hh])", /in Renju it is 15/],
    ["(;AB[aa]AW[bb][aa];B[hh])", /\[aa\] is already taken/],
  ];
  for (const [text, message] of texts) assert.throws(() => read(text), { message });
});
