import { hash, randomBytes } from "node:crypto";

/** 20 hexadecimal digits. */
export function newId(): string {
  return randomBytes(10).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** A token that is the same for the same `parts`, at least one of which must be a token. */
export function deriveToken(...parts: string[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url");
}

/** Crockford's base 32, which has no letters that look like digits. */
const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Up to 32 characters that are easy to type, made from `token`. */
export function toCode(token: string, length: number): string {
  const bytes = hash("sha256", `code ${token}`, "buffer").subarray(0, length);
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % 32]).join("");
}

/** Secrets are random, so a fast hash with no salt is enough. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret);
}
