import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A link to a local server that can fail as a phone's does: silently, with nothing closed. */
export class Cable implements AsyncDisposable {
  readonly #sockets = new Set<Socket>();
  #cut = false;
  readonly #server = createServer((near) => {
    this.#keep(near);
    if (this.#cut) return;
    const far = this.#keep(connect(this.targetPort, "127.0.0.1"));
    for (const [from, to] of [[near, far], [far, near]]) {
      from.on("data", (bytes) => this.#cut || to.write(bytes)).on(
        "close",
        () => this.#cut || to.end(),
      );
    }
  });

  private constructor(private readonly targetPort: number) {}

  static async to(origin: string): Promise<Cable> {
    const cable = new Cable(Number(new URL(origin).port));
    await once(cable.#server.listen(0, "127.0.0.1"), "listening");
    return cable;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  cut(): void {
    this.#cut = true;
  }

  /** Connections from before have lost bytes, and are reset. */
  mend(): void {
    for (const socket of this.#sockets) socket.destroy();
    this.#cut = false;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.mend();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket));
  }
}
