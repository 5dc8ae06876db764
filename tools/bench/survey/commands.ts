import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { listPlayerEntries } from "@/db/entries.ts";
import { verifyAllRuns } from "@/server/moderation/moderation.ts";
import { ChildServer } from "../child_server.ts";
import type { Probe, SeededSite } from "./seeded_site.ts";

const ADMIN = fileURLToPath(import.meta.resolve("@/cli/admin.ts"));
const VERIFIED_RUNS = 400;

/** Whole processes, as an operator waits for them. */
export const COMMAND_PROBES: Probe[] = [
  { name: "server start", sample: timeStart },
  {
    name: "admin rename",
    sample: (seeded) => timeAdmin(seeded, "rename", seeded.keen.id, "Keen Owl"),
  },
  {
    name: "admin hide + unhide",
    async sample(seeded): Promise<number> {
      const [{ runId }] = await listPlayerEntries(seeded.db, seeded.keen.id);
      return await timeAdmin(seeded, "hide", runId) + await timeAdmin(seeded, "unhide", runId);
    },
  },
  {
    name: "admin ban + unban",
    grows: true,
    sample: async (seeded) =>
      await timeAdmin(seeded, "ban", seeded.keen.id) +
      await timeAdmin(seeded, "unban", seeded.keen.id),
  },
  {
    name: "admin mark-bot + unmark-bot",
    grows: true,
    sample: async (seeded) =>
      await timeAdmin(seeded, "mark-bot", seeded.keen.id) +
      await timeAdmin(seeded, "unmark-bot", seeded.keen.id),
  },
  { name: "admin unlock", sample: (seeded) => timeAdmin(seeded, "unlock", seeded.keen.id) },
  {
    name: "admin link + sign-out",
    sample: async (seeded) => await timeAdmin(seeded, "link") + await timeAdmin(seeded, "sign-out"),
  },
  {
    name: "admin delete",
    grows: true,
    sample: async (seeded) => timeAdmin(seeded, "delete", (await seeded.newKeenPlayer()).id),
  },
  {
    name: "admin prune, listing",
    grows: true,
    sample: (seeded) => timeAdmin(seeded, "prune", "7"),
  },
  { name: "admin compact", grows: true, sample: (seeded) => timeAdmin(seeded, "compact") },
  { name: "admin verify, each run", sample: timeVerify },
  { name: "admin backup", grows: true, sample: (seeded) => timeIntoFile(seeded, "backup") },
  {
    name: "admin copy",
    grows: true,
    sample: (seeded) => timeIntoFile(seeded, "copy", seeded.site.arcade.settings.databaseUrl),
  },
];

async function timeStart({ site }: SeededSite): Promise<number> {
  const began = performance.now();
  await using server = await ChildServer.start(site);
  await server.text("/");
  return performance.now() - began;
}

async function timeAdmin({ site }: SeededSite, ...args: string[]): Promise<number> {
  const began = performance.now();
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ADMIN, ...args],
    env: { DATABASE_URL: site.arcade.settings.databaseUrl },
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return performance.now() - began;
}

async function timeIntoFile(seeded: SeededSite, ...args: string[]): Promise<number> {
  const folder = await Deno.makeTempDir({ prefix: "arcade-" });
  return timeAdmin(seeded, ...args, `${folder}/copy.db`)
    .finally(() => Deno.remove(folder, { recursive: true }));
}

/** In this process, and only of the first runs: all of them would take minutes. */
async function timeVerify({ site }: SeededSite): Promise<number> {
  const began = performance.now();
  let verified = 0;
  for await (const { fault } of verifyAllRuns(site.arcade)) {
    assert.equal(fault, null);
    if (++verified === VERIFIED_RUNS) break;
  }
  return (performance.now() - began) / verified;
}
