import assert from "node:assert/strict";
import { GomocupSession } from "@/cli/gomocup/session.ts";

const MOVE = /^\d+,\d+$/;

/** A session whose clock gains a millisecond whenever it is read. */
function manager(...opening: string[]) {
  const clock = { ms: 0 };
  const session = new GomocupSession(() => clock.ms++);
  const send = (...lines: string[]) =>
    lines.flatMap((line) => session.answer(line) ?? []).join("\n");
  const timeOf = (...lines: string[]) => {
    const began = clock.ms;
    assert.match(send(...lines), MOVE);
    return clock.ms - began;
  };
  send("INFO timeout_turn 50", ...opening);
  return { send, timeOf };
}

function row(y: number, xs: number[], who: number) {
  return xs.map((x) => `${x},${y},${who}`);
}

Deno.test("the program plays on standard input and output, and exits at END", async () => {
  const program = new URL("../../cli/gomocup.ts", import.meta.url).href;
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", program],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const input = child.stdin.getWriter();
  const lines = ["ABOUT", "", "INFO timeout_turn 0", "START 20", "BEGIN", "TURN 9,9", "END", ""];
  await input.write(new TextEncoder().encode(lines.join("\r\n")));
  const { code, stdout } = await child.output();
  await input.close();
  assert.equal(code, 0);
  assert.match(new TextDecoder().decode(stdout), /^name=".*\nOK\n10,10\n\d+,\d+\n$/);
});

Deno.test("BOARD goes by whose stones they are, in any order and any numbers", () => {
  const { send } = manager("START 20");
  const own = row(19, [16, 17, 18, 19], 1);
  const theirs = row(0, [0, 1, 2, 3], 2);
  assert.equal(send("BOARD", ...own, ...theirs, "DONE"), "15,19");
  assert.equal(send("BOARD", ...theirs, "9,9,2", ...own.toReversed(), "DONE"), "15,19");
  assert.equal(send("BOARD", ...own, "9,9,2", "DONE"), "15,19");
  assert.equal(send("BOARD", ...theirs, "DONE"), "4,0");
  assert.equal(send("BOARD", ...own.slice(1), "5,5,1", "7,9,1", ...theirs, "DONE"), "4,0");
});

Deno.test("a faulty BOARD gets one error, at DONE, and leaves the board as it was", () => {
  const { send } = manager("START 15", "BEGIN");
  for (const line of ["1,1,3", "15,0,1", "2,2,1", "1,1", "stone"]) {
    assert.match(send("BOARD", "2,2,2", line, "3,3,1", "DONE"), /^ERROR [^\n]+$/);
  }
  assert.equal(send("TURN 7,7"), "ERROR 7,7 is taken");
});

Deno.test("TAKEBACK frees a point and RESTART frees them all", () => {
  const { send } = manager("START 15", "BEGIN");
  assert.equal(send("TAKEBACK 7,7", "TAKEBACK 7,7"), "OK\nERROR 7,7 is empty");
  assert.match(send("TURN 7,7"), MOVE);
  assert.equal(send("RESTART", "BEGIN"), "OK\n7,7");
});

Deno.test("what cannot be done gets ERROR, what is not known gets UNKNOWN, and play goes on", () => {
  const { send } = manager();
  for (const line of ["BEGIN", "RESTART", "START", "START 4", "START 27", "RECTSTART 15,20"]) {
    assert.match(send(line), /^ERROR \w/);
  }
  assert.equal(send("RECTSTART 15,15", "INFO folder /tmp", "INFO"), "OK");
  for (const line of ["TURN", "TURN -1,3", "TURN 3,15", "DONE"]) {
    assert.match(send(line), /^ERROR \w/);
  }
  assert.equal(send("SWAP2BOARD"), "UNKNOWN command SWAP2BOARD");
  assert.match(send("turn 3, 3"), MOVE);
});

Deno.test("a full board is refused", () => {
  const stones = Array.from({ length: 25 }, (_, n) => `${n % 5},${Math.floor(n / 5)},${1 + n % 2}`);
  assert.equal(manager("START 5").send("BOARD", ...stones, "DONE"), "ERROR the board is full");
});

Deno.test("rules other than freestyle are refused, before START or after it", () => {
  assert.match(manager("INFO rule 4").send("START 15"), /^ERROR only freestyle/);
  assert.match(manager("START 15", "INFO rule 1").send("BEGIN"), /^ERROR only freestyle/);
});

Deno.test("a move keeps within the limits for the turn and for the match", () => {
  const { send, timeOf } = manager("START 15");
  const think = (...info: string[]) => timeOf(...info, "BOARD", "7,7,2", "DONE");
  const turn = think("INFO timeout_turn 200", "INFO timeout_match 0");
  assert.ok(turn > 100 && turn < 200);
  send("RESTART", "INFO timeout_match 1000");
  assert.ok(Array.from({ length: 40 }, () => think()).reduce((sum, ms) => sum + ms) < 1000);
  assert.ok(think("INFO time_left 2147483647") > 100);
  assert.ok(think("INFO time_left 60") < 10);
  assert.ok(think("INFO time_left -5") < 10);
});
