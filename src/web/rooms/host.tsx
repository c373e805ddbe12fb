import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { ComponentChildren, JSX } from "preact";
import { pictureAmong } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, listTitle } from "../../languages/wording.ts";
import { ROOM_DAYS } from "../../service/expiry.ts";
import { ownLists } from "../../service/lists.ts";
import { resultsOf, scoreboardOf, type WordResult } from "../../service/room-scores.ts";
import {
  changeRoom,
  createRoom,
  hostedRoom,
  hostedRooms,
  MAX_ROUNDS,
  ROOM_STATES,
  removePlayer,
  removeRoom,
  USUAL_ROUNDS,
} from "../../service/rooms.ts";
import { withPart } from "../../ui/controls.tsx";
import { joinPath, roomPath } from "../../ui/links.ts";
import { RoomScores } from "../../ui/scoreboard.tsx";
import { Alert, DataTable, DeleteForm, Field, GameChips, PictureChecks, QrCode, Select, Submit } from "../controls.tsx";
import type { Choice } from "../game-parts.ts";
import { formOf, orAgain, readFields, requireConfirmation } from "../input.ts";
import { Island, page, plainPage } from "../page.tsx";
import { API_ROOT, absoluteUrl, type Ctx, type Env, sayOf } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { RoomSchema } from "./api.ts";

/** `children` say which list. */
export function RoomForm({
  say,
  typed = {},
  children,
}: {
  say: Catalogue;
  typed?: Record<string, string>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form class="card stack" method="post" action="/rooms">
      <h2>{say.rooms.open}</h2>
      {children}
      <GameChips say={say} chosen={typed.game} />
      <Field label={say.rooms.rounds} help={say.rooms.roundsHelp}>
        <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
      </Field>
      <PictureChecks say={say} chosen={pictureAmong(typed)} label="inRoom" />
      <Submit>{say.rooms.openIt}</Submit>
    </form>
  );
}

const HostAction = z.union([z.object({ state: z.enum(ROOM_STATES) }), z.object({ remove: z.string() })]);

async function roomsPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const host = await visitor(c);
  const choices = [...(await ownLists(c.env.service, host)), ...c.env.service.packs.usual.lists()].map(
    (list): Choice => [list.id, listTitle(say, list)],
  );
  const earlier = await hostedRooms(c.env.service, host);
  const content = (
    <>
      <Alert>{fault}</Alert>
      <RoomForm say={say} typed={typed}>
        <Select label={say.rooms.words} name="list" choices={choices} chosen={typed.list} />
        <a href="/lists">{say.rooms.makeList}</a>
      </RoomForm>
      {earlier.length > 0 && (
        <section class="card">
          <h2>{say.rooms.earlier}</h2>
          <ul>
            {earlier.map(({ code, list, game, state }) => (
              <li>
                <a href={roomPath(code)}>{code}</a>:{" "}
                {say.format.list([listTitle(say, list), gameTitle(say, game), say.rooms.states[state]])}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, say.rooms.title, content);
}

function Invitation({ say, code, url }: { say: Catalogue; code: string; url: string }): JSX.Element {
  return (
    <section class="card invitation" aria-label={say.rooms.howToJoin}>
      <p>{withPart(say.rooms.goTo, <b>{`${new URL(url).host}/join`}</b>)}</p>
      <p class="code">{code}</p>
      <QrCode say={say} url={url} />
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
        ...readFields(RoomSchema, typed, ["rounds"]),
        picture: pictureAmong(typed),
      };
      return c.redirect(roomPath((await createRoom(c.env.service, host, request)).code), 303);
    }
    return orAgain(c, open, (fault) => roomsPage(c, typed, fault));
  })
  .get("/rooms/:code", async (c) => {
    const room = await hostedRoom(c.env.service, await visitor(c), c.req.param("code"));
    const say = sayOf(c);
    const scoreboard = await scoreboardOf(c.env.service, room);
    const main = (
      <main class="page room">
        <h1>{`${gameTitle(say, room.game)}: ${listTitle(say, room.list)}`}</h1>
        {room.state !== "ended" && <Invitation say={say} code={room.code} url={absoluteUrl(c, joinPath(room.code))} />}
        <Island name="scoreboard" data={{ scoreboard }}>
          <RoomScores say={say.scoreboard} scoreboard={scoreboard} />
        </Island>
      </main>
    );
    return page(c, say.rooms.room(room.code), main, { script: "scoreboard" });
  })
  .post("/rooms/:code", async (c) => {
    const code = c.req.param("code");
    const action = readFields(HostAction, await formOf(c));
    if ("state" in action) await changeRoom(c.env.service, await visitor(c), code, action.state);
    else await removePlayer(c.env.service, await visitor(c), code, action.remove);
    return c.redirect(roomPath(encodeURIComponent(code)), 303);
  });

function cellText(say: Catalogue, { result, points }: WordResult): string {
  return result === "solved" ? `✓ ${points}` : result === "missed" ? say.results.outcomes.missed : "–";
}

export const resultPages = new Hono<Env>()
  .get("/rooms/:code/results", async (c) => {
    const say = sayOf(c);
    const { room, pupils, words } = await resultsOf(c.env.service, await visitor(c), c.req.param("code"));
    const content = (
      <>
        <p class="links">
          <a href={roomPath(room.code)}>{say.results.back}</a>
          <a href={`${API_ROOT}${roomPath(room.code)}/results.csv`}>{say.results.csv}</a>
        </p>
        <section class="card">
          <h2>{say.results.byWord}</h2>
          <DataTable
            label={say.results.words}
            headings={[
              say.results.headings.word,
              say.results.headings.missed,
              say.results.headings.solved,
              say.results.headings.hints,
            ]}
            rows={words.map(({ word, missed, solved, hints }) => [word, missed, solved, hints])}
          />
        </section>
        <section class="card">
          <h2>{say.results.pupils}</h2>
          <p class="soft">{say.results.legend}</p>
          <DataTable
            label={say.results.pupils}
            headings={[
              say.results.headings.pupil,
              say.results.headings.solved,
              say.results.headings.points,
              ...(pupils[0]?.words ?? []).map(({ word }) => word),
            ]}
            rows={pupils.map(({ name, solved, score, words: results }) => [
              name,
              solved,
              score,
              ...results.map((result) => cellText(say, result)),
            ])}
          />
        </section>
        <DeleteForm action={`${roomPath(room.code)}/delete`} sure={say.results.sure} submit={say.results.delete}>
          <p>{say.results.kept(ROOM_DAYS)}</p>
        </DeleteForm>
      </>
    );
    return plainPage(c, say.results.title(listTitle(say, room.list)), content, { wide: true });
  })
  .post("/rooms/:code/delete", async (c) => {
    await requireConfirmation(c);
    await removeRoom(c.env.service, await visitor(c), c.req.param("code"));
    return c.redirect("/rooms", 303);
  });
