import type { Migration } from "kysely/migration";
import * as initial from "./001_initial.ts";
import * as devices from "./002_devices.ts";
import * as storedBytes from "./003_stored_bytes.ts";
import * as stateVersion from "./004_state_version.ts";
import * as matches from "./005_matches.ts";
import * as races from "./006_races.ts";
import * as contests from "./007_contests.ts";
import * as moderation from "./008_moderation.ts";
import * as bots from "./009_bots.ts";
import * as records from "./010_records.ts";
import * as packedLogs from "./011_packed_logs.ts";
import * as namedEntries from "./012_named_entries.ts";

/** Applied in name order. A released migration never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  "001_initial": initial,
  "002_devices": devices,
  "003_stored_bytes": storedBytes,
  "004_state_version": stateVersion,
  "005_matches": matches,
  "006_races": races,
  "007_contests": contests,
  "008_moderation": moderation,
  "009_bots": bots,
  "010_records": records,
  "011_packed_logs": packedLogs,
  "012_named_entries": namedEntries,
};
