import { isDeepStrictEqual } from "node:util";
import type { NamedMatchRow } from "@/db/matches.ts";
import { rebuildState, resultByRules } from "./log.ts";
import { fromRow } from "./stored_match.ts";

/** Plays a match again from its seed. Null if that leads to what is stored. */
export function faultOfMatch(row: NamedMatchRow): string | null {
  try {
    const [stored, replayed] = [fromRow(row), fromRow(row)];
    rebuildState(replayed);
    const state = JSON.parse(replayed.state);
    const { result, movers } = stored.progress;
    const winner = result?.reason === "rules" ? result.winner : undefined;
    if (resultByRules(replayed, state)?.winner !== winner) {
      return "the stored result is not what the log gives";
    }
    if (replayed.progress.movers !== movers) return "the stored turns are not what the log gives";
    const isCurrent = replayed.stateVersion === stored.stateVersion;
    const same = !isCurrent || isDeepStrictEqual(state, JSON.parse(stored.state));
    return same ? null : "the stored state is not what the log gives";
  } catch (error) {
    return `${error}`;
  }
}
