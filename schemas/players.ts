import * as v from "valibot";
import { Count, described, Id, Time } from "./common.ts";
import { isRude } from "./rude_words.ts";

const MAX_NAME_LENGTH = 24;
/** Leaves room for 24 family emoji, but not for a tower of accents. */
const MAX_NAME_CODE_UNITS = 300;

// Joiners, variation selectors and flag tags are invisible, but scripts and emoji need them.
const FORBIDDEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]/u;
// What comes along unseen when a name is copied from a chat, a contact card or a web page.
const STRAY_MARKS = /[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]/g;
const DIRECTION_WRAPPERS = /^[\s\u202a-\u202d\u2066-\u2069]+|[\s\u202c\u2069]+$/g;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;
const TOO_LONG = `must have at most ${MAX_NAME_LENGTH} characters`;

/** For any text that one player writes and others read. */
export const Polite = v.check(
  (text: string) => !isRude(text),
  "should be friendly to everyone who reads it. Please choose another",
);

export const Name = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.maxLength(MAX_NAME_CODE_UNITS, TOO_LONG),
  v.transform((name) => name.replace(STRAY_MARKS, "").replace(DIRECTION_WRAPPERS, "")),
  v.normalize("NFC"),
  v.transform((name) => name.replace(/\p{Zs}+/gu, " ")),
  v.check(
    (name) => !FORBIDDEN.test(name),
    "must not contain line breaks or hidden control characters",
  ),
  v.check((name) => !/\p{M}{6}/u.test(name), "must not pile so many accents on one letter"),
  v.check((name) => VISIBLE.test(name), "must have at least one visible character"),
  v.maxGraphemes(MAX_NAME_LENGTH, TOO_LONG),
  Polite,
  v.metadata({ type: "string", minLength: 1, maxLength: MAX_NAME_CODE_UNITS }),
  v.description(`1 to ${MAX_NAME_LENGTH} visible characters in any script, and not plainly rude.`),
);

export const LOCKED_NAME =
  "This arcade's host chose your name, so it stays for now. Ask them if you would like another.";

export const RenameRequest = v.strictObject({ name: Name });

export const Player = v.object({
  id: Id,
  name: v.string(),
  bot: v.optional(described(v.literal(true), "Only a bot has this field.")),
});
export type Player = v.InferOutput<typeof Player>;

/** People and bots are ranked apart. */
export const Who = v.picklist(["people", "bots"], "must be people or bots");
export type Who = v.InferOutput<typeof Who>;

export const WhoQuery = v.optional(described(Who, "Bots are ranked apart. Defaults to people."));

export const ReplayLink = v.object({
  replayUrl: v.string(),
  sealedUntil: v.optional(
    described(Time, "Of a daily run that, so far, only its player may watch."),
  ),
});
export type ReplayLink = v.InferOutput<typeof ReplayLink>;

export const PersonalBest = v.object({
  run: Id,
  score: Count,
  ...ReplayLink.entries,
  finishedAt: Time,
});
export type PersonalBest = v.InferOutput<typeof PersonalBest>;

export const LinkedBest = v.object({
  ...PersonalBest.entries,
  url: described(v.string(), "The run's page, where it can be raced or watched."),
});

export const Profile = v.object({
  ...Player.entries,
  bests: v.array(
    v.object({ game: Id, mode: Id, runs: v.array(LinkedBest), today: v.optional(LinkedBest) }),
  ),
});

/** A profile, without what depends on the arcade's address. */
export interface Profile extends Player {
  bests: { game: string; mode: string; runs: PersonalBest[]; today?: PersonalBest }[];
}

export const CODE_LENGTH = 8;
export const RECOVERY_KEY_LENGTH = 24;

/** Forgives the case, spacing and look-alike letters of a code that was typed from a screen. */
const Code = v.pipe(
  v.string("must be text"),
  v.normalize("NFKC"),
  v.toUpperCase(),
  v.transform((code) =>
    code.replace(/[\s\p{Pd}\p{Cf}]/gu, "").replaceAll("O", "0").replace(/[IL]/g, "1")
  ),
  v.check(
    (code) => /^[0-9A-Z]*$/.test(code) && [CODE_LENGTH, RECOVERY_KEY_LENGTH].includes(code.length),
    `must be ${CODE_LENGTH} letters and digits, or a recovery key's ${RECOVERY_KEY_LENGTH}`,
  ),
  v.metadata({ type: "string" }),
  v.description("From POST /api/player/code on the other device, or a recovery key."),
);

export const SignInRequest = v.strictObject({ code: Code });

export const SignInCode = v.object({ code: v.string(), expiresAt: Time });
export type SignInCode = v.InferOutput<typeof SignInCode>;

export const Credentials = v.object({ player: Player, token: v.string() });
export type Credentials = v.InferOutput<typeof Credentials>;

export const RecoveryKey = v.object({ key: v.string() });
export type RecoveryKey = v.InferOutput<typeof RecoveryKey>;

export const Device = v.object({
  id: Id,
  label: described(v.nullable(v.string()), 'Such as "Firefox on Android".'),
  activeAt: described(v.nullable(Time), "When it last changed anything, to within a day."),
  current: described(v.boolean(), "Whether it made this request."),
});
export type Device = v.InferOutput<typeof Device>;

export const Account = v.object({
  banned: v.boolean(),
  nameLocked: described(v.boolean(), "The host chose the name, and you cannot change it."),
  deleteAt: described(v.nullable(Time), "When the host's deletion of you takes effect."),
  recoveryKeyCreatedAt: v.nullable(Time),
  devices: v.array(Device),
});
export type Account = v.InferOutput<typeof Account>;

/** A random token that a page puts in its form, by which a repeat of the form is known. */
export const Nonce = v.pipe(v.string(), v.length(43, "must come from the page's own form"));

export const SignInForm = v.object({ code: Code, nonce: v.optional(Nonce) });

/** The account page's forms about the player. */
export const AccountForm = v.variant("action", [
  v.object({ player: Id, action: v.literal("rename"), name: v.string() }),
  v.object({ player: Id, action: v.literal("code") }),
  v.object({ player: Id, action: v.literal("key"), nonce: Nonce }),
  v.object({ player: Id, action: v.literal("remove-device"), device: Id }),
  v.object({ player: Id, action: v.literal("sign-out"), confirmed: v.optional(v.string()) }),
  v.object({ player: Id, action: v.literal("delete") }),
]);
export type AccountForm = v.InferOutput<typeof AccountForm>;
