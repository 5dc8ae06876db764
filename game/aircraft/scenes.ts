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
};

const LAST_PHASE = STAGES[STAGES.length - 1].boss.phases.length - 1;
const ace = pilot({ ...SKILLS.expert, reactionTicks: 8 });

const arcadeWaves: Scene<ArcadeState> = {
  title: "Aircraft War's Arcade waves",
  mode: "arcade",
  goals: { timesRealTime: 1000 },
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

const blitzBoss: Scene<BlitzState> = {
  ...blitzSwarm,
  title: "Aircraft War's Blitz boss",
  move(state) {
    // It fires in bursts, which lets the boss's escort into the field.
    const [y, , x] = ace(state);
    return [y, !state.boss || state.boss.age % 300 > 215 ? BUTTON_FIRE : 0, x];
  },
  begins: ({ boss, stage, lastStage }) => boss !== null && stage === lastStage,
  photogenic: ({ boss, ship, shells, enemies, enemyShells }) =>
    boss !== null && [boss, ship].every(({ y }) => Math.abs(y - 540) < 130) && ship.x < 330 &&
    shells.length > 44 && enemyShells.filter(({ x }) => x > 400 && x < 850).length > 14 &&
    !enemies.some(({ x, y }) => x > 880 && Math.abs(y - boss.y) < 110) &&
    enemies.filter(({ x, y }) => x > 350 && x < 900 && Math.abs(y - 540) < 320).length >= 4,
  crop: { x: 20, y: 175, width: 1160 },
};

export const SCENES: Scene[] = [blitzBoss, bossFight, arcadeWaves, lastBoss, blitzSwarm];
