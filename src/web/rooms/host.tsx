import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { ComponentChildren, JSX } from "preact";
import { MAX_ROUNDS, USUAL_ROUNDS } from "../../engine/match.ts";
import { GAME_NAMES, ONE_WORD_GAMES, pictureAmong } from "../../games/rules.ts";
import type { Suits } from "../../jobs/lists.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame, gameTitle, listTitle } from "../../languages/wording.ts";
import { classesOf, type SchoolClass } from "../../service/classes.ts";
import { listToManage, listWithClues, ownLists } from "../../service/lists.ts";
import { scoreboardOf } from "../../service/room-scores.ts";
import { changeRoom, createRoom, hostedRoom, hostedRooms, ROOM_STATES, type Room } from "../../service/rooms.ts";
import { setRemoved } from "../../service/seats.ts";
import type { Choice } from "../../ui/choices.ts";
import { withPart } from "../../ui/controls.tsx";
import { Chips, GameChips, WayChips } from "../../ui/forms/chips.tsx";
import { Alert, Field, PictureChecks, Select, Submit } from "../../ui/forms/fields.tsx";
import { QrCode } from "../../ui/forms/link-to-send.tsx";
import { Picture } from "../../ui/game-card.tsx";
import { Island } from "../../ui/island.tsx";
import { cardPath, joinPath, roomPath } from "../../ui/links.ts";
import { ClueChips, WordLanguages } from "../../ui/pages/languages.tsx";
import { RoomScores } from "../../ui/scoreboard.tsx";
import { teacherOf } from "../classes/teacher.ts";
import { OnlyHere, TypedAddress } from "../controls.tsx";
import { formOf, orAgain, readFields } from "../input.ts";
import { page, plainPage } from "../page.tsx";
import { absoluteUrl, type Ctx, cookieOf, type Env, keepCookie, sayOf } from "../request.ts";
import { isTeacher, requireTeacher, TeacherKeyForm } from "../teacher-key.tsx";
import { dateFor, enrolledVisitor, visitor, wordLanguageOf, wordsShown } from "../visitor.ts";
import { RoomSchema } from "./api.ts";

/** Which of a list's words each game leaves out, and the games that it has too few words for. */
function unsuitedNotes(say: Catalogue, suits: Suits): string[] {
  return GAME_NAMES.flatMap((game) => {
    const { playable, unsuited, examples } = suits[game];
    if (!ONE_WORD_GAMES.includes(game)) return playable ? [] : aboutGame(say, game).needs;
    return unsuited > 0 ? say.rooms.leavesOut(gameTitle(say, game), unsuited, examples) : [];
  });
}

export function Unsuited({ say, suits }: { say: Catalogue; suits: Suits }): JSX.Element[] {
  return unsuitedNotes(say, suits).map((note) => <p class="soft">{note}</p>);
}

/** `children` say which list, and `notes` what of it does not suit a game. */
export function RoomForm({
  say,
  typed = {},
  notes,
  hasPicture,
  classes,
  children,
}: {
  say: Catalogue;
  typed?: Record<string, string>;
  notes: ComponentChildren;
  /** The list has chosen one, which its rooms take. */
  hasPicture?: boolean;
  classes: SchoolClass[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form class="card stack" method="post" action="/rooms">
      <h2>{say.rooms.open}</h2>
      {children}
      {classes.length > 0 && (
        <Chips
          label={say.classes.roomFor}
          name="class"
          choices={[["", say.classes.anyone], ...classes.map(({ id, name }): Choice => [id, name])]}
          chosen={typed.class}
          help={say.classes.roomHelp}
        />
      )}
      <GameChips say={say} chosen={typed.game} />
      {notes}
      <WayChips say={say} chosen={typed} />
      <Field label={say.rooms.rounds} help={say.rooms.roundsHelp}>
        <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
      </Field>
      {!hasPicture && <PictureChecks say={say} chosen={pictureAmong(typed)} label="inRoom" />}
      <Submit>{say.rooms.openIt}</Submit>
    </form>
  );
}

const HostAction = z.union([
  z.object({ state: z.enum(ROOM_STATES) }),
  z.object({ remove: z.string() }),
  z.object({ restore: z.string() }),
  z.object({ scores: z.enum(["shown", "hidden"]) }),
]);

async function roomsPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const host = await visitor(c);
  const { service } = c.env;
  const own = await ownLists(service, host);
  const choices = [...own, ...service.packs.orUsual(wordLanguageOf(c)).lists()].map(
    (list): Choice => [list.id, listTitle(say, list)],
  );
  const notes: JSX.Element[] = [];
  for (const { id } of own) {
    const { title, suits } = await listToManage(service, host, id);
    if (unsuitedNotes(say, suits).length === 0) continue;
    notes.push(
      <details open={id === (typed.list ?? own[0]?.id)}>
        <summary>{say.rooms.unsuitedIn(title)}</summary>
        <Unsuited say={say} suits={suits} />
      </details>,
    );
  }
  const earlier = await hostedRooms(service, host);
  const content = (
    <>
      <Alert>{fault}</Alert>
      {(await isTeacher(c)) ? (
        <>
          <WordLanguages say={say} words={wordsShown(c)} page="/rooms" />
          <RoomForm say={say} typed={typed} notes={notes} classes={await classesOf(service, await teacherOf(c))}>
            <Select label={say.rooms.words} name="list" choices={choices} chosen={typed.list} />
            <a href="/lists">{say.rooms.makeList}</a>
            <ClueChips say={say} words={wordsShown(c)} chosen={typed.clues} />
          </RoomForm>
        </>
      ) : (
        <TeacherKeyForm say={say} next="/rooms" />
      )}
      {earlier.length > 0 && (
        <section class="card">
          <h2>{say.rooms.earlier}</h2>
          <ul>
            {earlier.map(({ code, list, game, state, openedAt, players }) => (
              <li>
                <a href={roomPath(code)}>{code}</a>
                {" · "}
                {say.format.list([
                  listTitle(say, list),
                  gameTitle(say, game),
                  say.format.date(dateFor(c, openedAt)),
                  say.rooms.size(players),
                  say.rooms.states[state],
                ])}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, say.rooms.title, content, { picture: "classroom" });
}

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
  .get("/rooms", (c) => roomsPage(c, { class: c.req.query("class") ?? "" }))
  .post("/rooms", async (c) => {
    const typed = await formOf(c);
    async function open(): Promise<Response> {
      await requireTeacher(c);
      const host = { ...(await teacherOf(c)), ...(await enrolledVisitor(c)), key: typed.key };
      const fields = readFields(RoomSchema, typed, ["rounds"]);
      const list = listWithClues(c.env.service, fields.list, typed.clues);
      const request = { ...fields, list, picture: pictureAmong(typed) };
      return c.redirect(roomPath((await createRoom(c.env.service, host, request)).code), 303);
    }
    return orAgain(c, open, (fault) => roomsPage(c, typed, fault));
  })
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
