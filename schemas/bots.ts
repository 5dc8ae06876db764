import * as v from "valibot";
import { described, Time } from "./common.ts";
import { Name, Player } from "./players.ts";

export const MAX_BOTS = 10;

export const BotRequest = v.strictObject({ name: Name });

export const OwnBot = v.object({
  ...Player.entries,
  createdAt: Time,
  banned: v.boolean(),
  hasToken: described(v.boolean(), "False once its token is revoked, until it is given a new one."),
  activeAt: described(v.nullable(Time), "When its token last changed anything, to within a day."),
});
export type OwnBot = v.InferOutput<typeof OwnBot>;

export const BotList = v.object({ bots: v.array(OwnBot) });
export type BotList = v.InferOutput<typeof BotList>;
