import type { Db } from "@/db/tables.ts";
import { findTokens, type OwnedToken } from "@/db/tokens.ts";
import { Refusal } from "../refusal.ts";

export async function requireKnownToken(db: Db, hash: string): Promise<OwnedToken> {
  const [token] = await findTokens(db, [hash]);
  if (!token) throw new Refusal("unauthorized", "That token is not known.");
  return token;
}
