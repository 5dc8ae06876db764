import assert from "node:assert/strict";
import { DAY_MS } from "@/core/calendar.ts";
import { afterAbsence, afterOutcomes } from "@/server/ratings/glicko.ts";

const at = (rating: number, deviation: number) => ({ rating, deviation, volatility: 0.06 });

Deno.test("ratings reproduce the worked example in Glickman's paper", () => {
  const { rating, deviation, volatility } = afterOutcomes(at(1500, 200), [
    { opponent: at(1400, 30), score: 1 },
    { opponent: at(1550, 100), score: 0 },
    { opponent: at(1700, 300), score: 0 },
  ]);
  // The paper rounds as it goes, so its last digit may be one out.
  assert.ok(Math.abs(rating - 1464.06) < 0.01, `${rating}`);
  assert.ok(Math.abs(deviation - 151.52) < 0.01, `${deviation}`);
  assert.ok(Math.abs(volatility - 0.05999) < 0.00001, `${volatility}`);
});

Deno.test("deviation grows with absence as over empty periods, up to a newcomer's", () => {
  const regular = at(1800, 60);
  const twoEmptyPeriods = afterOutcomes(afterOutcomes(regular, []), []);
  const away = afterAbsence(regular, 10 * DAY_MS);
  assert.equal(away.deviation.toFixed(6), twoEmptyPeriods.deviation.toFixed(6));
  assert.equal(Math.round(afterAbsence(regular, 365 * DAY_MS).deviation), 107);
  assert.deepEqual(afterAbsence(regular, 36_500 * DAY_MS), at(1800, 350));
  assert.deepEqual(afterAbsence(regular, -DAY_MS), regular);
});
