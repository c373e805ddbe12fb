import type { MiddlewareHandler } from "hono";
import type { JSX } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import { pupilName } from "../../service/sign-in.ts";
import { HOMEWORK_PATH, joinPath } from "../../ui/links.ts";
import { type Ctx, cookieOf, type Env } from "../request.ts";
import type { Seated } from "../rooms/seat-bar.tsx";
import { callerOrNobody, isClassDevice } from "../visitor.ts";
import { endSitting } from "./sitting.ts";

/** Who is signed in, as the top of each page tells it. */
export interface SignedIn {
  name: string;
  onClassDevice: boolean;
}

async function signedIn(c: Ctx): Promise<SignedIn | undefined> {
  const name = await pupilName(c.env.service, await callerOrNobody(c));
  return name ? { name, onClassDevice: await isClassDevice(c) } : undefined;
}

/** A pupil who has been signed out, by a new card or by the clock, is led from their game to the way back in. */
export const findPupil: MiddlewareHandler<Env> = async (c, next) => {
  const hasCookie = cookieOf(c, "pupil") !== undefined;
  const pupil = hasCookie ? await signedIn(c) : undefined;
  c.set("pupil", pupil);
  if (pupil) return next();
  endSitting(c);
  const wasSignedOut = hasCookie || (await isClassDevice(c));
  return wasSignedOut && c.req.path.startsWith("/games/") ? c.redirect(HOMEWORK_PATH, 303) : next();
};

/** It stands in for a room's bar too. */
export function PupilBar({
  say,
  name,
  onClassDevice,
  seated,
}: { say: Catalogue; seated?: Seated } & SignedIn): JSX.Element {
  return (
    <aside
      class="seat-bar pupil-bar"
      aria-label={say.homework.title}
      data-room={seated && joinPath(seated.room)}
      data-seat={seated?.watched}
    >
      <a href={HOMEWORK_PATH}>
        <b dir="auto">{name}</b>
      </a>
      {seated && seated.watched === undefined && <a href={joinPath(seated.room)}>{say.rooms.backToRoom}</a>}
      <form method="post" action="/sign-out">
        <button type="submit" class="button small">
          {onClassDevice ? say.homework.nextPupil : say.homework.signOut}
        </button>
      </form>
    </aside>
  );
}
