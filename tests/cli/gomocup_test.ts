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

Deno.test("the documented command prints nothing but replies, and exits at END", async () => {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "gomocup"],
    stderr: "piped",
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const input = child.stdin.getWriter();
  const lines = ["ABOUT", "", "INFO timeout_turn 0", "START 20", "BEGIN", "TURN 9,9", "END", ""];
  await input.write(new TextEncoder().encode(lines.join("\r\n")));
  const { code, stdout, stderr } = await child.output();
  await input.close();
  assert.deepEqual([code, stderr.length], [0, 0]);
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
  assert.equal(send("PLAY 1,1"), "UNKNOWN command PLAY");
  assert.equal(send("YXBOARD", "1,1,1", "2,2,2", "DONE"), "UNKNOWN command YXBOARD");
  assert.match(send("turn 3, 3"), MOVE);
});

Deno.test("a full board is refused", () => {
  const stones = Array.from({ length: 25 }, (_, n) => `${n % 5},${Math.floor(n / 5)},${1 + n % 2}`);
  assert.equal(manager("START 5").send("BOARD", ...stones, "DONE"), "ERROR the board is full");
});

Deno.test("rules other than 0, 1 and 4 are refused, before START or after it", () => {
  assert.match(manager("INFO rule 9").send("START 15"), /^ERROR the rule must be one of 0, 1, 4$/);
  assert.match(manager("START 15", "INFO rule 2").send("BEGIN"), /^ERROR the rule/);
  assert.match(manager("INFO rule 4").send("START 20"), /^ERROR in Renju the size must be 15/);
});

Deno.test("six in a row wins under rule 0, and under rule 4 for White alone", () => {
  const { send } = manager("START 15");
  const board = [...row(7, [1, 2, 3, 5, 6], 1), ...row(0, [0, 3, 6, 9, 12], 2)];
  const makesSix = (rule: number, ...more: string[]) =>
    send(`INFO rule ${rule}`, "BOARD", ...board, ...more, "DONE") === "4,7";
  const asWhite = "14,14,2";
  assert.deepEqual([makesSix(0), makesSix(1), makesSix(4)], [true, false, false]);
  assert.deepEqual([makesSix(1, asWhite), makesSix(4, asWhite)], [false, true]);
});

Deno.test("SWAP2BOARD gets one reply: three stones, SWAP, or White's move", () => {
  const { send } = manager("INFO rule 1", "START 15");
  assert.match(send("SWAP2BOARD", "DONE"), /^\d+,\d+ \d+,\d+ \d+,\d+$/);
  assert.equal(send("SWAP2BOARD", "7,7", "0,0", "7,8", "DONE"), "SWAP");
  assert.equal(send("SWAP2BOARD", "7,7", "0,0", "7,8", "14,0", "7,9", "DONE"), "SWAP");
  // It is Black now, and has an open three.
  assert.match(send("TURN 0,14"), /^7,(6|10)$/);
  assert.match(send("SWAP2BOARD", "0,0", "7,7", "14,0", "DONE"), MOVE);
  for (const lines of [["1,1"], ["1,1", "2,2", "1,1"], ["1,1", "2,2", "x"]]) {
    assert.match(send("SWAP2BOARD", ...lines, "DONE"), /^ERROR [^\n]+$/);
  }
});

Deno.test("a limit on depth or on nodes ends the search long before its time", () => {
  const { timeOf } = manager("START 15", "INFO timeout_turn 300");
  const think = (...info: string[]) => timeOf(...info, "BOARD", "7,7,2", "DONE");
  assert.ok(think("INFO max_depth 1") < 10);
  assert.ok(think("INFO max_depth 0", "INFO max_node 640") < 20);
  assert.ok(think("INFO max_node 0") > 200);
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
