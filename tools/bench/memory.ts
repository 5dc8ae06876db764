import { cpSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { download, NEW_RUN, Program, ROOT, scratchFolder } from "@/tests/cli/program.ts";
import { memoryOf } from "./child_server.ts";
import { type Figure, NUMBER } from "./figure.ts";

const VISITED = ["/", "/play/aircraft", "/lobby", "/api/leaderboard?game=aircraft&mode=classic"];
const REST_MS = 3000;

/** All the processes of each way to start the arcade, at rest after a first visitor. */
export async function* memory(): AsyncIterable<Figure> {
  yield await atRest("deno task start", [Deno.execPath(), "task", "-q", "start"], ROOT);

  await using installed = await scratchFolder();
  const run = (cwd: string, ...command: string[]): Promise<string> =>
    new Program(command, cwd).output();
  await run(ROOT, Deno.execPath(), "run", "-A", "tools/package.ts");
  for (const name of ["bin", "dist"]) {
    cpSync(ROOT + name, `${installed.path}/${name}`, { recursive: true });
  }
  await run(installed.path, "npm", "install", "--prefix", ".", `deno@${Deno.version.deno}`);
  const name = `the npm package on Node.js ${(await run(ROOT, "node", "--version")).trim()}`;
  yield await atRest(name, ["node", "bin/replay-arcade.mjs"], installed.path);
}

async function atRest(name: string, command: string[], cwd: string): Promise<Figure> {
  await using data = await scratchFolder();
  const environment = { PORT: "0", DATABASE_URL: `${data.path}/arcade.db` };
  await using server = new Program(command, cwd, environment);
  const { origin } = await server.listening();
  for (const path of VISITED) await download(origin + path);
  await download(`${origin}/api/runs`, NEW_RUN);
  await setTimeout(REST_MS);

  const pids = withDescendants(server.pid);
  const resident = pids.map((pid) => NUMBER.format(memoryOf(pid, "VmRSS")));
  console.log(`  ${name}: each process has ${resident.join(" and ")} MB resident`);
  return { name: `at rest, ${name}`, value: totalOf(pids), unit: "MB", goal: { atMost: 90 } };
}

function withDescendants(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? []
  );
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

/** Processes of one program share the pages of its file, so those count once. */
function totalOf(pids: number[]): number {
  let total = 0;
  for (const sharing of Map.groupBy(pids, (pid) => readlinkSync(`/proc/${pid}/exe`)).values()) {
    total += Math.max(...sharing.map((pid) => memoryOf(pid, "RssFile")));
    for (const pid of sharing) total += memoryOf(pid, "RssAnon") + memoryOf(pid, "RssShmem");
  }
  return total;
}
