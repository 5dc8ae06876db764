import { CELL_COUNT, freeCell, GRID } from "@/game/snake/rules/grid.ts";
import { START } from "@/game/snake/rules/tuning.ts";
import { type Figure, percentile } from "./figure.ts";

const DRAWS = 2000;

/** Microseconds to find a free cell beside a snake of `length`. */
function placingUs(length: number): number {
  const snake = Array.from({ length }, (_, index) => ({
    x: index % GRID.width,
    y: Math.floor(index / GRID.width),
  }));
  const rounds = Array.from({ length: 15 }, () => {
    const began = performance.now();
    for (let draw = 0; draw < DRAWS; draw++) freeCell(snake, draw / DRAWS);
    return (performance.now() - began) * 1000 / DRAWS;
  });
  return percentile(rounds, 50);
}

export async function* snakeFood(): AsyncIterable<Figure> {
  const [first, last] = [placingUs(START.length), placingUs(CELL_COUNT - 1)];
  const name = `Snake's last food (${last.toFixed(1)} µs) against its first`;
  yield { name, value: last / first, unit: "×", goal: { atMost: 2 } };
}
