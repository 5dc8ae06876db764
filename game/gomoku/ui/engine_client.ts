import { assetUrl } from "@/client/assets.ts";
import type { Position } from "../rules/board.ts";
import type { Level } from "../rules/levels.ts";

const WORKER_URL = assetUrl("/build/gomoku_worker.js");

export interface EngineQuestion {
  position: Position;
  /** Left out, the engine analyses at full strength. */
  level?: Level;
  /** As `Date.now()`, so that the time the worker takes to load counts too. */
  deadline: number;
  /** Turns 1 when the answer is no longer wanted. */
  cancelled?: Int32Array;
}

export interface EngineAnswer {
  move: number;
  /** Of the side to move, from 0 to 1. Exactly 0 or 1 only if proved. Only in an analysis. */
  chance?: number;
}

/** Puts questions to the engine in a Web Worker, which loads with the first of them. */
export class EngineClient {
  #worker?: Worker;

  constructor(lifetime: AbortSignal) {
    lifetime.addEventListener("abort", () => this.#stop());
  }

  /** Rejects if the engine fails or `signal` aborts. Ask one question at a time. */
  ask(question: EngineQuestion, signal: AbortSignal): Promise<EngineAnswer> {
    signal.throwIfAborted();
    const worker = this.#worker ??= new Worker(WORKER_URL, { type: "module" });
    // A worker in mid-search reads no messages, and Chromium lets one that is ended run on for two
    // seconds. Shared memory reaches it at once, where the browser and the origin allow any.
    const cancelled = crossOriginIsolated && "SharedArrayBuffer" in globalThis
      ? new Int32Array(new SharedArrayBuffer(4))
      : undefined;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        if (cancelled) Atomics.store(cancelled, 0, 1);
        this.#stop();
        reject(new Error("The engine has stopped."));
      };
      signal.addEventListener("abort", giveUp);
      worker.onerror = giveUp;
      worker.onmessage = ({ data }: MessageEvent<EngineAnswer>) => {
        signal.removeEventListener("abort", giveUp);
        resolve(data);
      };
      worker.postMessage({ ...question, cancelled });
    });
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
