import type { Bot } from "@/core/bot.ts";
import { moveBody } from "./rules/body.ts";
import { type Cell, DIRECTIONS, neighbour, opposite, sameCell } from "./rules/grid.ts";
import { isLawn, throughPortal } from "./rules/maze/garden.ts";
import { blocked, type MazeState, orangesLeft } from "./rules/maze/rules.ts";
import { GATE, MAZE_GRID } from "./rules/maze/tuning.ts";

/** Makes for the nearest food and then the gate, by ways that leave it room to go on. */
export function gardener({ usesPortals = true } = {}): Bot<MazeState> {
  return (state) => {
    const { garden, snake: [head] } = state;
    const goals = orangesLeft(state) > 0 ? state.food : [GATE];
    const choices = DIRECTIONS.filter((way) => way !== opposite(state.direction)).flatMap((way) => {
      const ahead = neighbour(head, way);
      const landing = throughPortal(garden, ahead);
      if (blocked(state, ahead) || (!usesPortals && landing !== ahead)) return [];
      if (sameCell(ahead, GATE)) return [{ way, room: Infinity, steps: 0 }];
      const after = { ...state, snake: [...state.snake], direction: way };
      moveBody(after, landing);
      const reached = stepsToCells(after, usesPortals);
      const steps = Math.min(...goals.map((goal) => reached.get(keyOf(goal)) ?? Infinity));
      return [{ way, room: Math.min(reached.size, 2 * state.snake.length), steps }];
    });
    const [best] = choices.sort((a, b) => b.room - a.room || a.steps - b.steps);
    return [best?.way ?? state.direction];
  };
}

export function keyOf({ x, y }: Cell): number {
  return x * MAZE_GRID.height + y;
}

/** The fewest steps to each cell that the head can reach, by `keyOf`, as the body moves on. */
export function stepsToCells(state: MazeState, usesPortals = true): Map<number, number> {
  const { snake, growth, garden } = state;
  const freeAfter = new Map(snake.map((cell, at) => [keyOf(cell), snake.length - at + growth]));
  const reached = new Map([[keyOf(snake[0]), 0]]);
  const queue = [{ cell: snake[0], direction: state.direction, steps: 0 }];
  for (const { cell, direction, steps } of queue) {
    for (const way of DIRECTIONS) {
      const ahead = neighbour(cell, way);
      if (way === opposite(direction)) continue;
      if (!isLawn(garden.rows, ahead) && !sameCell(ahead, GATE)) continue;
      const next = throughPortal(garden, ahead);
      if (reached.has(keyOf(next)) || (!usesPortals && next !== ahead)) continue;
      if ([ahead, next].some((end) => (freeAfter.get(keyOf(end)) ?? 0) > steps + 1)) continue;
      reached.set(keyOf(next), steps + 1);
      queue.push({ cell: next, direction: way, steps: steps + 1 });
    }
  }
  return reached;
}
