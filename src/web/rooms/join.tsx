import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, listTitle, problemText } from "../../languages/wording.ts";
import { startGame } from "../../service/games.ts";
import { typedCode } from "../../service/ids.ts";
import { scoreboardOf } from "../../service/room-scores.ts";
import type { Room } from "../../service/rooms.ts";
import { closedRoom, findMember, joinRoom, MAX_NAME_LENGTH, type Member, namesOnDevice } from "../../service/seats.ts";
import { sentences } from "../../ui/board.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Alert, Field, Submit } from "../../ui/forms/fields.tsx";
import { Picture } from "../../ui/game-card.tsx";
import { HOMEWORK_PATH, joinPath } from "../../ui/links.ts";
import { ClassTotal } from "../../ui/room-ending.tsx";
import { mayShowResult } from "../homework/sitting.ts";
import { formOf, orAgain } from "../input.ts";
import { plainPage } from "../page.tsx";
import { gamePage } from "../play/game.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { statusOf } from "../statuses.ts";
import { enrolledVisitor, visitor, welcomedVisitor } from "../visitor.ts";
import { roomByCode } from "./api.ts";
import { showSeat } from "./seat-bar.tsx";

function NameForm({ say, typed, room }: { say: Catalogue; typed: Record<string, string>; room?: Room }): JSX.Element {
  return (
    <form class="card stack" method="post" action="/join">
      {room && <p>{say.rooms.summary(gameTitle(say, room.game), listTitle(say, room.list), room.rounds)}</p>}
      <Field label={say.rooms.code}>
        <input {...RAW_TEXT} name="code" value={typed.code} autocapitalize="characters" required maxLength={12} />
      </Field>
      <Field label={say.rooms.nickname} help={say.rooms.nicknameHelp}>
        <input type="text" name="name" value={typed.name} autocomplete="off" required maxLength={MAX_NAME_LENGTH} />
      </Field>
      <Submit>{say.rooms.joinIt}</Submit>
    </form>
  );
}

function EarlierNames({ say, code, names }: { say: Catalogue; code: string; names: string[] }): JSX.Element {
  return (
    <form class="card stack" method="post" action="/join">
      <h2>{say.rooms.carryOn}</h2>
      <input type="hidden" name="code" value={code} />
      <div class="buttons">
        {names.map((name) => (
          <button type="submit" class="button" name="name" value={name}>
            {say.rooms.carryOnAs(name)}
          </button>
        ))}
      </div>
    </form>
  );
}

/** A room that is known to be closed says so in place of the form. */
async function joinPage(
  c: Ctx,
  typed: Record<string, string>,
  { room, fault }: { room?: Room; fault?: string } = {},
): Promise<Response> {
  const say = sayOf(c);
  const player = await welcomedVisitor(c);
  const code = typedCode(typed.code ?? "");
  const names = await namesOnDevice(c.env.service, player, code);
  const closed = room && closedRoom(room.state);
  if (names.length > 0) c.set("seated", undefined);
  const content = (
    <>
      <Alert>{closed ? problemText(say, closed) : fault}</Alert>
      {closed ? (
        <p class="links">
          {room.state === "locked" && <a href={`/join?code=${code}`}>{say.rooms.tryAgain}</a>}
          {room.assignment ? (
            <a href={HOMEWORK_PATH}>{say.homework.back}</a>
          ) : (
            <a href="/join">{say.rooms.anotherCode}</a>
          )}
        </p>
      ) : (
        <NameForm say={say} typed={typed} room={room} />
      )}
      {names.length > 0 && <EarlierNames say={say} code={code} names={names} />}
    </>
  );
  return plainPage(c, say.rooms.join, content, { picture: "classroom" });
}

async function finishedPage(c: Ctx, room: Room, { name, solved, failed, score }: Member): Promise<Response> {
  const say = sayOf(c);
  const content = (
    <section class="card finale">
      <Picture name={solved > 0 ? "cheer" : "shrug"} />
      <h2>{solved > 0 ? say.rooms.wellDone(name) : say.rooms.thanks(name)}</h2>
      <p>
        {sentences(say.rooms.score(solved, room.rounds, score), solved + failed < room.rounds && say.rooms.hasEnded)}
      </p>
      {room.state === "ended" && (
        <ClassTotal say={say.scoreboard} scoreboard={await scoreboardOf(c.env.service, room)} />
      )}
      <a class="button primary" href="/">
        {c.get("pupil") ? say.homework.back : say.rooms.playMore}
      </a>
    </section>
  );
  return plainPage(c, listTitle(say, room.list), content);
}

/** Shows a room's page, or the form again if its code was wrong. */
function inRoom(c: Ctx, code: string, show: (room: Room) => Promise<Response>): Promise<Response> {
  return orAgain(
    c,
    async () => show(await roomByCode(c, await visitor(c), code)),
    (fault) => joinPage(c, { code }, { fault }),
  );
}

async function pupilsPage(c: Ctx, room: Room): Promise<Response> {
  const { service } = c.env;
  const player = await visitor(c);
  if (room.assignment && !player.classId) return c.redirect(HOMEWORK_PATH, 303);
  const seated = await findMember(service, player, room.code);
  const member =
    seated ?? (room.assignment && room.state === "open" && (await joinRoom(service, player, room, "")).member);
  if (!member) return joinPage(c, { code: room.code }, { room });
  if (!member.removed && room.state !== "ended" && member.solved + member.failed < room.rounds)
    return gamePage(c, (await startGame(service, player, { game: room.game, room: room.code })).view);
  await showSeat(c, room.code);
  if (!member.removed && !(await mayShowResult(c))) return c.redirect(HOMEWORK_PATH, 303);
  if (!member.removed) return finishedPage(c, room, member);
  const removal = new Problem({ code: "removed-from-room" });
  c.status(statusOf(removal) as 403);
  return plainPage(c, listTitle(sayOf(c), room.list), <Alert>{problemText(sayOf(c), removal)}</Alert>);
}

export const joinPages = new Hono<Env>()
  // With a code, it is where the next pupil on a shared device begins.
  .get("/join", (c) => {
    const code = c.req.query("code");
    if (!code) return joinPage(c, {});
    return inRoom(c, code, (room) =>
      room.assignment ? pupilsPage(c, room) : joinPage(c, { code: room.code }, { room }),
    );
  })
  .post("/join", async (c) => {
    const typed = await formOf(c);
    async function attempt(): Promise<Response> {
      const room = await roomByCode(c, await visitor(c), typed.code ?? "");
      if (!room.assignment)
        await joinRoom(c.env.service, await enrolledVisitor(c), room, typed.name ?? "", sayOf(c).tag);
      return c.redirect(joinPath(room.code), 303);
    }
    return orAgain(c, attempt, (fault) => joinPage(c, typed, { fault }));
  })
  // One address for the whole lesson: it shows whatever the pupil should see now.
  .get("/r/:code", (c) => inRoom(c, c.req.param("code"), (room) => pupilsPage(c, room)));
