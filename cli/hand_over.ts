import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import process from "node:process";
import { LAUNCHED, STOP_SIGNALS } from "./serve/stop.ts";

type Environment = Record<string, string | undefined>;

/**
 * Runs a program in this process's place, so that no launcher is left to take memory. Where the
 * runtime cannot do that, this process stays on as the program's parent.
 */
export function handOver(program: string, args: string[], env: Environment): Promise<never> {
  if (process.platform === "linux" && "Deno" in globalThis) {
    execveThroughLibc(program, [program, ...args], env);
  }
  // Node.js has this from version 22.15.
  if (process.platform !== "win32") process.execve?.(program, [program, ...args], env);
  return runAsChild(program, args, env);
}

function execveThroughLibc(program: string, argv: string[], env: Environment): never {
  const { execve } = Deno.dlopen("libc.so.6", {
    execve: { parameters: ["buffer", "buffer", "buffer"], result: "i32" },
  }).symbols;
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  execve(Buffer.from(`${program}\0`), toStringArray(argv), toStringArray(variables));
  throw new Error(`Cannot run ${program}.`);
}

/** C's `char *[]`, which ends in a null. The texts follow it in the same buffer, to live as long. */
function toStringArray(texts: string[]): Uint8Array<ArrayBuffer> {
  let offset = (texts.length + 1) * BigUint64Array.BYTES_PER_ELEMENT;
  const bytes = Buffer.alloc(offset + Buffer.byteLength(texts.join("\0")) + 1);
  const start = Deno.UnsafePointer.value(Deno.UnsafePointer.of(bytes));
  const pointers = new BigUint64Array(bytes.buffer, 0, texts.length);
  texts.forEach((text, index) => {
    pointers[index] = start + BigInt(offset);
    offset += bytes.write(text, offset) + 1;
  });
  return bytes;
}

/** Passes signals on to the child, and exits as it does. */
async function runAsChild(program: string, args: string[], env: Environment): Promise<never> {
  const child = spawn(program, args, {
    stdio: ["pipe", "inherit", "inherit"],
    env: { ...env, [LAUNCHED]: "true" },
  });
  // After `child.kill`, Deno reports death by that signal whatever the child's exit code is.
  const passOn = (signal: string): void => void (child.pid && process.kill(child.pid, signal));
  for (const signal of STOP_SIGNALS) process.on(signal, () => passOn(signal));
  const [code, signal] = await once(child, "exit") as [number | null, NodeJS.Signals];
  return process.exit(code ?? 128 + constants.signals[signal]);
}
