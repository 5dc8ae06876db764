import { DatabaseUnavailable } from "@/db/unavailable.ts";

/** Logs what went wrong in work that no request waits for. An outage is logged by the requests. */
export function reportFailure(error: unknown): void {
  if (error instanceof DatabaseUnavailable) return;
  console.error(`Background work failed: ${error instanceof Error ? error.stack : error}`);
}

/** Repeats a task for as long as it returns true or fails, so that an idle server sets no timer. */
export class Repeater {
  #timer?: ReturnType<typeof setTimeout>;
  #running?: Promise<void>;
  #wanted = false;
  #stopped = false;

  constructor(
    private readonly pauseMs: number,
    private readonly task: () => boolean | Promise<boolean>,
  ) {}

  /** Has the task run at least once more. */
  wake(): void {
    this.#wanted = true;
    if (this.#stopped) return;
    this.#timer ??= setTimeout(() => this.#running = this.#run(), this.pauseMs);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  async #run(): Promise<void> {
    this.#wanted = false;
    let again = true;
    try {
      again = await this.task();
    } catch (error) {
      reportFailure(error);
    }
    this.#timer = undefined;
    if (again || this.#wanted) this.wake();
  }
}
