import { connect, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";

const WAVES = 6;
const WAVE_MS = 1000;

/** One address that sends the benchmark's own server a bounded flood, and counts the answers. */
export class Flooder implements Disposable {
  readonly #sockets: Socket[] = [];

  constructor(
    private readonly origin: string,
    private readonly address: string,
    private readonly answers: Map<string, number>,
  ) {}

  /** Resolves to the answer's body, or to nothing if it is a refusal. */
  async send(method: string, path: string, token: string, body?: BodyInit): Promise<string | void> {
    const headers = { "x-forwarded-for": this.address, authorization: `Bearer ${token}` };
    const response = await fetch(this.origin + path, { method, headers, body });
    const text = await response.text();
    this.#count(response.ok ? "done" : JSON.parse(text).code);
    if (response.ok) return text;
  }

  /** Calls `send` `count` times at once, and again each second, for a few seconds. */
  async inWaves(count: number, send: (index: number) => Promise<unknown>): Promise<void> {
    const ends = performance.now() + WAVES * WAVE_MS;
    while (performance.now() < ends) {
      await Promise.all([
        setTimeout(WAVE_MS),
        ...Array.from({ length: count }, (_, at) => send(at)),
      ]);
    }
  }

  /** Sends a request's first lines and `body`, and then neither reads nor writes. */
  stall(request: string, headers: string[], body = new Uint8Array()): void {
    const { hostname, port, host } = new URL(this.origin);
    const lines = [`${request} HTTP/1.1`, `host: ${host}`, `x-forwarded-for: ${this.address}`];
    const socket = connect(Number(port), hostname, () => this.#count("stalled"));
    socket.on("error", () => this.#count("hung up on")).pause();
    socket.write([...lines, ...headers, "", ""].join("\r\n"));
    socket.write(body);
    this.#sockets.push(socket);
  }

  #count(answer: string): void {
    this.answers.set(answer, (this.answers.get(answer) ?? 0) + 1);
  }

  [Symbol.dispose](): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
