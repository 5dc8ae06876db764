import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { listPlayerEntries } from "@/db/entries.ts";
import { verifyAllRuns } from "@/server/moderation.ts";
import { ChildServer } from "../child_server.ts";
import type { Probe, Town } from "./town.ts";

const ADMIN = fileURLToPath(import.meta.resolve("@/tools/admin.ts"));
const VERIFIED_RUNS = 400;

/** Whole processes, as an operator waits for them. */
export const COMMAND_PROBES: Probe[] = [
  { name: "server start", sample: timeStart },
  { name: "admin rename", sample: (town) => timeAdmin(town, "rename", town.keen.id, "Keen Owl") },
  {
    name: "admin hide + unhide",
    async sample(town): Promise<number> {
      const [{ runId }] = await listPlayerEntries(town.db, town.keen.id);
      return await timeAdmin(town, "hide", runId) + await timeAdmin(town, "unhide", runId);
    },
  },
  {
    name: "admin ban + unban",
    grows: true,
    sample: async (town) =>
      await timeAdmin(town, "ban", town.keen.id) + await timeAdmin(town, "unban", town.keen.id),
  },
  { name: "admin verify, each run", sample: timeVerify },
  { name: "admin backup", grows: true, sample: (town) => timeIntoFile(town, "backup") },
  {
    name: "admin copy",
    grows: true,
    sample: (town) => timeIntoFile(town, "copy", town.site.arcade.settings.databaseUrl),
  },
];

async function timeStart({ site }: Town): Promise<number> {
  const began = performance.now();
  await using server = await ChildServer.start(site);
  await server.text("/");
  return performance.now() - began;
}

async function timeAdmin({ site }: Town, ...args: string[]): Promise<number> {
  const began = performance.now();
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ADMIN, ...args],
    env: { DATABASE_URL: site.arcade.settings.databaseUrl },
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return performance.now() - began;
}

async function timeIntoFile(town: Town, ...args: string[]): Promise<number> {
  const folder = await Deno.makeTempDir({ prefix: "arcade-" });
  return timeAdmin(town, ...args, `${folder}/copy.db`)
    .finally(() => Deno.remove(folder, { recursive: true }));
}

/** In this process, and only of the first runs: all of them would take minutes. */
async function timeVerify({ site }: Town): Promise<number> {
  const began = performance.now();
  let verified = 0;
  for await (const { fault } of verifyAllRuns(site.arcade)) {
    assert.equal(fault, null);
    if (++verified === VERIFIED_RUNS) break;
  }
  return (performance.now() - began) / verified;
}
