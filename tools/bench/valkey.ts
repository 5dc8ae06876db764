import { Buffer } from "node:buffer";
import { once } from "node:events";
import { connect, type Socket } from "node:net";

/** Just enough of a client: commands made together go in one write, and answers are text. */
export class Valkey implements Disposable {
  readonly #waiting: PromiseWithResolvers<string>[] = [];
  #unsent = "";
  #unread = Buffer.alloc(0);

  private constructor(private readonly socket: Socket) {
    socket.on("data", (bytes: Buffer) => this.#read(Buffer.concat([this.#unread, bytes])));
  }

  static async connect(path: string): Promise<Valkey> {
    const socket = connect(path);
    await once(socket, "connect");
    return new Valkey(socket);
  }

  send(...words: string[]): Promise<string> {
    if (!this.#unsent) setImmediate(() => this.#flush());
    this.#unsent += `*${words.length}\r\n`;
    for (const word of words) this.#unsent += `$${Buffer.byteLength(word)}\r\n${word}\r\n`;
    const answer = Promise.withResolvers<string>();
    this.#waiting.push(answer);
    return answer.promise;
  }

  [Symbol.dispose](): void {
    this.socket.destroy();
  }

  #flush(): void {
    this.socket.write(this.#unsent);
    this.#unsent = "";
  }

  #read(bytes: Buffer<ArrayBuffer>): void {
    let at = 0;
    for (let lineEnd; (lineEnd = bytes.indexOf(10, at) + 1) > 0;) {
      const line = bytes.toString("utf8", at, lineEnd - 2);
      const end = line[0] === "$" ? lineEnd + Number(line.slice(1)) + 2 : lineEnd;
      if (end > bytes.length) break;
      const text = end > lineEnd ? bytes.toString("utf8", lineEnd, end - 2) : line.slice(1);
      const answer = this.#waiting.shift();
      if (line[0] === "-") answer?.reject(new Error(text));
      else answer?.resolve(text);
      at = end;
    }
    this.#unread = bytes.subarray(at);
  }
}
