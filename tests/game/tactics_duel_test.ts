import assert from "node:assert/strict";
import { IllegalMove } from "@/core/mode.ts";
import { randomItem, seedRandom } from "@/core/random.ts";
import { duelBot, STYLES, waiter } from "@/game/tactics/duel_bot.ts";
import { targetsFrom } from "@/game/tactics/rules/combat.ts";
import { enemyReach } from "@/game/tactics/rules/danger.ts";
import { DUEL, duel, type DuelState } from "@/game/tactics/rules/duel.ts";
import { END_PHASE, order } from "@/game/tactics/rules/orders.ts";
import { destinations } from "@/game/tactics/rules/paths.ts";
import { opposite } from "@/game/tactics/rules/symmetric_ground.ts";
import { sameTile } from "@/game/tactics/rules/terrain.ts";
import { statsOf, type Unit, unitsOf } from "@/game/tactics/rules/units.ts";
import { Viewpoint } from "@/game/tactics/ui/duel_viewpoint.ts";
import { numberedSeed } from "../support/bot_runs.ts";

const start = (seed = 1) => duel.start(numberedSeed(seed), {});
const unit = (state: DuelState, id: number) => state.units.find((u) => u.id === id) as Unit;
const stay = (state: DuelState, id: number) => [1, id, unit(state, id).x, unit(state, id).y];

/** The second turn on an empty plain, with these units changed. Soldiers 1 and 6 are in every duel. */
function arranged(changes: Record<number, Partial<Unit>>): DuelState {
  const state = { ...start(), turn: 2 };
  state.ground = state.ground.map((row) => ".".repeat(row.length));
  for (const [id, change] of Object.entries(changes)) Object.assign(unit(state, +id), change);
  return state;
}

Deno.test("the map, the flags and the armies are the same from either side, and vary by seed", () => {
  const seen = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const state = start(seed);
    const size = { width: state.ground[0].length, height: state.ground.length };
    const cells = state.ground.join("");
    assert.equal(cells, [...cells].reverse().join(""));
    assert.deepEqual(
      state.flags.map((flag) => ({ ...flag, ...opposite(size, flag) })).reverse(),
      state.flags,
    );
    assert.deepEqual(
      unitsOf(state, "player")
        .map((own) => ({ ...own, ...opposite(size, own), id: own.id + 5, side: "enemy" })),
      unitsOf(state, "enemy"),
    );
    seen.add(cells);
  }
  assert.equal(seen.size, 100);
});

Deno.test("two units act in the first turn, and all five in every other", () => {
  const state = start();
  const seats = [0, 1, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4].map((id) => {
    duel.step(state, stay(state, id));
    return duel.toMove(state);
  });
  assert.equal(seats.join(""), "011111000001");
  assert.equal(duel.summary(state), "Turn 2: Lions 0, Wolves 0");
});

Deno.test("a refused move changes nothing", () => {
  const state = start();
  duel.step(state, stay(state, 0));
  const before = structuredClone(state);
  const moves = [[], [0, 0], [2], stay(state, 0), stay(state, 5), [1, 1, 10, 8], [1, 1, 1, 3, 6]];
  for (const move of moves) assert.throws(() => duel.step(state, move), IllegalMove);
  assert.deepEqual(state, before);
});

Deno.test("a flag scores each time its holder's turn begins, until the other takes it", () => {
  const state = arranged({ 1: { x: 4, y: 4 }, 6: { x: 7, y: 4 } });
  const moves = [[1, 1, 5, 4], [0], [0], [1, 1, 2, 4], [0], [0], [0], [1, 6, 5, 4], [0], [0]];
  const points = moves.map((move) => {
    duel.step(state, move);
    return state.points.join("");
  });
  assert.equal(points.join(" "), "00 00 10 10 10 20 20 20 20 21");
});

Deno.test("a kill is a point and teaches nothing, and the victim misses one turn", () => {
  const state = arranged({ 1: { x: 8, y: 5 }, 6: { x: 8, y: 6, health: 1 } });
  const events = duel.step(state, [1, 1, 8, 5, 6]);
  assert.deepEqual(events.map(({ type }) => type), ["struck", "fell", "scored"]);
  assert.deepEqual(state.points, [1, 0]);
  duel.step(state, END_PHASE);
  assert.equal(unit(state, 6), undefined);
  duel.step(state, END_PHASE);
  assert.deepEqual(unit(state, 6), unit(start(), 6));
});

Deno.test("a unit whose starting tile is taken returns beside it", () => {
  const state = arranged({ 1: { x: 9, y: 5 }, 6: { x: 9, y: 6, health: 1 } });
  for (const move of [[1, 1, 9, 5, 6], END_PHASE, END_PHASE]) duel.step(state, move);
  const { x, y, health } = unit(state, 6);
  assert.deepEqual([x, y, health], [9, 6, statsOf(unit(state, 6)).health]);
});

Deno.test("a unit that falls to a counter takes no flag, and gives the other a point", () => {
  const state = arranged({ 1: { x: 4, y: 4, health: 1 }, 6: { x: 6, y: 4 } });
  duel.step(state, [1, 1, 5, 4, 6]);
  assert.deepEqual([state.flags[1].holder, state.points], [null, [0, 1]]);
});

Deno.test("the goal wins at once; after the last turn the leader wins, or it is a draw", () => {
  const state = arranged({ 1: { x: 4, y: 4 }, 6: { x: 5, y: 4, health: 1 } });
  state.points = [DUEL.goal - 1, DUEL.goal - 1];
  duel.step(state, [1, 1, 4, 4, 6]);
  assert.deepEqual(duel.result(state), { winner: 0 });
  assert.throws(() => duel.step(state, END_PHASE), IllegalMove);

  for (const [points, winner] of [[[0, 0], null], [[3, 4], 1]] as const) {
    const idle = { ...start(), points: [...points] };
    let turns = 0;
    for (; !duel.result(idle); turns++) duel.step(idle, END_PHASE);
    assert.deepEqual([turns, duel.result(idle)], [2 * DUEL.turns, { winner }]);
  }
});

Deno.test("waiting loses from either seat", () => {
  for (let seed = 0; seed < 10; seed++) {
    const [state, seat] = [start(seed), seed % 2];
    const bot = duelBot(STYLES.hasty);
    while (!state.result) duel.step(state, (state.toMove === seat ? bot : waiter)(state));
    assert.equal(state.result.winner, seat);
  }
});

Deno.test("each seat sees its own army as the player's, and a spectator sees both named", () => {
  const state = { ...start(), points: [3, 5] };
  state.flags[0].holder = 1;
  const seen = ([0, 1, null] as const).map((seat) => {
    const { units, flags, points, phase } = new Viewpoint(seat).battleOf(state);
    return [units[6].name, units[6].side, flags[0].side, points.player, phase].join(", ");
  });
  assert.deepEqual(seen, [
    "Enemy soldier, enemy, enemy, 3, player",
    "Your soldier, player, player, 5, enemy",
    "Wolf soldier, enemy, enemy, 3, player",
  ]);
});

Deno.test("Danger allows for a later unit that clears the way for an earlier one", () => {
  const state = arranged({ 1: { x: 3, y: 0, health: 1 }, 6: { x: 4, y: 0 }, 8: { x: 5, y: 0 } });
  const units = [1, 6, 8].map((id) => unit(state, id));
  const columns = () => enemyReach({ ground: ["......"], units }).get(6)?.map(({ x }) => x);
  assert.deepEqual(columns(), [0, 1, 2, 3, 4, 5]);
  units[0].health = 20;
  assert.deepEqual(columns(), [3, 4, 5]);
});

Deno.test("no attack that an opponent could make, in any order, is outside the reach shown", () => {
  let attacks = 0;
  for (let seed = 0; seed < 10; seed++) {
    const [state, random] = [start(seed), seedRandom(numberedSeed(seed))];
    while (!state.result) {
      const seat = state.toMove;
      const reach = enemyReach(new Viewpoint(seat === 0 ? 1 : 0).battleOf(state));
      while (state.toMove === seat && !state.result) {
        const options = unitsOf(state, seat === 0 ? "player" : "enemy")
          .filter(({ acted }) => !acted)
          .flatMap((actor) =>
            destinations(state, actor).flatMap((to) =>
              targetsFrom(state, actor, to).filter(({ side }) => side !== actor.side)
                .map((target) => ({ actor, to, target }))
            )
          );
        for (const { actor, target } of options) {
          attacks += 1;
          assert.ok(reach.get(actor.id)?.some((tile) => sameTile(tile, target)), `seed ${seed}`);
        }
        const attack = options.length > 0 && randomItem(random, options);
        duel.step(state, attack ? order(attack.actor, attack) : duelBot(STYLES.fierce)(state));
      }
    }
  }
  assert.ok(attacks > 1000, `only ${attacks} attacks`);
});
