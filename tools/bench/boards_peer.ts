import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { setTimeout } from "node:timers/promises";
import { inBatches } from "@/db/batches.ts";
import { scratchFolder } from "@/tests/cli/program.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "./child_server.ts";
import { SYNTHETIC_NAME, type SyntheticBoard } from "./synthetic_board.ts";
import { Valkey } from "./valkey.ts";

/** Starts Valkey, or else Redis, with the board's entries, and the peer's server in front of it. */
export async function startPeer(
  site: TestArcade,
  synthetic: SyntheticBoard,
  stack: AsyncDisposableStack,
): Promise<ChildServer> {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const program = ["valkey-server", "redis-server"]
    .flatMap((name) => folders.map((folder) => `${folder}/${name}`)).find(existsSync);
  assert.ok(program, "This benchmark needs valkey-server, or `apt install redis-server`.");
  const socket = `${stack.use(await scratchFolder()).path}/valkey.sock`;
  const args = ["--port", "0", "--unixsocket", socket, "--save", ""];
  stack.use(new Deno.Command(program, { args, stdout: "null" }).spawn());
  for (let tries = 0; !existsSync(socket) && tries < 200; tries++) await setTimeout(25);

  using valkey = await Valkey.connect(socket);
  for (const entries of inBatches(synthetic.entries())) {
    const members = entries.map(({ sortKey, playerId }) => [playerId, `${sortKey} ${playerId}`]);
    await Promise.all([
      valkey.send("zadd", "board", ...members.flatMap(([, member]) => ["0", member])),
      valkey.send("hset", "members", ...members.flat()),
      valkey.send("hset", "names", ...members.flatMap(([id]) => [id, SYNTHETIC_NAME])),
    ]);
  }
  const script = "@/tools/bench/valkey_peer.ts";
  return stack.use(await ChildServer.start(site, script, [], { VALKEY_SOCKET: socket }));
}
