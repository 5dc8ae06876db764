import { hash, randomBytes } from "node:crypto";

/** 20 hexadecimal digits. */
export function newId(): string {
  return randomBytes(10).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Crockford's base 32, which has no letters that look like digits. */
const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export function newCode(): string {
  return Array.from(randomBytes(8), (byte) => CODE_ALPHABET[byte % 32]).join("");
}

/** Secrets are random, so a fast hash with no salt is enough. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret);
}
