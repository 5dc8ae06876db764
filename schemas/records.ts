import * as v from "valibot";
import { BoardPage, LinkedEntry } from "./boards.ts";
import { described } from "./common.ts";

/** The data of a `record` event: a run has entered the top ten of this board. */
export const RecordEvent = v.object({
  ...v.pick(BoardPage, ["game", "mode", "period", "date", "who"]).entries,
  title: described(v.string(), "The game and the mode, in words."),
  url: described(v.string(), "The board's page."),
  entry: described(LinkedEntry, "With its rank at the time, and with `replayUrl` absolute too."),
});
export type RecordEvent = v.InferOutput<typeof RecordEvent>;
