import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Move } from "@/core/mode.ts";
import type { GameState } from "@/game/gomoku/rules/game.ts";
import type { Level } from "@/game/gomoku/rules/levels.ts";
import type { Engine } from "./bot.ts";
import type { Question } from "./worker.ts";

/** Our engine at one of its levels, on a thread of its own. */
export class OwnEngine implements Engine {
  readonly #worker: Worker;

  constructor(script: URL, private readonly level: Level) {
    this.#worker = new Worker(script);
  }

  async choose(position: GameState, thinkMs: number): Promise<Move[]> {
    const question: Question = { position, level: this.level, deadline: Date.now() + thinkMs };
    this.#worker.postMessage(question);
    const [input] = await once(this.#worker, "message");
    return [input];
  }

  [Symbol.dispose](): void {
    this.#worker.terminate();
  }
}
