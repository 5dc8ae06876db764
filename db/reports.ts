import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from "kysely";
import type { ReportRow } from "./moderation_tables.ts";
import type { Db, Tables } from "./tables.ts";

/** What reports are about. */
export type Subject = Pick<ReportRow, "playerId" | "subject">;

export type ReportCount = Subject & Pick<ReportRow, "runId" | "reason" | "at"> & { count: number };

function about(subject: Subject) {
  return (
    eb: ExpressionBuilder<Tables, "reports">,
  ): ExpressionWrapper<Tables, "reports", SqlBool> =>
    eb.and({ playerId: subject.playerId, subject: subject.subject });
}

/** A reporter's second report of the same thing is dropped. */
export async function insertReport(db: Db, report: ReportRow): Promise<void> {
  await db.insertInto("reports").values(report).onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasReported(db: Db, reporterId: string, subject: Subject): Promise<boolean> {
  return await db.selectFrom("reports").select("at").where(about(subject))
    .where("reporterId", "=", reporterId).executeTakeFirst() !== undefined;
}

export async function areAllDismissed(db: Db, subject: Subject): Promise<boolean> {
  return await db.selectFrom("reports").select("at").where(about(subject))
    .where("dismissed", "=", 0).limit(1).executeTakeFirst() === undefined;
}

export async function markReports(db: Db, subject: Subject, dismissed: number): Promise<void> {
  await db.updateTable("reports").set({ dismissed }).where(about(subject)).execute();
}

export function listReportsBy(db: Db, reporterId: string): Promise<ReportRow[]> {
  return db.selectFrom("reports").selectAll().where("reporterId", "=", reporterId).orderBy("at")
    .execute();
}

/**
 * Counts by subject and reason, with the latest time of each. A report is open while what it is
 * about still shows, so dealing with that closes it, and an undo opens it again.
 */
export function countOpenReports(db: Db): Promise<ReportCount[]> {
  const columns = ["reports.playerId", "subject", "runId", "reason"] as const;
  return db.selectFrom("reports").innerJoin("players", "players.id", "reports.playerId")
    .leftJoin("runs", "runs.id", "runId")
    .select(columns)
    .select(({ fn }) => [fn.countAll<number>().as("count"), fn.max("at").as("at")])
    .where("dismissed", "=", 0).where("banned", "=", 0)
    .where((eb) => eb.or([eb("hidden", "=", 0), eb("subject", "=", eb.ref("name"))]))
    .groupBy(columns).execute();
}
