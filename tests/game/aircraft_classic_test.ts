import assert from "node:assert/strict";
import { hunter, sweeper } from "@/game/aircraft/classic_bot.ts";
import { classic, type ClassicState } from "@/game/aircraft/rules/classic.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";

const NEVER = 1e6;

function field(changes: Partial<ClassicState> = {}) {
  return { ...classic.start(numberedSeed(1), {}), spawnIn: NEVER, ...changes };
}

function bossFight(changes: Partial<ClassicState> = {}) {
  const state = field({ level: 2, score: 50, ...changes });
  hold(state, 1);
  return state;
}

/** Holds a move for some ticks, and returns what happened. */
function hold(state: ClassicState, ticks: number, y = 525, buttons = 0) {
  return Array.from({ length: ticks }, () => classic.step(state, [y, buttons])).flat();
}

/** The ticks, from 0, on which `type` happens while `buttons` is played one a tick. */
function ticksOf(type: string, state: ClassicState, buttons: number[]) {
  return buttons.flatMap((pressed, tick) => {
    state.bossShells = [];
    state.monsters = [];
    return classic.step(state, [525, pressed]).some((event) => event.type === type) ? [tick] : [];
  });
}

Deno.test("the aircraft starts at y = 500, then is centred on the pointer inside the field", () => {
  const state = field();
  assert.deepEqual(state.aircraft, { x: 0, y: 500 });
  for (const [pointer, y] of [[300, 275], [100, 75], [0, 75], [975, 950], [999, 950]]) {
    hold(state, 1, pointer);
    assert.deepEqual(state.aircraft, { x: 0, y });
  }
});

Deno.test("a shell leaves from x = 25 on the centre line, flies 2 a tick and goes at 1198", () => {
  const state = field();
  hold(state, 1, 300, 1);
  assert.deepEqual(state.shells, [{ x: 25, y: 295 }]);
  hold(state, 586);
  assert.deepEqual(state.shells, [{ x: 1197, y: 295 }]);
  hold(state, 1);
  assert.deepEqual(state.shells, []);
});

Deno.test("a held button fires every 25 ticks, and fresh clicks at most every 10", () => {
  assert.deepEqual(ticksOf("shot", field(), Array(60).fill(1)), [0, 25, 50]);
  const clicking = Array.from({ length: 35 }, (_, tick) => 1 - tick % 2);
  assert.deepEqual(ticksOf("shot", field(), clicking), [0, 10, 20, 30]);
});

Deno.test("a click that comes too soon is not lost", () => {
  assert.deepEqual(ticksOf("shot", field(), [1, 0, 1, ...Array(30).fill(0)]), [0, 10]);
});

Deno.test("monsters appear at x = 1130 with y in 75…909, every 70 ticks and then every 50", () => {
  for (const [level, interval] of [[1, 70], [2, 50]] as const) {
    const state = field({ level, spawnIn: interval });
    const rows = Array.from({ length: 3000 }, () => {
      hold(state, interval - 1);
      assert.equal(state.monsters.length, 0);
      hold(state, 1);
      const [monster] = state.monsters.splice(0);
      assert.equal(monster.x, 1130);
      return monster.y;
    });
    assert.deepEqual([Math.min(...rows), Math.max(...rows)], [75, 909]);
  }
});

Deno.test("monsters move 1 a tick in level 1 and 2 in level 2; one that gets past just leaves", () => {
  for (const level of [1, 2] as const) {
    const state = field({ level, monsters: [{ x: 100, y: 100 }] });
    hold(state, 10);
    assert.equal(state.monsters[0].x, 100 - 10 * level);
    hold(state, 160);
    assert.deepEqual([state.monsters, state.score, state.outcome], [[], 0, null]);
  }
});

Deno.test("a shell and a monster that overlap both go, for one point", () => {
  const state = field({ shells: [{ x: 488, y: 186 }], monsters: [{ x: 500, y: 100 }] });
  assert.deepEqual(hold(state, 1), [{ type: "kill", monster: { x: 499, y: 100 } }]);
  assert.deepEqual([state.shells, state.monsters, state.score], [[], [], 1]);
});

Deno.test("boxes that only touch do not hit, and one shell takes only one monster", () => {
  const grazing = [{ x: 510, y: 187 }, { x: 510, y: 90 }];
  const state = field({ shells: grazing, monsters: [{ x: 500, y: 100 }, { x: 500, y: 100 }] });
  assert.deepEqual(hold(state, 1), []);
  state.shells = [{ x: 510, y: 150 }];
  hold(state, 1);
  assert.deepEqual([state.score, state.monsters.length], [1, 1]);
});

Deno.test("level 1 is passed at 10 points, and the next tick starts level 2 on a clear field", () => {
  const state = field({
    score: 9,
    shells: [{ x: 500, y: 120 }, { x: 50, y: 800 }],
    monsters: [{ x: 500, y: 100 }, { x: 900, y: 300 }],
  });
  assert.equal(hold(state, 1).at(-1)?.type, "levelPassed");
  assert.deepEqual([state.level, state.score], [1, 10]);
  hold(state, 1);
  assert.deepEqual([state.level, state.score, state.shells, state.monsters], [2, 0, [], []]);
});

Deno.test("the boss arrives at 50 points of level 2, at (1088, 430) with 50 health", () => {
  assert.equal(bossFight({ score: 49 }).boss, null);
  assert.partialDeepStrictEqual(bossFight().boss, { x: 1088, y: 430, health: 50 });
});

Deno.test("each shell costs the boss 1 health and scores nothing; at 0 the run is won", () => {
  const state = bossFight();
  const volley = (count: number) => Array.from({ length: count }, () => ({ x: 1080, y: 569 }));
  state.shells = [...volley(49), { x: 1080, y: 570 }];
  hold(state, 1);
  assert.deepEqual([state.boss?.health, state.shells.length, state.outcome], [1, 1, null]);
  state.shells = volley(3);
  hold(state, 1);
  assert.deepEqual([state.boss?.health, state.score, state.outcome], [0, 50, "won"]);
  assert.ok(classic.ranked(state));
});

Deno.test("skill 1 is a fan of 11 shells from (1100, 495) that keeps its slopes", () => {
  const state = bossFight();
  hold(state, 50);
  assert.ok(state.bossShells.every(({ x, y }) => x === 1100 && y === 495));
  hold(state, 110);
  const slopes = [
    -9 / 22,
    -4 / 11,
    -3 / 11,
    -2 / 11,
    -1 / 11,
    0,
    1 / 11,
    2 / 11,
    3 / 11,
    4 / 11,
    9 / 22,
  ];
  assert.deepEqual(
    state.bossShells.map(({ x, y }) => [x, y]),
    slopes.map((slope) => [1100 - 330, Math.round(495 + 330 * slope)]),
  );
});

Deno.test("skill 2 is 10 level shells from x = 1100 with y in 75…974", () => {
  const state = bossFight();
  hold(state, 250);
  const rows = state.bossShells.slice(11).map(({ y }) => y);
  assert.equal(rows.length, 10);
  assert.ok(rows.every((y) => y >= 75 && y <= 974) && new Set(rows).size > 5);
  hold(state, 20);
  assert.deepEqual(
    state.bossShells.slice(11).map(({ x, y }) => [x, y]),
    rows.map((y) => [1040, y]),
  );
});

Deno.test("the skills alternate, after pauses that shrink by 5 from 200 down to 60", () => {
  const state = bossFight();
  const ticks = ticksOf("volley", structuredClone(state), Array(4500).fill(0));
  const pauses = ticks.map((tick, index) => tick - (ticks[index - 1] ?? -1));
  assert.deepEqual(pauses.slice(0, 4), [50, 200, 195, 190]);
  assert.deepEqual(pauses.slice(28, 32), [65, 60, 60, 60]);
  const skills = hold(state, 450).flatMap((event) => event.type === "volley" ? [event.skill] : []);
  assert.deepEqual(skills, ["fan", "wall", "fan"]);
});

Deno.test("monsters keep coming for the first 90 seconds of the boss fight only", () => {
  const state = bossFight({ spawnIn: 2 });
  let last = 0;
  for (let tick = 1; tick <= 10_000; tick++) {
    hold(state, 1);
    if (state.monsters.splice(0).length > 0) last = tick;
    state.bossShells = [];
  }
  assert.ok(last > 8950 && last <= 9000, `${last}`);
});

Deno.test("the touch of a monster or a boss shell is an unranked defeat", () => {
  const shell = { x: 52, y: 549, startY: 549, slope: 0 };
  for (const threat of [{ monsters: [{ x: 50, y: 414 }] }, { bossShells: [shell] }]) {
    const state = field(threat);
    assert.deepEqual(hold(state, 1), [{ type: "defeat" }]);
    assert.deepEqual([classic.outcome(state), classic.ranked(state)], ["lost", false]);
  }
});

Deno.test("a bot that looks wins, and one that sweeps blindly with fire held loses", () => {
  for (let seed = 0; seed < 20; seed++) {
    assert.equal(playRun(classic, numberedSeed(seed), hunter()).outcome, "won");
    assert.equal(playRun(classic, numberedSeed(seed), sweeper()).outcome, "lost");
  }
});
