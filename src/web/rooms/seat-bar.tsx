import { Hono, type MiddlewareHandler } from "hono";
import type { JSX } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import { playableSeat } from "../../service/rooms.ts";
import { findMember, seatToReturnTo } from "../../service/seats.ts";
import { joinPath } from "../../ui/links.ts";
import { asCourtesy } from "../courtesy.ts";
import type { Ctx, Env } from "../request.ts";
import { callerOrNobody } from "../visitor.ts";

/** A pupil's place, as the top of each page tells it. */
export interface Seated {
  room: string;
  name: string;
  /** On the room's own screens: the seat that could be played when the page was made, or "" for none. */
  watched?: string;
}

/** Lets any page lead a pupil back. */
export const findSeatToReturnTo: MiddlewareHandler<Env> = async (c, next) => {
  if (c.req.method === "GET") {
    const found = callerOrNobody(c).then((player) => (player.id ? seatToReturnTo(c.env.service, player) : undefined));
    c.set("seated", await asCourtesy(found));
  }
  return next();
};

export function SeatBar({ say, room, name, watched }: { say: Catalogue } & Seated): JSX.Element {
  const inRoom = watched !== undefined;
  return (
    <aside class="seat-bar" aria-label={say.rooms.room(room)} data-room={joinPath(room)} data-seat={watched}>
      <b>
        <bdi>{name}</bdi>
      </b>
      {inRoom ? (
        <a href={`/join?code=${room}`}>{say.rooms.nextPlayer}</a>
      ) : (
        <a href={joinPath(room)}>{say.rooms.backToRoom}</a>
      )}
    </aside>
  );
}

/** Makes the page that is being answered one of a room's own screens. */
export async function showSeat(c: Ctx, room: string): Promise<void> {
  const player = await callerOrNobody(c);
  const member = await findMember(c.env.service, player, room);
  const watched = (await playableSeat(c.env.service, player, room)) ?? "";
  c.set("seated", member && { room, name: member.name, watched });
}

/** What those screens' script keeps asking. It tells a stranger nothing, not even whether there is such a room. */
export const seatCheck = new Hono<Env>().get("/r/:code/seat", async (c) =>
  c.text((await playableSeat(c.env.service, await callerOrNobody(c), c.req.param("code"))) ?? ""),
);
