import { typedCode } from "../service/ids.ts";
import { findMember } from "../service/room-play.ts";
import { requireRoom } from "../service/rooms.ts";
import type { Player } from "../service/service.ts";
import type { RoomRow } from "../store/rooms.ts";
import type { Ctx } from "./context.ts";
import { tryCode } from "./rate-limits.ts";

/** The room with a code. Its members are not guessing, so others' wrong codes never shut them out. */
export async function roomByCode(c: Ctx, player: Player, code: string): Promise<RoomRow> {
  const { service, site } = c.env;
  if (await findMember(service, player, typedCode(code))) return requireRoom(service, code);
  const room = await tryCode(c, () => requireRoom(service, code));
  // Guesses that were sent all at once have been counted by now.
  site.limits.wrongCodes.check(c);
  return room;
}
