import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 20_000;

/** The first truthy value that `read` gives. */
export async function poll<Value>(read: () => Value | Promise<Value>) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(20)) {
    const value = await read();
    if (value) return value;
  }
  assert.fail(`It never came true: ${read}`);
}
