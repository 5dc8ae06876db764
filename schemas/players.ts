import * as v from "valibot";
import { Count, Id, Time } from "./common.ts";

const MAX_NAME_LENGTH = 24;
/** Leaves room for 24 family emoji, but not for a tower of accents. */
const MAX_NAME_CODE_UNITS = 300;

// Joiners, variation selectors and flag tags are invisible, but scripts and emoji need them.
const FORBIDDEN =
  /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]|\p{M}{6}/u;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;
const TOO_LONG = `must have at most ${MAX_NAME_LENGTH} characters`;

export const Name = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.maxLength(MAX_NAME_CODE_UNITS, TOO_LONG),
  v.normalize("NFC"),
  v.transform((name) => name.replace(/\p{Zs}+/gu, " ")),
  v.check(
    (name) => !FORBIDDEN.test(name),
    "must not contain control, invisible or direction-override characters",
  ),
  v.check((name) => VISIBLE.test(name), "must have at least one visible character"),
  v.maxGraphemes(MAX_NAME_LENGTH, TOO_LONG),
  v.metadata({ type: "string", minLength: 1, maxLength: MAX_NAME_CODE_UNITS }),
  v.description(`1 to ${MAX_NAME_LENGTH} visible characters in any script.`),
);

export const RenameRequest = v.strictObject({ name: Name });

export const Player = v.object({ id: Id, name: v.string() });
export type Player = v.InferOutput<typeof Player>;

export const PersonalBest = v.object({
  run: Id,
  score: Count,
  replayUrl: v.string(),
  finishedAt: Time,
});
export type PersonalBest = v.InferOutput<typeof PersonalBest>;

export const Profile = v.object({
  ...Player.entries,
  bests: v.array(v.object({ game: Id, mode: Id, runs: v.array(PersonalBest) })),
});
export type Profile = v.InferOutput<typeof Profile>;

/** Forgives the case, spacing and look-alike letters of a code that was typed from a screen. */
const Code = v.pipe(
  v.string("must be text"),
  v.normalize("NFKC"),
  v.toUpperCase(),
  v.transform((code) =>
    code.replace(/[\s\p{Pd}]/gu, "").replaceAll("O", "0").replace(/[IL]/g, "1")
  ),
  v.check((code) => /^[0-9A-Z]{8}$/.test(code), "must be 8 letters and digits"),
  v.metadata({ type: "string" }),
  v.description("From POST /api/player/code on the other device."),
);

export const SignInRequest = v.strictObject({ code: Code });

export const SignInCode = v.object({ code: v.string(), expiresAt: Time });
export type SignInCode = v.InferOutput<typeof SignInCode>;

export const Credentials = v.object({ player: Player, token: v.string() });
export type Credentials = v.InferOutput<typeof Credentials>;

/** The forms on a player's own page. */
export const AccountForm = v.variant("action", [
  v.object({ action: v.literal("rename"), name: v.string() }),
  v.object({ action: v.picklist(["code", "delete"]) }),
], "must be rename, code or delete");
