import { clamp } from "@/core/geometry.ts";
import { expectMove, type Mode, type Outcome } from "@/core/mode.ts";
import { type Random, randomInt, seedRandom } from "@/core/random.ts";
import {
  AIRCRAFT,
  BOSS,
  BOSS_SHELL,
  FAN,
  GUN,
  LEVELS,
  MONSTER,
  SHELL,
  WALL,
} from "./classic_tuning.ts";
import { BUTTON_FIRE, FIELD, flown, overlapTest, type Point, retain, TICK_MS } from "./field.ts";

export interface BossShell extends Point {
  startY: number;
  slope: number;
}

export interface Boss extends Point {
  health: number;
  /** Ticks since it arrived. */
  age: number;
  attacks: number;
  /** Ticks until its next skill. */
  cooldown: number;
}

export interface Gun {
  held: boolean;
  /** A click that came too soon after the last shell waits here. */
  clicked: boolean;
  ticksSinceShot: number;
}

/** Positions are top-left corners. */
export interface ClassicState {
  random: Random;
  level: 1 | 2;
  score: number;
  aircraft: Point;
  gun: Gun;
  shells: Point[];
  monsters: Point[];
  /** Ticks until the next monster. */
  spawnIn: number;
  boss: Boss | null;
  bossShells: BossShell[];
  outcome: Outcome | null;
}

export type Skill = "fan" | "wall";

export type ClassicEvent =
  | { type: "shot" | "levelPassed" | "levelStarted" | "bossArrived" | "defeat" | "victory" }
  | { type: "kill"; monster: Point }
  | { type: "bossHit"; shell: Point }
  | { type: "volley"; skill: Skill };

const MOVE_FIELDS = [["y", FIELD.height - 1], ["buttons", BUTTON_FIRE]] as const;

const shellOnMonster = overlapTest(SHELL, MONSTER);
const shellOnBoss = overlapTest(SHELL, BOSS);
const aircraftOnMonster = overlapTest(AIRCRAFT, MONSTER);
const aircraftOnBossShell = overlapTest(AIRCRAFT, BOSS_SHELL);

export const classic: Mode<ClassicState, ClassicEvent> = {
  start: (seed) => ({
    random: seedRandom(seed),
    level: 1,
    score: 0,
    aircraft: { x: 0, y: AIRCRAFT.startY },
    gun: { held: false, clicked: false, ticksSinceShot: GUN.holdTicks },
    shells: [],
    monsters: [],
    spawnIn: LEVELS[1].spawnTicks,
    boss: null,
    bossShells: [],
    outcome: null,
  }),

  step(state, move) {
    expectMove(move, MOVE_FIELDS);
    const events: ClassicEvent[] = [];
    if (passedLevelOne(state)) startLevelTwo(state, events);
    state.aircraft.y = aircraftY(move[0]);
    fly(state);
    pullTrigger(state, move[1] === BUTTON_FIRE, events);
    spawnMonster(state);
    if (state.boss) runBoss(state, state.boss, events);
    retain(state.shells, (shell) => !strikes(state, shell, events));
    checkEnding(state, events);
    return events;
  },

  stepMs: () => TICK_MS,
  outcome: (state) => state.outcome,
  score: (state) => state.score,
  ranked: (state) => state.outcome === "won",

  summary(state) {
    if (state.outcome === "won") return "Boss destroyed";
    if (state.boss) return `Level 2, boss at ${state.boss.health} of ${BOSS.health} health`;
    if (passedLevelOne(state)) return "Level 1 passed";
    return `Level ${state.level}, ${state.score} of ${LEVELS[state.level].goal} monsters`;
  },
};

/** The aircraft is centred on the pointer, as far as the field allows. */
function aircraftY(pointerY: number): number {
  return clamp(pointerY - AIRCRAFT.height / 2, FIELD.top, FIELD.height - AIRCRAFT.height);
}

export function passedLevelOne(state: ClassicState): boolean {
  return state.level === 1 && state.score >= LEVELS[1].goal;
}

export function nextSkill(boss: Boss): Skill {
  return boss.attacks % 2 === 0 ? "fan" : "wall";
}

function startLevelTwo(state: ClassicState, events: ClassicEvent[]): void {
  state.level = 2;
  state.score = 0;
  state.shells = [];
  state.monsters = [];
  state.spawnIn = LEVELS[2].spawnTicks;
  events.push({ type: "levelStarted" });
}

/** Moves everything in the air, and drops what has left the field. */
function fly(state: ClassicState): void {
  retain(state.shells, flyShell);
  const { monsterSpeed } = LEVELS[state.level];
  retain(state.monsters, (monster) => (monster.x -= monsterSpeed) > -MONSTER.width);
  retain(state.bossShells, flyBossShell);
}

function flyShell(shell: Point): boolean {
  return (shell.x += SHELL.speed) < SHELL.goneX;
}

function flyBossShell(shell: BossShell): boolean {
  shell.x -= BOSS_SHELL.speed;
  shell.y = shell.startY + flown(shell.slope, BOSS_SHELL.startX - shell.x, FAN.slopeUnit);
  return shell.x > -BOSS_SHELL.width;
}

/** A fresh click fires as soon as the gun allows; a held button repeats more slowly. */
function pullTrigger(state: ClassicState, pressed: boolean, events: ClassicEvent[]): void {
  const { gun, aircraft } = state;
  gun.clicked ||= pressed && !gun.held;
  gun.held = pressed;
  gun.ticksSinceShot += 1;
  const fires = gun.clicked
    ? gun.ticksSinceShot >= GUN.clickTicks
    : pressed && gun.ticksSinceShot >= GUN.holdTicks;
  if (!fires) return;
  gun.clicked = false;
  gun.ticksSinceShot = 0;
  state.shells.push({ x: SHELL.startX, y: aircraft.y + (AIRCRAFT.height - SHELL.height) / 2 });
  events.push({ type: "shot" });
}

function spawnMonster(state: ClassicState): void {
  if (state.boss && state.boss.age >= BOSS.escortTicks) return;
  if (--state.spawnIn > 0) return;
  state.spawnIn = LEVELS[state.level].spawnTicks;
  state.monsters.push({
    x: MONSTER.startX,
    y: randomInt(state.random, MONSTER.minY, MONSTER.maxY),
  });
}

/** The boss alternates its two skills, a little sooner each time. */
function runBoss(state: ClassicState, boss: Boss, events: ClassicEvent[]): void {
  boss.age += 1;
  if (--boss.cooldown > 0) return;
  const skill = nextSkill(boss);
  state.bossShells.push(...(skill === "fan" ? fan() : wall(state.random)));
  boss.cooldown = Math.max(BOSS.shortestPause, BOSS.longestPause - BOSS.pauseShrink * boss.attacks);
  boss.attacks += 1;
  events.push({ type: "volley", skill });
}

function fan(): BossShell[] {
  return FAN.slopes.map((slope) => bossShell(FAN.y, slope));
}

function wall(random: Random): BossShell[] {
  return Array.from(
    { length: WALL.shells },
    () => bossShell(randomInt(random, WALL.minY, WALL.maxY), 0),
  );
}

function bossShell(y: number, slope: number): BossShell {
  return { x: BOSS_SHELL.startX, y, startY: y, slope };
}

/** Spends `shell` on the first thing that it overlaps, if any. */
function strikes(state: ClassicState, shell: Point, events: ClassicEvent[]): boolean {
  const { monsters, boss } = state;
  for (let index = 0; index < monsters.length; index++) {
    if (!shellOnMonster(shell, monsters[index])) continue;
    state.score += 1;
    events.push({ type: "kill", monster: monsters.splice(index, 1)[0] });
    return true;
  }
  if (!boss || boss.health === 0 || !shellOnBoss(shell, boss)) return false;
  boss.health -= 1;
  events.push({ type: "bossHit", shell });
  return true;
}

/** A goal reached and a crash in the same tick go the player's way. */
function checkEnding(state: ClassicState, events: ClassicEvent[]): void {
  if (state.boss?.health === 0) {
    state.outcome = "won";
    events.push({ type: "victory" });
  } else if (passedLevelOne(state)) {
    events.push({ type: "levelPassed" });
  } else if (crashed(state)) {
    state.outcome = "lost";
    events.push({ type: "defeat" });
  } else if (!state.boss && state.score >= LEVELS[2].goal) {
    const { x, y, health, firstSkillTicks } = BOSS;
    state.boss = { x, y, health, age: 0, attacks: 0, cooldown: firstSkillTicks };
    events.push({ type: "bossArrived" });
  }
}

function crashed({ aircraft, monsters, bossShells }: ClassicState): boolean {
  return monsters.some((monster) => aircraftOnMonster(aircraft, monster)) ||
    bossShells.some((shell) => aircraftOnBossShell(aircraft, shell));
}
