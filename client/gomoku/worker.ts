import { analyse, chooseMove, WIN_SCORE, winChance } from "@/game/gomoku/players.ts";
import type { Question, Verdict } from "./thinker.ts";

onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data));

function answer({ position, level, deadline, cancelled }: Question): Verdict {
  const shouldStop = (): boolean =>
    Date.now() >= deadline || (cancelled !== undefined && Atomics.load(cancelled, 0) === 1);
  if (level) {
    const random = [...crypto.getRandomValues(new Int32Array(4))];
    return { move: chooseMove(position, level, random, shouldStop) };
  }
  const { move, score } = analyse(position, shouldStop);
  const proved = Math.abs(score) >= WIN_SCORE;
  return {
    move,
    chance: proved ? Number(score > 0) : Math.min(0.99, Math.max(0.01, winChance(score))),
  };
}
