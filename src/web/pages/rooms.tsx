import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import { gameTitle } from "../../messages/play.ts";
import { ownLists } from "../../service/own-lists.ts";
import { boardOf } from "../../service/room-board.ts";
import { changeRoom, createRoom, hostedRoom, hostedRooms, removePlayer } from "../../service/rooms.ts";
import { ROOM_STATES } from "../../store/schema.ts";
import { joinPath, roomPath } from "../../ui/links.ts";
import { RoomBoard } from "../../ui/room-board.tsx";
import { builtInLists } from "../../words/built-in.ts";
import { absoluteUrl } from "../addresses.ts";
import type { Ctx, Env } from "../context.ts";
import { enrolledVisitor, visitor } from "../identity.ts";
import { RoomRequest, readFields } from "../input.ts";
import { Alert, type Choice, Select } from "./controls.tsx";
import { Island, page, plainPage } from "./layout.tsx";
import { formOf, orAgain } from "./posts.ts";
import { QrCode } from "./qr.tsx";
import { RoomForm } from "./room-form.tsx";

const HostAction = z.union([z.object({ state: z.enum(ROOM_STATES) }), z.object({ remove: z.string() })]);

async function roomsPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const host = await visitor(c);
  const choices = [...(await ownLists(c.env.service, host)), ...builtInLists()].map(
    ({ id, title }): Choice => [id, title],
  );
  const earlier = await hostedRooms(c.env.service, host);
  const content = (
    <>
      <Alert>{fault}</Alert>
      <RoomForm typed={typed}>
        <Select label="Words" name="list" choices={choices} chosen={typed.list} />
        <a href="/lists">Make a list of your own</a>
      </RoomForm>
      {earlier.length > 0 && (
        <section class="card">
          <h2>Your rooms</h2>
          <ul>
            {earlier.map(({ code, title, game, state }) => (
              <li>
                <a href={roomPath(code)}>{code}</a>: {title}, {gameTitle(game)}, {state}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, "Classroom rooms", content);
}

function Invitation({ code, url }: { code: string; url: string }): JSX.Element {
  return (
    <section class="card invitation" aria-label="How to join">
      <p>
        Go to <b>{`${new URL(url).host}/join`}</b> and enter
      </p>
      <p class="code">{code}</p>
      <QrCode url={url} />
    </section>
  );
}

export const rooms = new Hono<Env>()
  .get("/rooms", (c) => roomsPage(c))
  .post("/rooms", async (c) => {
    const typed = await formOf(c);
    async function open(): Promise<Response> {
      const host = { ...(await enrolledVisitor(c)), key: typed.key };
      const request = {
        ...readFields(RoomRequest, typed, ["rounds"]),
        picture: typed.snowman ? ("snowman" as const) : undefined,
      };
      return c.redirect(roomPath((await createRoom(c.env.service, host, request)).code), 303);
    }
    return orAgain(c, open, (fault) => roomsPage(c, typed, fault));
  })
  .get("/rooms/:code", async (c) => {
    const room = await hostedRoom(c.env.service, await visitor(c), c.req.param("code"));
    const main = (
      <main class="page room">
        <h1>{`${gameTitle(room.game)}: ${room.title}`}</h1>
        {room.state !== "ended" && <Invitation code={room.code} url={absoluteUrl(c, joinPath(room.code))} />}
        <Island name="board" of={RoomBoard} props={{ board: await boardOf(c.env.service, room) }} />
      </main>
    );
    return page(c, `Room ${room.code}`, main, { script: "board.js" });
  })
  .post("/rooms/:code", async (c) => {
    const code = c.req.param("code");
    const action = readFields(HostAction, await formOf(c));
    if ("state" in action) await changeRoom(c.env.service, await visitor(c), code, action.state);
    else await removePlayer(c.env.service, await visitor(c), code, action.remove);
    return c.redirect(roomPath(encodeURIComponent(code)), 303);
  });
