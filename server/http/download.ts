import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { Context } from "./context.ts";
import { clientAddress } from "./origin.ts";

/** Each costs a millisecond or two of sleep, and takes about as long to make. */
const CHUNK_LENGTH = 24 * 1024;

/** The first does not wait its turn, so many may be made in a row. A short replay needs no other. */
const FIRST_CHUNK_LENGTH = 8 * 1024;

const encoder = new TextEncoder();

/** Deno fills and compresses a stream without a pause, so all downloads queue for each chunk. */
const inTurn = pLimit(1);

/** Sends JSON of any length, reading `text` only as fast as the peer takes it. */
export function jsonDownload(
  request: Request,
  ctx: Context,
  text: AsyncIterator<string>,
  more: Record<string, string> = {},
): Response {
  const headers = { "content-type": "application/json", ...more };
  // Nobody would read this one's stream, or cancel it.
  if (request.method === "HEAD") return new Response(null, { headers });

  // Deno cannot hang up on a stalled reader, so it keeps its place for as long as it stays.
  const place = ctx.state.arcade.limits?.downloads.hold(1, clientAddress(request, ctx));
  const leave = (): void => place?.[Symbol.dispose]();
  let started = false;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      if (started) await inTurn(() => setTimeout());
      const length = started ? CHUNK_LENGTH : FIRST_CHUNK_LENGTH;
      started = true;
      try {
        const { chunk, isLast } = await nextChunk(text, length);
        controller.enqueue(encoder.encode(chunk));
        if (!isLast) return;
        controller.close();
      } catch (error) {
        controller.error(error);
      }
      leave();
    },
    cancel: leave,
  });
  return new Response(body, { headers });
}

async function nextChunk(
  text: AsyncIterator<string>,
  length: number,
): Promise<{ chunk: string; isLast: boolean }> {
  let chunk = "";
  while (chunk.length < length) {
    const { done, value } = await text.next();
    if (done) return { chunk, isLast: true };
    chunk += value;
  }
  return { chunk, isLast: false };
}
