import type { RefusalCode } from "@/schemas/common.ts";

/** A request that the server turns down. Its message is shown to the caller. */
export class Refusal extends Error {
  constructor(readonly code: RefusalCode, detail: string, readonly retryAfterMs?: number) {
    super(detail);
  }
}
