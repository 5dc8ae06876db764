// A code is nine digits: they read aloud in any language, spell nothing, and suit a phone's keypad.

import { randomInt } from "node:crypto";
import type { ContestRow } from "@/db/contest_tables.ts";
import { findContestByCode } from "@/db/contests.ts";
import type { Db } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";

/** Numbers that a class would giggle at or take offence at, and runs that are easy to miscount. */
const AWKWARD = /67|69|88|420|911|8008|(\d)\1\1/;

export function drawCode(): string {
  const code = `${randomInt(1e8, 1e9)}`;
  return AWKWARD.test(code) ? drawCode() : code;
}

export async function unusedCode(db: Db): Promise<string> {
  const code = drawCode();
  return await findContestByCode(db, code) ? unusedCode(db) : code;
}

/** Only wrong codes count against `address`, but once they are too many the right one fails too. */
export async function contestWithCode(
  { db, limits }: Arcade,
  typed: string,
  address: string,
): Promise<ContestRow> {
  await limits?.spend("wrongCode", address);
  const code = typed.normalize("NFKC").replace(/[\s\p{Pd}]/gu, "");
  const contest = /^\d+$/.test(code) && await findContestByCode(db, code);
  if (!contest) throw noSuchCode();
  limits?.refund("wrongCode", address);
  return contest;
}

export function noSuchCode(): Refusal {
  return new Refusal("not_found", "No contest has that code. Check it, and try again.");
}
