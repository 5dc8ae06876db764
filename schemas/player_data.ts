import * as v from "valibot";
import { Time } from "./common.ts";
import { ContestRecord } from "./contests.ts";
import { Match } from "./matches.ts";
import { Player } from "./players.ts";
import { PlayerRating } from "./ratings.ts";
import { ModerationData } from "./reports.ts";
import { Inputs, Outcome, SaveSummary } from "./runs.ts";

const OwnData = v.object({
  player: v.object({ ...Player.entries, createdAt: Time }),
  runs: v.array(v.object({
    ...SaveSummary.entries,
    outcome: v.nullable(Outcome),
    startedAt: Time,
    inputs: Inputs,
  })),
  matches: v.array(v.omit(Match, ["token"])),
  contests: v.array(ContestRecord),
  ratings: v.array(PlayerRating),
  moderation: ModerationData,
});

export const PlayerData = v.object({ ...OwnData.entries, bots: v.array(OwnData) });
