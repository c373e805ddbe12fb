import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, listTitle } from "../../languages/wording.ts";
import { scoreboardOf } from "../../service/room-scores.ts";
import { changeRoom, hostedRoom, ROOM_STATES, type Room } from "../../service/rooms.ts";
import { setRemoved } from "../../service/seats.ts";
import { withPart } from "../../ui/controls.tsx";
import { QrCode } from "../../ui/forms/link-to-send.tsx";
import { Picture } from "../../ui/game-card.tsx";
import { Island } from "../../ui/island.tsx";
import { cardPath, joinPath, roomPath } from "../../ui/links.ts";
import { RoomScores } from "../../ui/scoreboard.tsx";
import { OnlyHere, TypedAddress } from "../controls.tsx";
import { formOf, readFields } from "../input.ts";
import { page } from "../page.tsx";
import { absoluteUrl, cookieOf, type Env, keepCookie, sayOf } from "../request.ts";
import { visitor } from "../visitor.ts";

const HostAction = z.union([
  z.object({ state: z.enum(ROOM_STATES) }),
  z.object({ remove: z.string() }),
  z.object({ restore: z.string() }),
  z.object({ scores: z.enum(["shown", "hidden"]) }),
]);

function Invitation({
  say,
  room: { code, assignment },
  url,
}: {
  say: Catalogue;
  room: Room;
  url: string;
}): JSX.Element {
  const address = <TypedAddress url={new URL(assignment ? cardPath() : "/join", url).href} />;
  return (
    <section class="card invitation" aria-label={say.rooms.howToJoin}>
      <p>{withPart(assignment ? say.homework.roomAt : say.rooms.goTo, address)}</p>
      {!assignment && <p class="code">{code}</p>}
      <QrCode say={say} url={url} />
      <OnlyHere say={say} url={url} />
    </section>
  );
}

export const roomPages = new Hono<Env>()
  .get("/rooms/:code", async (c) => {
    const room = await hostedRoom(c.env.service, await visitor(c), c.req.param("code"));
    const say = sayOf(c);
    const scoreboard = await scoreboardOf(c.env.service, room);
    // A class's pupils are not shown each other's results unless their teacher asks.
    const hidesScores = (cookieOf(c, "scores") ?? (room.assignment && "hidden")) === "hidden";
    const removed = c.req.query("removed");
    const main = (
      <main class={room.state === "ended" ? "page room" : "page room inviting"}>
        <h1>
          <Picture name={room.game} />
          {`${gameTitle(say, room.game)}: ${listTitle(say, room.list)}`}
        </h1>
        {removed && !scoreboard.players.some(({ id }) => id === removed) && (
          <form class="buttons undo" method="post" action={roomPath(room.code)}>
            <span role="status">{say.rooms.playerRemoved}</span>
            <button type="submit" class="button small" name="restore" value={removed}>
              {say.rooms.undo}
            </button>
          </form>
        )}
        {room.state !== "ended" && <Invitation say={say} room={room} url={absoluteUrl(c, joinPath(room.code))} />}
        <Island name="scoreboard" data={{ scoreboard, hidesScores }}>
          <RoomScores say={say.scoreboard} scoreboard={scoreboard} hidesScores={hidesScores} />
        </Island>
      </main>
    );
    return page(c, say.rooms.room(room.code), main, { script: "scoreboard" });
  })
  .post("/rooms/:code", async (c) => {
    const code = c.req.param("code");
    const action = readFields(HostAction, await formOf(c));
    const [{ service }, host] = [c.env, await visitor(c)];
    // It is the projector that shows scores or not, in every room.
    if ("scores" in action) keepCookie(c, "scores", action.scores);
    else if ("state" in action) await changeRoom(service, host, code, action.state);
    else if ("remove" in action) await setRemoved(service, host, code, action.remove, true);
    else await setRemoved(service, host, code, action.restore, false);
    const undo = "remove" in action ? `?removed=${encodeURIComponent(action.remove)}` : "";
    return c.redirect(roomPath(encodeURIComponent(code)) + undo, 303);
  });
