import { hash, randomBytes, randomInt } from "node:crypto";

/** No vowels, so no words; no look-alikes, so it can be read from a board. */
const ALPHABET = "bcdfghjkmnpqrstvwxz23456789";

export function randomId(length = 16): string {
  let id = "";
  while (id.length < length) id += ALPHABET[randomInt(ALPHABET.length)];
  return id;
}

/** Looks random, and is the same for the same secret. */
export function idFrom(secret: string, length: number): string {
  const words = new Uint32Array(Uint8Array.from(hash("sha512", secret, "buffer")).buffer, 0, length);
  return Array.from(words, (word) => ALPHABET[word % ALPHABET.length]).join("");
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
