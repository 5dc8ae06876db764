import { LRUCache } from "lru-cache";
import { Refusal } from "../refusal.ts";

export interface BodyLimits {
  maxKb: number;
  timeoutMs: number;
  /** When one more body than this is arriving, the one that has taken longest is given up. */
  atOnce: number;
}

type Reader = ReadableStreamDefaultReader<Uint8Array>;

const RETRY_MS = 1000;

const decoder = new TextDecoder();

/** Reads requests' bodies in bounded memory and time. */
export class BodyReader {
  readonly #arriving: LRUCache<Reader, true>;

  constructor(private readonly limits: BodyLimits) {
    this.#arriving = new LRUCache<Reader, true>({
      max: limits.atOnce,
      ttl: limits.timeoutMs,
      ttlResolution: 0,
      ttlAutopurge: true,
      dispose(_, reader, reason): void {
        if (reason !== "delete") reader.cancel().catch(() => {});
      },
    });
  }

  /**
   * Tells `reserve`, which may refuse, of all the memory that it is about to take.
   * `request.text()` cannot be given up, and holds four times the size meanwhile.
   */
  async text(request: Request, reserve?: (bytes: number) => void): Promise<string> {
    const { maxKb } = this.limits;
    let bytes = new Uint8Array();
    const makeRoom = (needed: number): void => {
      if (needed <= bytes.length) return;
      if (needed > maxKb * 1024) throw tooLarge(maxKb);
      const larger = Math.min(Math.max(needed, 2 * bytes.length), maxKb * 1024);
      reserve?.(larger - bytes.length);
      const held = bytes;
      bytes = new Uint8Array(larger);
      bytes.set(held);
    };

    makeRoom(Number(request.headers.get("content-length")));
    const reader = request.body?.getReader();
    if (!reader) return "";
    this.#arriving.set(reader, true);
    try {
      for (let length = 0;;) {
        const { done, value } = await reader.read().catch(cutOff);
        if (!this.#arriving.has(reader)) cutOff();
        if (done) return decoder.decode(bytes.subarray(0, length));
        makeRoom(length + value.length);
        bytes.set(value, length);
        length += value.length;
      }
    } finally {
      this.#arriving.delete(reader);
    }
  }
}

function tooLarge(maxKb: number): Refusal {
  return new Refusal("too_large", `This request's body may be at most ${maxKb} kB.`);
}

function cutOff(): never {
  throw new Refusal("too_slow", "The body did not arrive in time. Send it again.", RETRY_MS);
}
