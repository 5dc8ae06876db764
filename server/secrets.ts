import { hash, randomBytes } from "node:crypto";
import { type Seed, seedFromWords } from "@/game/random.ts";

/** 20 hexadecimal digits. */
export function newId(): string {
  return randomBytes(10).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function newSeed(): Seed {
  return seedFromWords(crypto.getRandomValues(new Uint32Array(4)));
}

/** Secrets are random, so a fast hash with no salt is enough. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret);
}
