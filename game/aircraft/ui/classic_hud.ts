import type { ClassicState } from "../rules/classic.ts";
import { BOSS, LEVELS } from "../rules/classic_tuning.ts";
import { TICK_MS } from "../rules/field.ts";
import type { Gauge } from "./gauges.ts";
import { ACCENT, dangerColour, GOLD } from "./palette.ts";

export function classicHud({ level, score, boss }: ClassicState): [Gauge[], advice: string] {
  const points: Gauge = { caption: "Score", value: `${score}`, colour: "#fff" };
  if (!boss) {
    const { goal } = LEVELS[level];
    const caption = level === 1 ? "Level 2 at" : "Boss at";
    return [[
      points,
      { caption: "Level", value: `${level}`, colour: ACCENT },
      { caption, value: `${goal}`, colour: ACCENT, meter: [score / goal, 10] },
    ], "You have one life. Each monster is a point."];
  }
  const ticksLeft = Math.max(0, BOSS.escortTicks - boss.age);
  const seconds = `${Math.ceil(ticksLeft * TICK_MS / 1000)} s`;
  const health = boss.health / BOSS.health;
  return [
    [
      points,
      {
        caption: "Monsters",
        value: seconds,
        colour: GOLD,
        meter: [ticksLeft / BOSS.escortTicks, 1],
      },
      { caption: "Boss", value: `${boss.health}`, colour: dangerColour(), meter: [health, 10] },
    ],
    ticksLeft > 0
      ? "Each monster is a point, but only a win is ranked. How long dare you stay?"
      : "No more monsters are coming. Finish the boss!",
  ];
}
