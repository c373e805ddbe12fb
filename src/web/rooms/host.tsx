import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { ComponentChildren, JSX } from "preact";
import { gameTitle } from "../../messages/play.ts";
import { ROOM_DAYS } from "../../service/expiry.ts";
import { ownLists } from "../../service/lists.ts";
import { resultsOf, scoreboardOf, type WordResult } from "../../service/room-scores.ts";
import {
  changeRoom,
  createRoom,
  hostedRoom,
  hostedRooms,
  MAX_ROUNDS,
  removePlayer,
  removeRoom,
  USUAL_ROUNDS,
} from "../../service/rooms.ts";
import { ROOM_STATES } from "../../store/schema.ts";
import { joinPath, roomPath } from "../../ui/links.ts";
import { RoomScores } from "../../ui/scoreboard.tsx";
import { Alert, Check, type Choice, DataTable, Field, GameChips, QrCode, Select, Submit } from "../controls.tsx";
import { formOf, orAgain, readFields, requireConfirmation } from "../input.ts";
import { Island, page, plainPage } from "../page.tsx";
import type { Ctx, Env } from "../request.ts";
import { API_ROOT, absoluteUrl } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { RoomRequest } from "./api.ts";

/** `children` say which list. */
export function RoomForm({
  typed = {},
  children,
}: {
  typed?: Record<string, string>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form class="card stack" method="post" action="/rooms">
      <h2>Open a room</h2>
      {children}
      <GameChips chosen={typed.game} />
      <Field
        label="Rounds"
        help="Everyone plays the same words, in an order of their own. A short list gives fewer rounds."
      >
        <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
      </Field>
      <Check name="snowman" checked={"snowman" in typed}>
        In Hangman, draw a snowman
      </Check>
      <Submit>Open the room</Submit>
    </form>
  );
}

const HostAction = z.union([z.object({ state: z.enum(ROOM_STATES) }), z.object({ remove: z.string() })]);

async function roomsPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const host = await visitor(c);
  const choices = [...(await ownLists(c.env.service, host)), ...c.env.service.packs.usual.lists()].map(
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

export const roomPages = new Hono<Env>()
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
        <Island name="scoreboard" of={RoomScores} props={{ scoreboard: await scoreboardOf(c.env.service, room) }} />
      </main>
    );
    return page(c, `Room ${room.code}`, main, { script: "scoreboard.js" });
  })
  .post("/rooms/:code", async (c) => {
    const code = c.req.param("code");
    const action = readFields(HostAction, await formOf(c));
    if ("state" in action) await changeRoom(c.env.service, await visitor(c), code, action.state);
    else await removePlayer(c.env.service, await visitor(c), code, action.remove);
    return c.redirect(roomPath(encodeURIComponent(code)), 303);
  });

function cellText({ result, points }: WordResult): string {
  return result === "solved" ? `✓ ${points}` : result === "missed" ? "missed" : "–";
}

export const resultPages = new Hono<Env>()
  .get("/rooms/:code/results", async (c) => {
    const room = await hostedRoom(c.env.service, await visitor(c), c.req.param("code"));
    const { pupils, words } = await resultsOf(c.env.service, room);
    const content = (
      <>
        <p class="links">
          <a href={roomPath(room.code)}>Back to the board</a>
          <a href={`${API_ROOT}${roomPath(room.code)}/results.csv`}>Download as CSV</a>
        </p>
        <section class="card">
          <h2>Words, the most missed first</h2>
          <DataTable
            label="Words"
            headings={["Word", "Missed", "Solved", "Hints"]}
            rows={words.map(({ word, missed, solved, hints }) => [word, missed, solved, hints])}
          />
        </section>
        <section class="card">
          <h2>Pupils</h2>
          <p class="soft">✓ is solved, with its points. – is not finished.</p>
          <DataTable
            label="Pupils"
            headings={["Pupil", "Solved", "Points", ...(pupils[0]?.words ?? []).map(({ word }) => word)]}
            rows={pupils.map(({ name, solved, score, words: results }) => [
              name,
              solved,
              score,
              ...results.map(cellText),
            ])}
          />
        </section>
        <form class="card stack" method="post" action={`${roomPath(room.code)}/delete`}>
          <p>The room, its nicknames and its games are deleted {ROOM_DAYS} days after it was opened.</p>
          <Check name="sure" required>
            Delete them now
          </Check>
          <Submit plain>Delete the room</Submit>
        </form>
      </>
    );
    return plainPage(c, `Results: ${room.title}`, content, { wide: true });
  })
  .post("/rooms/:code/delete", async (c) => {
    await requireConfirmation(c);
    await removeRoom(c.env.service, await visitor(c), c.req.param("code"));
    return c.redirect("/rooms", 303);
  });
