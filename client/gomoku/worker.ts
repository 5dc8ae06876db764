import { clamp } from "@/game/geometry.ts";
import { analyse, chooseMove, WIN_SCORE, winChance } from "@/game/gomoku/players.ts";
import { drawSeed, seedRandom } from "@/game/random.ts";
import type { Question, Verdict } from "./thinker.ts";

onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data));

function answer({ position, level, deadline, cancelled }: Question): Verdict {
  const shouldStop = (): boolean =>
    Date.now() >= deadline || (cancelled !== undefined && Atomics.load(cancelled, 0) === 1);
  if (level) {
    const random = seedRandom(drawSeed(crypto));
    return { move: chooseMove(position, level, random, shouldStop) };
  }
  const { move, score } = analyse(position, shouldStop);
  const proved = Math.abs(score) >= WIN_SCORE;
  return {
    move,
    chance: proved ? Number(score > 0) : clamp(winChance(score), 0.01, 0.99),
  };
}
