import { assetUrl } from "@/client/assets.ts";
import type { Move } from "@/core/mode.ts";
import type { Verdict } from "../engine/review.ts";
import type { Analysis } from "../engine/think.ts";
import type { Level } from "../rules/levels.ts";
import type { SeatedPosition } from "../rules/swap2.ts";

const WORKER_URL = assetUrl("/build/gomoku_worker.js");

/** What each task answers: a move once, an analysis at each depth, a verdict for each position. */
export interface EngineAnswers {
  move: Move;
  analyse: Analysis;
  review: Verdict;
}

export interface EngineQuestion<Task extends keyof EngineAnswers = keyof EngineAnswers> {
  task: Task;
  position: SeatedPosition;
  /** Of a move. The default is Master. */
  level?: Level;
  /** As `Date.now()`, so that the time the worker takes to load counts too. */
  deadline?: number;
  /** Turns 1 when the answer is no longer wanted. */
  cancelled?: Int32Array;
}

export const ENGINE_FAILURE = "The engine did not load. Check the connection.";

/** Puts questions to the engine in a Web Worker, which loads with the first of them. */
export class EngineClient {
  #worker?: Worker;
  /** Set while a question is open. */
  #cancel?: () => void;

  constructor(lifetime: AbortSignal, private readonly onFailure: () => void) {
    lifetime.addEventListener("abort", () => {
      this.cancel();
      this.#worker?.terminate();
    });
  }

  /** Takes the place of any question that is still open. */
  ask<Task extends keyof EngineAnswers>(
    question: EngineQuestion<Task>,
    onAnswer: (answer: EngineAnswers[Task]) => void,
  ): void {
    this.cancel();
    const worker = this.#worker ??= new Worker(WORKER_URL, { type: "module" });
    // A worker in mid-search reads no messages, and Chromium lets one that is ended run on for two
    // seconds. Shared memory reaches it at once, where the browser and the origin allow any.
    const cancelled = crossOriginIsolated && "SharedArrayBuffer" in globalThis
      ? new Int32Array(new SharedArrayBuffer(4))
      : undefined;
    this.#cancel = () => {
      if (cancelled) Atomics.store(cancelled, 0, 1);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      this.#worker = undefined;
    };
    worker.onerror = () => {
      this.cancel();
      this.onFailure();
    };
    worker.onmessage = ({ data }: MessageEvent<EngineMessage<Task>>) => {
      if (data.isLast) this.#cancel = undefined;
      if (data.answer) onAnswer(data.answer);
    };
    worker.postMessage({ ...question, cancelled });
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}

export interface EngineMessage<Task extends keyof EngineAnswers = keyof EngineAnswers> {
  answer?: EngineAnswers[Task];
  isLast?: boolean;
}
