/**
 * The database is full, locked or out of reach: no fault of the query's, and worth another try.
 * If it interrupts a commit, the transaction is stored either whole or not at all.
 */
export class DatabaseUnavailable extends Error {
  override name = "DatabaseUnavailable";

  constructor(cause: unknown) {
    super(reasonOf(cause), { cause });
  }
}

/** One line on what went wrong. */
export function reasonOf(error: unknown): string {
  // A host with several addresses fails once for each, and has no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return (error instanceof Error ? error.message : `${error}`).replace(/\s+/g, " ");
}
