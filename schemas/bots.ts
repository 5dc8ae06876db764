import * as v from "valibot";
import { described, Id, Time } from "./common.ts";
import { AccountForm, type Credentials, Name, Nonce, Player } from "./players.ts";

export const MAX_BOTS = 10;

export const BotRequest = v.strictObject({ name: Name });

export const OwnBot = v.object({
  ...Player.entries,
  createdAt: Time,
  banned: v.boolean(),
  tokenId: described(v.nullable(Id), "Tells its tokens apart. Null while it has none."),
  activeAt: described(v.nullable(Time), "When its token last changed anything, to within a day."),
});
export type OwnBot = v.InferOutput<typeof OwnBot>;

export const BotList = v.object({ bots: v.array(OwnBot) });
export type BotList = v.InferOutput<typeof BotList>;

/** The account page's forms about bots. `replaces` is the `tokenId` that the page showed. */
export const BotForm = v.variant("action", [
  v.object({ player: Id, action: v.literal("make-bot"), name: v.string(), nonce: Nonce }),
  v.object({ player: Id, action: v.literal("rename-bot"), bot: Id, name: v.string() }),
  v.object({
    player: Id,
    action: v.literal("replace-token"),
    bot: Id,
    nonce: Nonce,
    replaces: v.string(),
  }),
  v.object({ player: Id, action: v.picklist(["revoke-token", "delete-bot"]), bot: Id }),
]);
export type BotForm = v.InferOutput<typeof BotForm>;

/** Any form of the account page. */
export const AccountPageForm = v.variant(
  "action",
  [AccountForm, BotForm],
  "must be one of the account page's",
);
export type AccountPageForm = v.InferOutput<typeof AccountPageForm>;

/** What a form about bots led to. */
export interface BotNews {
  /** A token that has just been made. */
  made?: Credentials;
  /** `bot` is missing if the name was for a new one. */
  rejected?: { bot?: string; name: string; reason: string };
}
