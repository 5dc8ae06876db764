import assert from "node:assert/strict";
import { reviewGame } from "@/game/gomoku/engine/review.ts";
import type { GameRecord } from "@/game/gomoku/records/record.ts";
import { BLACK, WHITE } from "@/game/gomoku/rules/board.ts";
import { fragmentOf, openFragment } from "@/game/gomoku/ui/analysis/address.ts";
import { Review } from "@/game/gomoku/ui/analysis/review.ts";
import { Study } from "@/game/gomoku/ui/analysis/study.ts";
import { points, position } from "../support/gomoku.ts";

function reviewOf(game: GameRecord) {
  const review = new Review(game);
  for (const verdict of reviewGame(game, 2000)) review.add(verdict);
  return review;
}

Deno.test("a review finds the last move that was not yet lost, and names another", () => {
  const moves = points("H8 H9 G8 I9 F8 A1 E8 D8 I8");
  const { mistake, progress } = reviewOf({ size: 15, moves });
  assert.deepEqual([mistake?.index, progress], [5, 1]);
  assert.ok(points("E8 I8").includes(mistake?.better ?? -1));
});

Deno.test("a review gives the same verdicts, whatever the engine did before", () => {
  const game = { size: 15, moves: points("H8 H9 J9 I8 J7 J10 I7 K6 H7 G7") };
  const first = reviewOf(game).verdicts.value;
  reviewOf({ ...game, rule: "renju", moves: game.moves.slice(1) });
  assert.deepEqual(reviewOf(game).verdicts.value, first);
});

Deno.test("a review does not call a point that makes six a win where it is none", () => {
  const chances = (["freestyle", "standard", "renju"] as const)
    .map((rule) => reviewOf(position("D8 I8 E8 H8 F8", "C8 J8 A1 O1 A15", rule)).blackChance(10));
  assert.deepEqual(chances.map((chance) => chance === 1), [true, false, false]);
});

Deno.test("a resigned game has a losing move only if the board was lost", () => {
  const openFour = { size: 15, moves: points("H8 H9 G8 I9 F8 A1 E8") };
  assert.equal(reviewOf({ ...openFour, winner: BLACK }).mistake?.index, 5);
  assert.equal(reviewOf({ ...openFour, winner: WHITE }).mistake, null);
});

Deno.test("the analysis board's address brings back the game, the variation and the move", () => {
  const study = new Study();
  const players: GameRecord["players"] = ["李雷 & co", "#2"];
  study.open({ size: 15, rule: "standard", moves: points("H8 H9 G8"), players, winner: null });
  study.show(1);
  for (const point of points("A1 B2")) study.play(point);
  study.show(2);

  const copy = new Study();
  openFragment(copy, fragmentOf(study));
  assert.deepEqual(copy.review.value?.game, study.review.value?.game);
  assert.deepEqual([copy.line.value.moves, copy.shown.value], [points("H8 A1 B2"), 2]);
  assert.equal(copy.departure, 1);
  assert.throws(() => openFragment(copy, "#moves=h8h8"), /Move 2: h8 is already taken/);
  assert.equal(fragmentOf(copy), fragmentOf(study));
});
