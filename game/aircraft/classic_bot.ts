import type { Bot } from "@/core/bot.ts";
import type { ClassicState } from "./rules/classic.ts";
import { AIRCRAFT, BOSS, BOSS_SHELL, FAN, MONSTER, SHELL } from "./rules/classic_tuning.ts";
import { FIELD } from "./rules/field.ts";

const HALF = AIRCRAFT.height / 2;
const LOWEST = FIELD.top + HALF;
const HIGHEST = FIELD.height - HALF;
const LANES = Array.from({ length: (HIGHEST - LOWEST) / 5 + 1 }, (_, lane) => LOWEST + 5 * lane);
/** How near a threat may come before the bot leaves its row. */
const DANGER_X = AIRCRAFT.width + 30;

/**
 * Shoots the nearest monster that no shell is on its way to, or else the boss, and dodges. With
 * `sparesBoss` it never aims at the boss, which makes a fight last.
 */
export function hunter(sparesBoss = false): Bot<ClassicState> {
  return (state) => {
    const bossRow = BOSS.y + BOSS.height / 2;
    const prey = state.monsters.find(({ x, y }) =>
      x > DANGER_X && !state.shells.some((shell) =>
        shell.x < x + MONSTER.width &&
        shell.y + SHELL.height > y && shell.y < y + MONSTER.height
      )
    );
    const current = state.aircraft.y + HALF;
    const target = prey ? prey.y + 43 : state.boss && !sparesBoss ? bossRow : null;
    const y = nearestSafe(state, target ?? current);
    const spared = sparesBoss && state.boss && Math.abs(y - bossRow) < BOSS.height;
    const ready = !state.gun.held && state.gun.ticksSinceShot >= 9;
    return [y, y === target && ready && !spared ? 1 : 0];
  };
}

/** Sweeps up and down with fire held, without looking. */
export function sweeper(): Bot<ClassicState> {
  const span = HIGHEST - LOWEST;
  let travelled = 0;
  return () => [LOWEST + Math.abs((travelled += 4) % (2 * span) - span), 1];
}

function nearestSafe({ monsters, bossShells }: ClassicState, wanted: number): number {
  const threats = [
    ...monsters.filter(({ x }) => x < DANGER_X).map(({ y }) => [y, y + MONSTER.height]),
    ...bossShells.filter(({ x }) => x < DANGER_X).map(({ y, slope }) => {
      const drift = 2 * BOSS_SHELL.speed * Math.abs(slope) / FAN.slopeUnit + 1;
      return [y - drift, y + BOSS_SHELL.height + drift];
    }),
  ];
  const isSafe = (y: number): boolean =>
    threats.every(([top, bottom]) => y + HALF <= top || y - HALF >= bottom);
  if (isSafe(wanted)) return wanted;
  return LANES.filter(isSafe).sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ??
    wanted;
}
