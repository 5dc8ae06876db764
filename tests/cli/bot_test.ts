import assert from "node:assert/strict";
import { readBotSettings } from "@/cli/bot/settings.ts";
import { TestArcade } from "../support/arcade.ts";
import { poll } from "../support/poll.ts";
import { DENO_RUN, download, NEW_RUN, Program, ROOT, scratchFolder, START } from "./program.ts";

const BOT = [...DENO_RUN, `${ROOT}cli/bot.ts`];

Deno.test("two engines finish a rated match through the command, across a restart", async () => {
  await using folder = await scratchFolder();
  const serve = (port: string) =>
    new Program([...DENO_RUN, `${ROOT}main.ts`, "--port", port], folder.path);
  await using server = serve("0");
  const { origin } = await server.listening();
  const call = async (path: string, init?: RequestInit) =>
    JSON.parse(await download(origin + path, init));
  // Each has an owner of its own, or the match would change no rating.
  const tokenOf = async (name: string) => {
    const headers = { authorization: `Bearer ${(await call("/api/runs", NEW_RUN)).token}` };
    return (await call("/api/bots", { method: "POST", headers, body: JSON.stringify({ name }) }))
      .token;
  };
  const invitations = async () => (await call("/api/matches?status=waiting")).matches;

  const quick = ["--think", "0.1"];
  await using ours = new Program(
    [...START, "bot", origin, "--level", "master", ...quick],
    folder.path,
    { REPLAY_ARCADE_TOKEN: await tokenOf("Ours") },
  );
  const { match, url } = await poll(async () => (await invitations())[0]);
  await Deno.writeTextFile(`${folder.path}/token`, `${await tokenOf("Theirs")}\n`);
  const engine = [...DENO_RUN, `${ROOT}cli/gomocup.ts`];
  await using theirs = new Program(
    [...BOT, url, "--token-file", "token", ...quick, "--", ...engine],
    folder.path,
  );
  await poll(async () => (await call(`/api/matches/${match}`)).clockRunning);
  await server.stop("SIGKILL");
  await using restarted = serve(new URL(origin).port);
  await restarted.listening();

  assert.match(await theirs.output(), /Playing Ours, rated.*lost.*Connected again.*on the board/s);
  const { result, options, seats } = await call(`/api/matches/${match}`);
  assert.equal(result.reason, "rules");
  assert.partialDeepStrictEqual(options, { rule: "standard", opening: "swap2" });
  const signs = [0, 1].map((seat) => result.winner === null ? 0 : result.winner === seat ? 1 : -1);
  assert.deepEqual([0, 1].map((seat) => Math.sign(seats[seat].ratingChange)), signs);
  assert.equal((await invitations()).length, 1);
  assert.partialDeepStrictEqual(await ours.stop(), { code: 0, stderr: "" });
  assert.deepEqual(await invitations(), []);
});

Deno.test("what keeps the bot from starting is explained in one line", async () => {
  await using site = await TestArcade.open();
  const origin = site.listen();
  const owner = site.client();
  await owner.start();
  const { token } = await owner.ok("POST", "/api/bots", { name: "Ours" });
  const assertRefuses = async (args: string[], token: string, reason: RegExp) => {
    const program = new Program([...BOT, ...args], ROOT, { REPLAY_ARCADE_TOKEN: token });
    const { code, stderr } = await program.ended;
    assert.match(stderr, reason);
    assert.deepEqual([code, stderr.split("\n").length], [1, 2]);
  };
  await assertRefuses([origin], "wrong", /does not know this token/);
  await assertRefuses([origin], `${owner.token}`, /a person's/);
  await assertRefuses([origin, "--", "./no-such-engine"], token, /no-such-engine did not start/);
  await assertRefuses([`${origin}/match/none`], token, /no match "none"/);
  site.down = true;
  await assertRefuses([origin], token, /no arcade at .* 502/);
});

Deno.test("a bad argument is named, and never repeated", () => {
  const address = "http://localhost:8000";
  const refusals: [string[], RegExp][] = [
    [[], /arcade's address/],
    [["localhost:8000"], /arcade's address/],
    [[address, "SECRET"], /goes after "--"/],
    [[address, "--token=SECRET"], /--token.*--help/],
    [[address, "--token-file", "SECRET"], /--token-file cannot be read/],
    [[address, "--level", "SECRET"], /novice, casual/],
    [[address, "--level", "club", "--", "engine"], /our own engine/],
    [[address, "--clock", "5"], /like 5\+3/],
    [[address, "--clock", "0+1"], /like 5\+3/],
    [[address, "--matches", "0"], /1 to 16/],
    [[address, "--think", "SECRET"], /seconds/],
  ];
  for (const [args, reason] of refusals) {
    assert.throws(
      () => readBotSettings(args, "token"),
      ({ message }: Error) => reason.test(message) && !message.includes("SECRET"),
      args.join(" "),
    );
  }
  assert.throws(() => readBotSettings([address]), /REPLAY_ARCADE_TOKEN/);
  assert.partialDeepStrictEqual(
    readBotSettings([`${address}/lobby`, "--clock", "0.5+1", "--", "engine", "--level"], "token"),
    { origin: address, clock: { seconds: 30, increment: 1 }, engine: ["engine", "--level"] },
  );
});
