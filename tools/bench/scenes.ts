import type { Move, Options } from "@/core/mode.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { STAGES } from "@/game/aircraft/rules/arcade/stages.ts";
import type { ArcadeState } from "@/game/aircraft/rules/arcade/state.ts";
import type { ClassicState } from "@/game/aircraft/rules/classic.ts";
import { BUTTON_FIRE } from "@/game/aircraft/rules/field.ts";
import { rowCounter } from "@/game/gomoku/bot.ts";
import type { GauntletState } from "@/game/gomoku/rules/gauntlet.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import { tactician } from "@/game/tactics/bot.ts";
import type { TacticsState } from "@/game/tactics/rules/rules.ts";

/** Where the mouse is, in field units. */
export interface MouseGesture {
  x: number;
  y: number;
  pressed: boolean;
}

/** A tap on the key with this code. */
export interface KeyGesture {
  code: string;
}

export type Gesture = MouseGesture | KeyGesture;

/** The top-left corner and the width of a picture, whose shape gives its height. */
export interface Crop {
  x: number;
  y: number;
  width: number;
}

/** A busy stretch of one mode, for benchmarks to measure and pictures to show. */
export interface Scene<State = unknown> {
  title: string;
  game: string;
  mode: string;
  options?: Options;
  /** Where they differ from the usual: a frame's median script time, and the server's speed. */
  goals?: { frameMs: number; timesRealTime: number };
  /** The next move of a bot that keeps the scene going. */
  move(state: State): Move;
  /** The bot saves here, and the browser takes over. */
  begins(state: State): boolean;
  /** How a player makes `move`. A turn-based scene has none, and stands still. */
  gesture?(move: Move): Gesture;
  /** A moment worth a picture. */
  photogenic?(state: State): boolean;
  /** What the picture shows, in field units. One scene of each game has it. */
  crop?: Crop;
}

const bossFight: Scene<ClassicState> = {
  title: "Aircraft War's boss fight",
  game: "aircraft",
  mode: "classic",
  move: hunter(true),
  begins: ({ boss }) => boss !== null && boss.attacks >= 20,
  gesture: ([y, buttons]) => ({ x: 300, y, pressed: buttons === BUTTON_FIRE }),
  photogenic: ({ aircraft, bossShells, monsters }) =>
    Math.abs(aircraft.y - 480) < 280 &&
    monsters.filter(({ y }) => y > 150 && y < 780).length >= 3 &&
    bossShells.some(({ slope, x }) => slope !== 0 && x > 450 && x < 750) &&
    !monsters.some(({ x, y }) => x > 950 && y > 280 && y < 650),
  crop: { x: -80, y: 100, width: 1360 },
};

const LAST_PHASE = STAGES[STAGES.length - 1].boss.phases.length - 1;
const ace = pilot({ ...SKILLS.expert, reactionTicks: 8 });

const arcadeWaves: Scene<ArcadeState> = {
  title: "Aircraft War's Arcade waves",
  game: "aircraft",
  mode: "arcade",
  goals: { frameMs: 1, timesRealTime: 1000 },
  move(state) {
    // It never bombs, and spares the last boss, which keeps the field full.
    const [y, , x] = ace(state);
    const { boss, lastStage } = state;
    const sparing = lastStage !== null && boss?.phase === LAST_PHASE && boss.health < 40;
    return [y, sparing ? 0 : BUTTON_FIRE, x];
  },
  begins: ({ stage, actAge }) => stage === 2 && actAge >= 4000,
  gesture: ([y, buttons, x]) => ({ x, y, pressed: buttons === BUTTON_FIRE }),
};

const lastBoss: Scene<ArcadeState> = {
  ...arcadeWaves,
  title: "Aircraft War's last Arcade boss",
  mode: "practice",
  options: { stage: STAGES.length },
  begins: ({ boss }) => boss?.phase === LAST_PHASE && boss.phaseAge >= 100,
};

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

const longSnake: Scene<SnakeState> = {
  title: "A long snake",
  game: "snake",
  mode: "arcade",
  move: foodChaser(),
  begins: ({ snake }) => snake.length >= 45,
  gesture: ([direction]) => ({ code: ARROWS[direction] }),
  photogenic: ({ snake, food }) =>
    food.length > 1 && food.every(({ stepsLeft = 0 }) => stepsLeft < 48) &&
    [...snake, ...food].every(({ x, y }) => x < 27 && y < 17) &&
    Math.hypot(snake[0].x - 13, snake[0].y - 8) < 6,
  crop: { x: -36, y: -36, width: 880 },
};

const gauntletRound: Scene<GauntletState> = {
  title: "A round of Gomoku",
  game: "gomoku",
  mode: "gauntlet",
  move: rowCounter(),
  begins: ({ moves }) => moves.length >= 30,
  photogenic: () => true,
  crop: { x: 20, y: 200, width: 960 },
};

const lastBattle: Scene<TacticsState> = {
  title: "The last battle of Tactics",
  game: "tactics",
  mode: "campaign",
  move: tactician(3),
  begins: ({ battle, turn }) => battle === 6 && turn === 2,
  photogenic: () => true,
  crop: { x: 0, y: 52, width: 960 },
};

/** The first is the README's screenshot. */
export const SCENES: readonly Scene[] = [
  bossFight,
  arcadeWaves,
  lastBoss,
  longSnake,
  gauntletRound,
  lastBattle,
];
