import assert from "node:assert/strict";
import { pilot, SKILLS, stationaryShooter } from "@/game/aircraft/arcade_bot.ts";
import { cosine, sine, UNIT } from "@/game/aircraft/rules/arcade/angles.ts";
import { ENEMIES, type EnemyKind } from "@/game/aircraft/rules/arcade/enemy_kinds.ts";
import { ARCADE_MODES } from "@/game/aircraft/rules/arcade/rules.ts";
import type { ArcadeState, Boss } from "@/game/aircraft/rules/arcade/state.ts";
import { PICKUP_KINDS } from "@/game/aircraft/rules/arcade/tuning.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";

const { arcade, daily, practice } = ARCADE_MODES;
const [FIRE, BOMB] = [1, 2];
const STILL = { dx: 0, dy: 0, age: 0 };

/** The ship is at (160, 540), and the first wave is two seconds away. */
function sky(changes: Partial<ArcadeState> = {}): ArcadeState {
  return { ...arcade.start(numberedSeed(1), {}), actAge: 1, ...changes };
}

function hold(state: ArcadeState, ticks: number, buttons = 0, x = 160, y = 540) {
  return Array.from({ length: ticks }, () => arcade.step(state, [y, buttons, x])).flat()
    .map(({ type }) => type);
}

function enemy(kind: EnemyKind, x: number, y = 540) {
  return { ...STILL, x, y, id: x, kind, health: ENEMIES[kind].health };
}

const shellAt = (x: number, y: number) => ({ ...STILL, x, y, grazed: false });

function bossFight(changes: Partial<ArcadeState> = {}) {
  const state = sky({ act: "warning", actAge: 299, ...changes });
  hold(state, 1);
  return state as ArcadeState & { boss: Boss };
}

/** Takes the boss through all its phases at once. */
function destroyBoss(state: ArcadeState) {
  while (state.boss) {
    state.boss.health = 0;
    hold(state, 1 + state.hitStop);
  }
}

Deno.test("integer sines are within 1% of the true ones", () => {
  for (let angle = -256; angle <= 256; angle++) {
    assert.ok(Math.abs(sine(angle) / UNIT - Math.sin(angle * Math.PI / 128)) < 0.01);
    assert.ok(Math.abs(cosine(angle) / UNIT - Math.cos(angle * Math.PI / 128)) < 0.01);
  }
});

Deno.test("the ship flies to the pointer at a capped speed, and stays in the field", () => {
  const state = sky();
  hold(state, 10, 0, 1000, 540);
  assert.partialDeepStrictEqual(state.ship, { x: 230, y: 540 });
  hold(state, 100, 0, 0, 0);
  assert.partialDeepStrictEqual(state.ship, { x: 25, y: 100 });
});

Deno.test("a near miss is a graze, paid once; only the small hitbox costs a life", () => {
  const state = sky({ enemyShells: [shellAt(160, 550)] });
  assert.deepEqual([hold(state, 5), state.score, state.ship.lives], [["graze"], 10, 3]);
  assert.deepEqual([hold(state, 1, 0, 160, 541), state.ship.lives], [["shipHit"], 2]);
});

Deno.test("a hit stops the field, then gives a moment of safety; the third ends the run", () => {
  const state = sky({ act: "cleared", actAge: -1000, enemyShells: [shellAt(160, 540)] });
  hold(state, 1);
  hold(state, 14, 0, 500, 500);
  assert.partialDeepStrictEqual(state.ship, { x: 160, lives: 2 });
  assert.deepEqual([hold(state, 220), hold(state, 1)], [[], ["shipHit"]]);
  assert.deepEqual([hold(state, 235), state.outcome, arcade.ranked(state)], [
    ["defeat"],
    "lost",
    true,
  ]);
});

Deno.test("each pickup does its part, and a shield takes one hit", () => {
  const state = sky({ pickups: PICKUP_KINDS.map((kind) => ({ ...STILL, x: 160, y: 540, kind })) });
  hold(state, 1);
  assert.partialDeepStrictEqual(state.ship, {
    spread: 1,
    rapid: 1,
    pierce: true,
    shield: true,
    bombs: 3,
  });
  hold(state, 11, FIRE);
  assert.equal(state.shells.length, 6);
  state.enemies = [enemy("drone", 160)];
  assert.deepEqual([hold(state, 1), state.ship.lives, state.ship.shield], [
    ["shieldLost"],
    3,
    false,
  ]);
});

Deno.test("a bomb clears the shells and the weak, once for each press", () => {
  const state = sky({ enemies: [enemy("gunner", 900, 200)], enemyShells: [shellAt(500, 500)] });
  assert.deepEqual(hold(state, 20, BOMB), ["bomb", "kill"]);
  assert.deepEqual([state.enemyShells, state.ship.bombs], [[], 1]);
});

Deno.test("a bulwark shields what is behind it, except from piercing shells", () => {
  for (const [pierce, health] of [[false, [29, 18]], [true, [28, 16]]] as const) {
    const state = sky({ enemies: [enemy("bulwark", 400), enemy("gunner", 700)] });
    state.ship.pierce = pierce;
    hold(state, 1, FIRE);
    hold(state, 40);
    assert.deepEqual(state.enemies.map((left) => left.health), health);
    assert.deepEqual(state.accuracy, { fired: 1, hit: 1 });
  }
});

Deno.test("a mine bursts, a splitter splits, a carrier drops its gift and a darter homes", () => {
  const shotDown = (kind: EnemyKind) => {
    const state = sky({ enemies: [{ ...enemy(kind, 800), health: 0 }], gifts: ["shield"] });
    hold(state, 1);
    return [state.enemyShells.length, state.enemies.length, state.pickups.length];
  };
  assert.deepEqual((["mine", "splitter", "carrier"] as const).map(shotDown), [
    [12, 0, 0],
    [0, 3, 0],
    [0, 0, 1],
  ]);
  const state = sky({ enemies: [enemy("darter", 1200, 400)] });
  assert.ok(hold(state, 200).includes("shipHit"));
});

Deno.test("every ten kills in a chain raise the multiplier, until a pause breaks it", () => {
  const dead = Array.from({ length: 11 }, (_, x) => ({ ...enemy("drone", 900 + x), health: 0 }));
  const state = sky({ enemies: dead, act: "cleared", actAge: 0 });
  hold(state, 250);
  assert.deepEqual([state.score, state.chain.kills], [9 * 50 + 2 * 100, 11]);
  hold(state, 1);
  assert.deepEqual([state.chain.kills, state.chain.best], [0, 11]);
});

Deno.test("a boss telegraphs each phase, neither firing nor taking damage meanwhile", () => {
  const state = bossFight();
  const { health } = state.boss;
  assert.ok(!hold(state, 128, FIRE).includes("volley"));
  assert.equal(state.boss.health, health);
  assert.ok(hold(state, 20, FIRE).includes("volley") && state.boss.health < health);
  state.boss.health = 0;
  assert.deepEqual([hold(state, 1).at(-1), state.enemyShells], ["bossPhase", []]);
});

Deno.test("a boss pays more without a hit, and stalling it earns nothing", () => {
  const [clean, scratched, stalled] = [bossFight(), bossFight(), bossFight()];
  scratched.boss.flawless = false;
  stalled.boss.age = 2000;
  stalled.enemyShells = [shellAt(160, 560)];
  assert.deepEqual([hold(stalled, 1), stalled.score], [["graze"], 0]);
  [clean, scratched, stalled].forEach(destroyBoss);
  assert.deepEqual([clean.score - scratched.score, clean.score - stalled.score], [4000, 2000]);
});

Deno.test("after stage 5, arcade loops harder and daily is won; practice is one unranked stage", () => {
  const [looping, today] = [bossFight({ stage: 5 }), bossFight({ stage: 5, lastStage: 5 })];
  for (const state of [looping, today]) {
    destroyBoss(state);
    hold(state, 361);
  }
  assert.deepEqual([looping.stage, looping.outcome, today.outcome], [6, null, "won"]);
  assert.equal(bossFight({ stage: 6 }).boss.health, bossFight().boss.health * 1.3);
  const drill = practice.start(numberedSeed(1), { stage: 3 });
  assert.deepEqual([drill.stage, drill.lastStage, practice.ranked], [3, 3, undefined]);
});

Deno.test("a seed deals the same waves however they are played", () => {
  const [idle, busy] = [0, FIRE].map((buttons) => {
    const state = sky();
    state.ship.safeFor = Infinity;
    while (state.actAge < 6000) hold(state, 1, buttons);
    return state.random;
  });
  assert.deepEqual(idle, busy);
});

Deno.test("the best bot can clear stage 5, and one that sits still and fires does not pass stage 2", () => {
  assert.equal(playRun(daily, numberedSeed(0), pilot(SKILLS.expert)).outcome, "won");
  for (let seed = 0; seed < 20; seed++) {
    assert.ok(playRun(arcade, numberedSeed(seed), stationaryShooter()).progress.state.stage <= 2);
  }
});
