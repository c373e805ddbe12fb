import type { Refusal } from "../games/rules.ts";
import { COOKIES_NEEDED, refusalText } from "./play.ts";

/** Every failure that a user can cause or mend: its stable code, its HTTP status and its wording. */
const PROBLEMS = {
  "invalid-request": [400, (cause: string) => cause],
  "invalid-json": [400, () => "The body is not valid JSON."],
  unauthorized: [401, () => "Send a player's token as “Authorization: Bearer TOKEN”. POST /api/v1/players makes one."],
  "cookies-needed": [401, () => COOKIES_NEEDED],
  "cross-site": [403, () => "This request came from another site, so it was not carried out."],
  "not-found": [404, (what: string) => `There is no such ${what}.`],
  "game-not-over": [409, () => "The review comes once the game is over."],
  "coach-busy": [503, () => "The coach is busy. Try again in a moment."],
  contradiction: [422, (which: string) => which],
  "no-strategy": [
    422,
    (opener?: string) =>
      `No strategy${opener ? ` that opens with ${opener}` : ""} finds every answer within six guesses.`,
  ],
  "room-locked": [403, () => "This room is locked. Ask the host to unlock it."],
  "removed-from-room": [403, () => "The host has removed you from this room."],
  "room-ended": [409, () => "This room has ended."],
  "room-full": [409, (most: number) => `This room is full: it holds ${most} players.`],
  "name-taken": [409, () => "Someone in this room has that nickname. Try another."],
  "invalid-name": [422, (cause: string) => cause],
  "too-many-moves": [422, (most: number) => `A game can have at most ${most} moves. Give up to see the word.`],
  "rate-limited": [429, (seconds: number) => `Too many tries. Wait ${seconds} seconds.`],
  "too-many-streams": [429, () => "Too many live boards are open. Close one first."],
  unavailable: [503, () => "The database cannot be used just now. Try again in a moment."],
  "database-in-use": [500, () => "That database holds Wordnook data already. Give an empty one."],
  "stale-turn": [409, (turn: number) => `The game is at turn ${turn}. Look at it again before you move.`],
  "body-too-large": [413, (limit: string) => `The request is larger than the limit of ${limit}.`],
  "list-too-large": [413, (limit: string) => `The list is over the limit of ${limit}. Split it into smaller ones.`],
  "unsupported-media-type": [415, () => "Send the body as “Content-Type: application/json”."],
  "future-date": [422, (date: string) => `${date} has not begun anywhere yet.`],
  "too-many": [422, (what: string, most: number) => `You can keep at most ${most} ${what}. Delete one first.`],
  "wrong-code": [422, () => "That code is wrong, used or too old. Make a new one on the other device."],
  "no-playable-word": [422, (cause: string) => cause],
  "unreadable-list": [422, (cause: string) => cause],
  "internal-error": [500, () => "Something went wrong on the server."],
  "cannot-write": [500, (path: string, cause: string) => `Cannot write ${path}: ${cause}.`],
  "cannot-listen": [500, (cause: string) => cause],
  "cannot-open-database": [500, (where: string, cause: string) => `Cannot open the database ${where}: ${cause}.`],
  "newer-database": [500, () => "The database was written by a newer Wordnook. Upgrade to open it."],
  "unprintable-text": [422, (where: string, cause: string) => `Cannot print ${where}: ${cause}.`],
  "worksheet-too-large": [422, (cause: string) => cause],
} as const satisfies Record<string, readonly [number, (...details: never[]) => string]>;

type ProblemCode = keyof typeof PROBLEMS;

export const PROBLEM_CODES = Object.keys(PROBLEMS) as ProblemCode[];

export class Problem extends Error {
  constructor(
    readonly code: ProblemCode | Refusal["refused"],
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function problem<Code extends ProblemCode>(
  code: Code,
  ...details: Parameters<(typeof PROBLEMS)[Code][1]>
): Problem {
  const [status, wording] = PROBLEMS[code];
  return new Problem(code, status, (wording as (...details: unknown[]) => string)(...details));
}

export function refusalProblem(refusal: Refusal, language: string): Problem {
  return new Problem(refusal.refused, 422, refusalText(refusal, language));
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EADDRINUSE: "the port is already in use",
  EADDRNOTAVAIL: "this machine has no such address",
  ECONNREFUSED: "nothing answers there",
  ENOTFOUND: "no such host",
};

/** An error from the system or a driver, in a few plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message = String(error) } = error as { code?: string; message?: string };
  return SYSTEM_CAUSES[code] ?? (message || code);
}
