// The manager's side of the Gomocup protocol.

import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { sameNumbers } from "@/core/run.ts";
import { RULE_NUMBERS } from "@/game/gomoku/records/gomocup_rules.ts";
import { coordinates, type Position } from "@/game/gomoku/rules/board.ts";

/** Anything else that an engine prints is chatter. */
const REPLY = /^(OK\b|ERROR|UNKNOWN|SWAP$|-?\d+\s*,\s*-?\d+)/;
const START_MS = 20_000;
/** An engine that is this much over its time is taken for dead. */
const SILENCE_MS = 10_000;
/** Rapfi drops a command that comes right after its own reply. */
const REST_MS = 20;
const NO_TIME_LIMIT = 2 ** 31 - 1;
const MEMORY_BYTES = 2 ** 28;

/** The engine has crashed, fallen silent, or refused a command. */
export class EngineFault extends Error {}

type Point = [x: number, y: number];

export class EngineProcess implements Disposable {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  /** Settles the command that is waiting for its reply. */
  #settle?: (reply: string | EngineFault) => void;
  #fault?: EngineFault;
  #repliedAt = -Infinity;
  /** How long the last reply took. */
  replyMs = 0;
  /** The game as the engine has it, if its turn was the last. */
  #known: number[] | null = null;

  /** `command` is a program and its arguments. */
  constructor(readonly command: string[]) {
    this.#child = spawn(command[0], command.slice(1), { stdio: ["pipe", "pipe", "ignore"] });
    const fail = (reason: string): void => {
      this.#fault ??= new EngineFault(`${command[0]} ${reason}.`);
      this.#settle?.(this.#fault);
    };
    this.#child.on("error", ({ message }) => fail(`did not start: ${message}`));
    this.#child.on("close", () => fail("has stopped"));
    this.#child.stdin.on("error", () => {});
    createInterface({ input: this.#child.stdout })
      .on("line", (line) => REPLY.test(line.trim()) && this.#settle?.(line.trim()));
  }

  async start(
    { size, rule = "freestyle" }: Omit<Position, "moves">,
    turnMs: number,
  ): Promise<void> {
    this.#known = null;
    const info = {
      timeout_turn: turnMs,
      timeout_match: 0,
      max_memory: MEMORY_BYTES,
      rule: RULE_NUMBERS[rule],
    };
    const lines = Object.entries(info).map(([key, value]) => `INFO ${key} ${value}`);
    await this.#ask([...lines, `START ${size}`], START_MS);
  }

  /** Its move, which may be illegal. */
  async move({ size, moves }: Position, turnMs: number): Promise<Point> {
    const stones = moves.map((point) => coordinates(point, size));
    const isNext = this.#known && sameNumbers(this.#known, moves.slice(0, -1));
    const board = stones.map((stone, index) => `${stone},${(moves.length - index) % 2 ? 2 : 1}`);
    const question = isNext
      ? [`TURN ${stones.at(-1)}`]
      : moves.length === 0
      ? ["BEGIN"]
      : ["BOARD", ...board, "DONE"];
    const [point] = pointsIn(await this.#think(question, turnMs));
    if (!point) throw new EngineFault(`${this.command[0]} gave no move.`);
    this.#known = [...moves, point[1] * size + point[0]];
    return point;
  }

  /** The stones that it adds to an opening of Swap2, and none for `SWAP`. */
  async openSwap2({ size, moves }: Position, turnMs: number): Promise<Point[]> {
    this.#known = null;
    const stones = moves.map((point) => `${coordinates(point, size)}`);
    return pointsIn(await this.#think(["SWAP2BOARD", ...stones, "DONE"], turnMs));
  }

  [Symbol.dispose](): void {
    this.#child.stdin.end("END\r\n");
    this.#child.kill("SIGKILL");
  }

  #think(question: string[], turnMs: number): Promise<string> {
    const times = [`INFO timeout_turn ${turnMs}`, `INFO time_left ${NO_TIME_LIMIT}`];
    return this.#ask([...times, ...question], turnMs + SILENCE_MS);
  }

  async #ask(lines: string[], patienceMs: number): Promise<string> {
    const restMs = this.#repliedAt + REST_MS - performance.now();
    if (restMs > 0) await delay(restMs);
    if (this.#fault) throw this.#fault;
    const { promise, resolve } = Promise.withResolvers<string | EngineFault>();
    this.#settle = resolve;
    const timer = setTimeout(resolve, patienceMs, new EngineFault(`${this.command[0]} is silent.`));
    const askedAt = performance.now();
    this.#child.stdin.write(`${lines.join("\r\n")}\r\n`);
    const reply = await promise;
    clearTimeout(timer);
    this.#repliedAt = performance.now();
    this.replyMs = this.#repliedAt - askedAt;
    if (reply instanceof EngineFault) throw reply;
    if (/^(ERROR|UNKNOWN)/.test(reply)) throw new EngineFault(`${this.command[0]} said: ${reply}`);
    return reply;
  }
}

function pointsIn(reply: string): Point[] {
  return [...reply.matchAll(/(-?\d+)\s*,\s*(-?\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}
