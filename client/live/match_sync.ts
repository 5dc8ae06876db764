import { batch, signal } from "@preact/signals";
import type { Input } from "@/core/mode.ts";
import { sameNumbers } from "@/core/run.ts";
import type { Seat } from "@/core/versus.ts";
import type { ActionRequest, Match, MatchSummary } from "@/schemas/matches.ts";
import { type Api, ApiError } from "../api.ts";

const RETRY_MS = 1000;
/** A move is sent again sooner than other requests, since its player's clock is running. */
const MOVE_TIMEOUT_MS = 4000;

/** Keeps a page's idea of a match in step with the server's, with its own moves shown ahead. */
export class MatchSync {
  readonly match;
  readonly seat;
  /** The server's log, and then this page's moves that it has not confirmed. */
  readonly log;
  /** Why the last thing that the player did has failed. */
  readonly failure = signal<ApiError | null>(null);
  #confirmed: readonly Input[];
  /** The device's own date may be anything, so time is counted from the server's last word. */
  #heardAt = performance.now();
  #sending = false;

  constructor(private readonly api: Api, first: Match) {
    this.match = signal<MatchSummary>(first);
    this.seat = signal<Seat | null>(first.you);
    this.log = signal<readonly Input[]>(this.#confirmed = first.inputs);
  }

  get serverNow(): number {
    return Date.parse(this.match.peek().serverTime) + this.#sinceHeardMs;
  }

  /** Null without a clock. */
  clockMs(seat: Seat): number | null {
    const { seats, clockRunning, toMove } = this.match.peek();
    const leftMs = seats[seat]?.clockMs ?? null;
    const running = clockRunning && toMove === seat;
    return leftMs !== null && running ? Math.max(0, leftMs - this.#sinceHeardMs) : leftMs;
  }

  /** Takes the server's word, unless a newer one has come first. */
  receive(match: MatchSummary, inputs: readonly Input[]): void {
    const before = this.match.peek();
    if (match.version < before.version) return;
    const own = this.log.peek();
    const ahead = match.status === "playing" && match.takebacks === before.takebacks &&
      startsWith(own, inputs);
    this.#confirmed = inputs;
    this.#heardAt = performance.now();
    batch(() => {
      this.log.value = ahead ? own : inputs;
      this.match.value = match;
    });
  }

  move(input: Input): void {
    this.log.value = [...this.log.peek(), input];
    this.#sendMoves();
  }

  async act(body: ActionRequest): Promise<void> {
    const answer = await this.api("POST /api/matches/{id}/actions", { id: this.#id, body });
    if (body.action === "here") this.#take(answer);
    else await this.#report(answer);
  }

  async join(): Promise<void> {
    await this.#report(await this.api("POST /api/matches/{id}/join", { id: this.#id }));
  }

  async refresh(): Promise<void> {
    this.#take(await this.api("GET /api/matches/{id}", { id: this.#id }));
  }

  get #id(): string {
    return this.match.peek().match;
  }

  get #sinceHeardMs(): number {
    return performance.now() - this.#heardAt;
  }

  #take(answer: Match | ApiError): void {
    if (answer instanceof ApiError) return;
    batch(() => {
      this.seat.value = answer.you;
      this.receive(answer, answer.inputs);
    });
  }

  async #report(answer: Match | ApiError): Promise<void> {
    this.#take(answer);
    this.failure.value = answer instanceof ApiError ? answer : null;
    if (answer instanceof ApiError) await this.refresh();
  }

  async #sendMoves(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    while (this.log.peek().length > this.#confirmed.length) {
      const from = this.#confirmed.length;
      const body = {
        from,
        input: [...this.log.peek()[from]],
        takebacks: this.match.peek().takebacks,
      };
      const answer = await this.api("POST /api/matches/{id}/moves", {
        id: this.#id,
        body,
        timeoutMs: MOVE_TIMEOUT_MS,
      });
      if (answer instanceof ApiError && answer.retryAfterMs !== undefined) {
        await new Promise((resolve) => setTimeout(resolve, answer.retryAfterMs || RETRY_MS));
        continue;
      }
      if (answer instanceof ApiError) this.log.value = this.#confirmed;
      await this.#report(answer);
    }
    this.#sending = false;
  }
}

export function startsWith(log: readonly Input[], start: readonly Input[]): boolean {
  return start.length <= log.length && start.every((input, at) => sameNumbers(input, log[at]));
}
