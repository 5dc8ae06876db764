// Plays Gomoku over the Gomocup protocol on standard input and output.
import { createInterface } from "node:readline";
import process from "node:process";
import { Session } from "./gomocup/session.ts";

const session = new Session(() => performance.now());
for await (const line of createInterface({ input: process.stdin })) {
  const reply = session.answer(line);
  if (reply !== null) console.log(reply);
  if (session.ended) break;
}
Deno.exit();
