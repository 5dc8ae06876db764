import { clamp } from "@/core/geometry.ts";
import { drawSeed, seedRandom } from "@/core/random.ts";
import { analyse, chooseMove, WIN_SCORE, winChance } from "../engine/players.ts";
import type { EngineAnswer, EngineQuestion } from "./engine_client.ts";

onmessage = ({ data }: MessageEvent<EngineQuestion>) => postMessage(answer(data));

function answer({ position, level, deadline, cancelled }: EngineQuestion): EngineAnswer {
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
