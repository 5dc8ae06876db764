import assert from "node:assert/strict";
import { pilot, SKILLS, stationaryShooter } from "@/game/aircraft/arcade_bot.ts";
import { ROWS } from "@/game/aircraft/rules/arcade/enemies.ts";
import { blitz } from "@/game/aircraft/rules/blitz/rules.ts";
import { inGoldRush } from "@/game/aircraft/rules/blitz/schedule.ts";
import type { BlitzEvent, BlitzState } from "@/game/aircraft/rules/blitz/state.ts";
import { POWER_LEVELS } from "@/game/aircraft/rules/blitz/tuning.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";

const [FIRE, BOMB] = [1, 2];
const STILL = { dx: 0, dy: 0, age: 0 };

/** The ship stays at (160, 540). */
function hold(state: BlitzState, ticks: number, buttons = 0) {
  return Array.from({ length: ticks }, () => blitz.step(state, [540, buttons, 160])).flat();
}

const typesOf = (events: BlitzEvent[]) => events.map(({ type }) => type);
const secondOf = (state: BlitzState) => 180 - state.blitz.ticksLeft / 100;

/** A run in which nothing can hit the ship. */
function safeRun(seed = 1) {
  const state = blitz.start(numberedSeed(seed), {});
  state.ship.safeFor = Infinity;
  return state;
}

function holdUntil(state: BlitzState, type: BlitzEvent["type"]) {
  while (!typesOf(hold(state, 1)).includes(type)) assert.equal(state.outcome, null);
  return Math.floor(secondOf(state));
}

function destroyBoss(state: BlitzState) {
  while (state.boss) {
    state.boss.health = 0;
    hold(state, 1);
  }
}

/** The sky holds only a formation of three drones, at these distances from the left. */
function trio(...columns: number[]) {
  const state = blitz.start(numberedSeed(1), {});
  hold(state, 1);
  state.waiting = [];
  state.enemies = columns.map((x, id) => (
    { ...STILL, x, y: 400, id, kind: "drone", health: 2, formation: 0 }
  ));
  state.blitz.formations = [{ id: 0, size: 3, left: 3 }];
  return state;
}

function shootDownAll(state: BlitzState) {
  for (const enemy of state.enemies) enemy.health = 0;
  return hold(state, 1);
}

Deno.test("a run lasts exactly three minutes, however often the ship is hit, and is ranked", () => {
  const { progress, outcome } = playRun(blitz, numberedSeed(1), stationaryShooter());
  assert.ok(progress.state.blitz.tally.hits > 20);
  assert.deepEqual([progress.playMs, outcome], [180_000, "lost"]);
  assert.ok(blitz.ranked?.(progress.state));
  assert.equal(blitz.summary(progress.state), "The Warlord got away");
});

Deno.test("a formation wiped out whole pays, drops a cell and halves the wait for the next", () => {
  const state = trio(800, 850, 900);
  state.blitz.nextIn = 221;
  assert.partialDeepStrictEqual(shootDownAll(state).at(-1), {
    type: "formationCleared",
    points: 150,
  });
  assert.deepEqual([state.score, state.blitz.cells.length, state.blitz.nextIn], [300, 1, 110]);
});

Deno.test("a formation that one member escapes from pays nothing", () => {
  const state = trio(-25, 850, 900);
  hold(state, 1);
  assert.deepEqual(state.blitz.formations, []);
  assert.deepEqual([typesOf(shootDownAll(state)), state.score], [["kill", "kill"], 100]);
});

Deno.test("a kill close to the ship pays double, as does a formation that it finishes", () => {
  const state = trio(900, 650, 600);
  assert.deepEqual(typesOf(shootDownAll(state)).slice(2), [
    "kill",
    "closeKill",
    "formationCleared",
  ]);
  assert.equal(state.score, 50 + 50 + 2 * 50 + 2 * 150);
});

Deno.test("an enemy cannot be shot until it is well inside the field", () => {
  const state = trio(1150, 1000);
  state.shells = state.enemies.map(({ x, y }) => ({ ...STILL, x, y, damage: 2, pierced: null }));
  hold(state, 1);
  assert.deepEqual(state.enemies.map(({ id }) => id), [0]);
});

Deno.test("near cells fly to the ship and raise its gun, and far ones drift by", () => {
  const state = trio();
  state.blitz.cells = [420, 660, 800].map((y) => ({ ...STILL, x: 200, y }));
  assert.deepEqual(typesOf(hold(state, 20)), ["cellCollected", "cellCollected", "powerUp"]);
  hold(state, 1, FIRE);
  assert.deepEqual([state.blitz.cells.length, state.shells.length], [1, 3]);
});

Deno.test("each level's gun is stronger than the last, and the best is over twenty times the first", () => {
  const strengths = POWER_LEVELS.map(({ gun: { angles, damage, ticks, pierces } }) =>
    (damage.middle + damage.side * (angles.length - 1)) / ticks + Number(pierces) / 100
  );
  assert.ok(strengths.slice(1).every((strength, level) => strength > strengths[level]));
  assert.ok(Math.max(...strengths) > 20 * strengths[0]);
});

Deno.test("a hit costs the chain and a level, but never goes below the wave's least", () => {
  for (const [wave, power, charge] of [[0, 1, 3], [2, 2, 0]]) {
    const state = trio();
    Object.assign(state.blitz, { wave, power: 2 });
    state.chain = { kills: 90, ticksLeft: 100, best: 90 };
    state.enemyShells = [{ ...STILL, x: 160, y: 540, grazed: true }];
    assert.equal(typesOf(hold(state, 30)).filter((type) => type === "shipHit").length, 1);
    assert.partialDeepStrictEqual(state, { chain: { kills: 0 }, blitz: { power, charge } });
  }
});

Deno.test("the mid-boss leaves if it is spared, and the boss comes for the last 45 seconds", () => {
  const state = safeRun();
  const seconds = (["bossArrived", "bossFled", "bossArrived"] as const)
    .map((type) => holdUntil(state, type));
  assert.deepEqual([seconds, state.stage], [[68, 91, 135], 2]);
  state.chain = { kills: 1, ticksLeft: 250, best: 1 };
  hold(state, 100);
  assert.ok(state.boss);
  state.shells = [{ ...STILL, x: state.boss.x, y: state.boss.y, damage: 2, pierced: null }];
  hold(state, 200);
  assert.equal(state.chain.kills, 1, "hitting the boss keeps the chain");
});

Deno.test("beating the boss wins the run, and turns the time that is left into a gold rush", () => {
  const state = safeRun();
  for (const rush of [false, true]) {
    holdUntil(state, "bossArrived");
    destroyBoss(state);
    assert.equal(inGoldRush(state), rush);
  }
  hold(state, 1000);
  assert.ok(state.enemies.filter(({ kind }) => kind === "carrier").length >= 20);
  hold(state, 1, BOMB);
  const ending = hold(state, state.blitz.ticksLeft);
  assert.equal(typesOf(ending).filter((type) => type === "countdown").length, 10);
  assert.deepEqual([ending.at(-1), state.outcome], [{ type: "timeUp", bombBonus: 5000 }, "won"]);
});

Deno.test("every formation keeps within the field, to be shot down whole", () => {
  for (let seed = 0; seed < 3; seed++) {
    const state = safeRun(seed);
    while (!state.outcome) {
      hold(state, 1);
      if (state.boss && state.boss.age > 900) destroyBoss(state);
      const astray = state.enemies.find(({ y }) => y < ROWS.top - 3 || y > ROWS.bottom + 3);
      assert.equal(astray, undefined);
    }
  }
});

Deno.test("a seed's waves open alike however they are played, and better play meets more", () => {
  const [sitting, expert] = [stationaryShooter(), pilot(SKILLS.expert)].map((bot) => {
    const state = blitz.start(numberedSeed(2), {});
    const openings = [];
    while (secondOf(state) < 133) {
      if (typesOf(blitz.step(state, bot(state))).includes("waveBegan")) {
        openings.push([...state.blitz.waveRandom]);
      }
    }
    return { openings, sent: state.blitz.tally.sent };
  });
  assert.deepEqual([sitting.openings, expert.openings.length], [expert.openings, 9]);
  assert.ok(expert.sent > 1.3 * sitting.sent);
});
