import { setTimeout } from "node:timers/promises";
import type { Lesson, Report } from "./class.ts";

/** Between one pupil's save and the next one's: 40 send a minute's saves in eight seconds. */
const GAP_MS = 10;

const headers = { "x-forwarded-for": "198.51.100.1" };

addEventListener("message", async ({ data }: MessageEvent<Lesson>) => {
  const { origin, pupils, autosaves } = data;
  const report: Report = { timesMs: [], refused: 0 };
  const save = async (pupil: number, index: number): Promise<void> => {
    const [{ token, run }, { from, inputs }] = [pupils[pupil], autosaves[index]];
    const response = await fetch(`${origin}/api/save`, {
      method: "POST",
      headers: { ...headers, authorization: `Bearer ${token}` },
      body: JSON.stringify({ run, from, inputs }),
    });
    await response.text();
    if (!response.ok) report.refused += 1;
  };

  // The first saves are not timed. They open a connection for each pupil, as browsers keep one.
  await Promise.all(pupils.map((_, pupil) => save(pupil, 0)));
  postMessage("begun");
  const began = performance.now();
  await Promise.all(pupils.map(async (_, pupil) => {
    for (let index = 1; index < autosaves.length; index++) {
      // Timed from when it was due, so that a stall counts against every save that it delays.
      const due = began + ((index - 1) * pupils.length + pupil) * GAP_MS;
      await setTimeout(Math.max(0, due - performance.now()));
      await save(pupil, index);
      report.timesMs.push(performance.now() - due);
    }
  }));
  postMessage(report);
});
