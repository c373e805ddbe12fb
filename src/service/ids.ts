import { hash, randomBytes, randomInt } from "node:crypto";

/** No vowels, so no words; no look-alikes, so it can be read from a board. */
const ALPHABET = "bcdfghjkmnpqrstvwxz23456789";

export function randomId(length = 16): string {
  let id = "";
  while (id.length < length) id += ALPHABET[randomInt(ALPHABET.length)];
  return id;
}

let lastStamp = 0;

/** Sorts by age, which keeps new rows together on disk however large a table grows. It is no secret. */
export function orderedId(now: number): string {
  lastStamp = Math.max(lastStamp + 1, now * 100);
  return lastStamp.toString(16).padStart(13, "0") + Math.random().toString(36).slice(2, 11).padEnd(9, "0");
}

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

export function hashSecret(secret: string): string {
  return hash("sha256", secret, "base64url");
}

/** A code as it was issued, however it was typed. */
export function typedCode(text: string): string {
  return text.toUpperCase().replace(/[^A-Z0-9]/g, "");
}
