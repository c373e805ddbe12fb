import { type Ctx, cookieOf, forgetCookie, keepCookie } from "../request.ts";
import { isClassDevice } from "../visitor.ts";

// A pupil's turn at a class's device. Anyone there can tap any name, so a result is shown only to whoever has just played.

/** So that the next day begins with the names. */
const SITTING_SECONDS = 6 * 3600;

export function endSitting(c: Ctx): void {
  forgetCookie(c, "pupil");
  forgetCookie(c, "played");
}

export async function beginSitting(c: Ctx, token: string): Promise<void> {
  forgetCookie(c, "played");
  keepCookie(c, "pupil", token, (await isClassDevice(c)) ? SITTING_SECONDS : undefined);
}

export async function notePlayed(c: Ctx, gameId: string): Promise<void> {
  if (await isClassDevice(c)) keepCookie(c, "played", gameId, SITTING_SECONDS);
}

/** Of one game or, without its id, of the room that it was in. */
export async function mayShowResult(c: Ctx, gameId?: string): Promise<boolean> {
  const played = cookieOf(c, "played");
  return !(await isClassDevice(c)) || (played !== undefined && played === (gameId ?? played));
}
