import { drawSeed, seedRandom } from "@/core/random.ts";
import { analyse } from "../engine/players.ts";
import { reviewGame } from "../engine/review.ts";
import { chooseInput } from "../engine/swap2.ts";
import type { EngineMessage, EngineQuestion } from "./engine_client.ts";

const LINES = 3;

const send = (message: EngineMessage): void => postMessage(message);

onmessage = ({ data }: MessageEvent<EngineQuestion>) => {
  const { task, position, level = "master", deadline = Infinity, cancelled } = data;
  const shouldStop = (): boolean =>
    Date.now() >= deadline || (cancelled !== undefined && Atomics.load(cancelled, 0) === 1);
  if (task === "move") {
    const answer = chooseInput(position, level, seedRandom(drawSeed(crypto)), { shouldStop });
    return send({ answer, isLast: true });
  }
  if (task === "analyse") {
    analyse(position, {
      shouldStop,
      lines: { count: LINES, report: (answer) => send({ answer }) },
    });
  } else {
    for (const answer of reviewGame(position)) {
      if (shouldStop()) break;
      send({ answer });
    }
  }
  send({ isLast: true });
};
