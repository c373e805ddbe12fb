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
import { createRoom } from "../../service/rooms.ts";
import type { Choice } from "../../ui/choices.ts";
import { Chips, GameChips, WayChips } from "../../ui/forms/chips.tsx";
import { Alert, Field, PictureChecks, Select, Submit } from "../../ui/forms/fields.tsx";
import { roomPath } from "../../ui/links.ts";
import { ClueChips, WordLanguages } from "../../ui/pages/languages.tsx";
import { teacherOf } from "../classes/teacher.ts";
import { formOf, orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { isTeacher, requireTeacher, TeacherKeyForm } from "../teacher-key.tsx";
import { enrolledVisitor, visitor, withBuiltInLists, wordsShown } from "../visitor.ts";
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
      <WayChips say={say} chosen={typed} />
      <Field label={say.rooms.rounds} help={say.rooms.roundsHelp}>
        <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
      </Field>
      {!hasPicture && <PictureChecks say={say} chosen={pictureAmong(typed)} label="inRoom" />}
      <Submit>{say.rooms.openIt}</Submit>
      {notes}
    </form>
  );
}

const RoomFields = RoomSchema.extend({ class: z.string().max(64).optional() });

async function roomsPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const host = await visitor(c);
  const { service } = c.env;
  const own = await ownLists(service, host);
  const choices = withBuiltInLists(c, own).map((list): Choice => [list.id, listTitle(say, list)]);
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
    </>
  );
  return plainPage(c, say.rooms.title, content, { picture: "classroom" });
}

export const roomOpening = new Hono<Env>()
  .get("/rooms", (c) => roomsPage(c, { class: c.req.query("class") ?? "" }))
  .post("/rooms", async (c) => {
    const typed = await formOf(c);
    async function open(): Promise<Response> {
      await requireTeacher(c);
      const host = { ...(await teacherOf(c)), ...(await enrolledVisitor(c)), key: typed.key };
      const fields = readFields(RoomFields, typed, ["rounds"]);
      const list = listWithClues(c.env.service, fields.list, typed.clues);
      const request = { ...fields, list, picture: pictureAmong(typed) };
      return c.redirect(roomPath((await createRoom(c.env.service, host, request)).code), 303);
    }
    return orAgain(c, open, (fault) => roomsPage(c, typed, fault));
  });
