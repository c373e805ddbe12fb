import { Problem, type ProblemCode } from "../codes.ts";

export const STATUS_BY_CODE: Record<ProblemCode, number> = {
  "invalid-request": 400,
  "invalid-json": 400,
  unauthorized: 401,
  "cookies-needed": 401,
  "cross-site": 403,
  "teacher-key-needed": 403,
  "room-locked": 403,
  "removed-from-room": 403,
  "not-for-pupils": 403,
  "class-device": 403,
  "not-found": 404,
  "stale-turn": 409,
  "stale-list": 409,
  "game-not-over": 409,
  "room-ended": 409,
  "room-full": 409,
  "name-taken": 409,
  "assignment-done": 409,
  "body-too-large": 413,
  "list-too-large": 413,
  "unsupported-media-type": 415,
  "too-many-moves": 422,
  "future-date": 422,
  "too-many": 422,
  "storage-full": 422,
  "wrong-code": 422,
  "no-playable-word": 422,
  "invalid-name": 422,
  "unreadable-list": 422,
  "unprintable-text": 422,
  "worksheet-too-large": 422,
  "too-costly": 422,
  "rate-limited": 429,
  "too-many-streams": 429,
  "internal-error": 500,
  unavailable: 503,
  "coach-busy": 503,
  busy: 503,
};

const REFUSED = 422;

export function statusOf({ code, fault }: Problem): number {
  return fault.code === "refused" ? REFUSED : STATUS_BY_CODE[code as ProblemCode];
}

/** Whether an error is a problem that the caller can mend. */
export function isCallersFault(error: unknown): error is Problem {
  return error instanceof Problem && statusOf(error) < 500;
}
