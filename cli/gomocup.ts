// Plays Gomoku over the Gomocup protocol on standard input and output, on Deno or on Node.
import process from "node:process";
import { createInterface } from "node:readline";
import { GomocupSession } from "./gomocup/session.ts";

const session = new GomocupSession(() => performance.now());
for await (const line of createInterface({ input: process.stdin })) {
  const reply = session.answer(line);
  if (reply !== null) console.log(reply);
  if (session.ended) break;
}
process.exit();
