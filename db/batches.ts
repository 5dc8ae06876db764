/** Well within either database's limit on the values in one statement. */
const ROWS_PER_STATEMENT = 1000;

export function* inBatches<Row>(rows: Row[], size = ROWS_PER_STATEMENT): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) {
    yield rows.slice(start, start + size);
  }
}
