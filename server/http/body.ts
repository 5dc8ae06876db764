import { Refusal } from "../refusal.ts";

export interface BodyLimits {
  maxKb: number;
  timeoutMs?: number;
  /** Is told of the bytes that the body is about to take, and may refuse. */
  reserve?(bytes: number): void;
}

const TIMEOUT_MS = 30_000;
const RETRY_MS = 1000;

/** `request.text()` holds four times the length while it waits, and a stream always 200 kB. */
const SHORT_BYTES = 16 * 1024;

/** A body's text, read in bounded memory and time. */
export async function readBody(request: Request, limits: BodyLimits): Promise<string> {
  const { maxKb, timeoutMs = TIMEOUT_MS, reserve } = limits;
  let reserved = 0;
  const makeRoom = (bytes: number): void => {
    if (bytes > maxKb * 1024) {
      throw new Refusal("too_large", `This request's body may be at most ${maxKb} kB.`);
    }
    if (bytes > reserved) reserve?.(bytes - reserved);
    reserved = Math.max(reserved, bytes);
  };
  const declared = Number(request.headers.get("content-length"));
  makeRoom(declared);

  const stop = declared > 0 && declared <= SHORT_BYTES ? undefined : new AbortController();
  try {
    const text = stop ? readStream(request, makeRoom, stop.signal) : request.text();
    // A short body mostly comes along with its headers. Then it is read in a tick, and needs no timer.
    const tick = Promise.resolve().then(() => undefined);
    return await Promise.race([text, tick]) ?? await within(timeoutMs, text);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("too_slow", "The body did not arrive in time. Send it again.", RETRY_MS);
  } finally {
    stop?.abort();
  }
}

function within(ms: number, text: Promise<string>): Promise<string> {
  const { promise: late, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(reject, ms);
  return Promise.race([text, late]).finally(() => clearTimeout(timer));
}

/** Tells `makeRoom` of the length so far before keeping each chunk. */
async function readStream(
  { body }: Request,
  makeRoom: (bytes: number) => void,
  signal: AbortSignal,
): Promise<string> {
  const decoder = new TextDecoder();
  let [text, received] = ["", 0];
  // Decoded at once, since a chunk of any length keeps Deno's whole buffer of 64 kB alive.
  const write = (chunk: Uint8Array): void => {
    makeRoom(received += chunk.length);
    text += decoder.decode(chunk, { stream: true });
  };
  await body?.pipeTo(new WritableStream({ write }), { signal });
  return text + decoder.decode();
}
