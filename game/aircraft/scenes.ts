import type { Scene } from "@/core/scene.ts";
import { pilot, SKILLS } from "./arcade_bot.ts";
import { hunter } from "./classic_bot.ts";
import { STAGES } from "./rules/arcade/stages.ts";
import type { ArcadeState } from "./rules/arcade/state.ts";
import type { BlitzState } from "./rules/blitz/state.ts";
import { WAVES } from "./rules/blitz/waves.ts";
import type { ClassicState } from "./rules/classic.ts";
import { BUTTON_FIRE } from "./rules/field.ts";

const bossFight: Scene<ClassicState> = {
  title: "Aircraft War's boss fight",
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

const blitzSwarm: Scene<BlitzState> = {
  ...arcadeWaves,
  title: "Aircraft War's Blitz at full power",
  mode: "blitz",
  begins: ({ blitz }) => WAVES[blitz.wave].name === "Iron Wall" && blitz.waveAge >= 500,
};

export const SCENES: Scene[] = [bossFight, arcadeWaves, lastBoss, blitzSwarm];
