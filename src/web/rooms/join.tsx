import { Hono } from "hono";
import { Problem } from "../../codes.ts";
import { gameTitle, listTitle } from "../../languages/wording.ts";
import { startGame } from "../../service/games.ts";
import { findMember, joinRoom, MAX_NAME_LENGTH, type Member, type Room } from "../../service/rooms.ts";
import { sentences } from "../../ui/board.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { joinPath } from "../../ui/links.ts";
import { Alert, Field, Submit } from "../controls.tsx";
import { formOf, orAgain } from "../input.ts";
import { plainPage } from "../page.tsx";
import { gamePage } from "../play/game.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { roomByCode } from "./api.ts";

function joinPage(
  c: Ctx,
  typed: Record<string, string>,
  { room, fault }: { room?: Room; fault?: string } = {},
): Response {
  const say = sayOf(c);
  const content = (
    <>
      <Alert>{fault}</Alert>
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
    </>
  );
  return plainPage(c, say.rooms.join, content);
}

function finishedPage(c: Ctx, room: Room, { name, solved, failed, score }: Member): Response {
  const say = sayOf(c);
  const content = (
    <section class="card">
      <h2>{solved > 0 ? say.rooms.wellDone(name) : say.rooms.thanks(name)}</h2>
      <p>
        {sentences(say.rooms.score(solved, room.rounds, score), solved + failed < room.rounds && say.rooms.hasEnded)}
      </p>
      <a href="/">{say.rooms.playMore}</a>
    </section>
  );
  return plainPage(c, listTitle(say, room.list), content);
}

export const joinPages = new Hono<Env>()
  .get("/join", (c) => joinPage(c, {}))
  .post("/join", async (c) => {
    const typed = await formOf(c);
    async function attempt(): Promise<Response> {
      const player = await enrolledVisitor(c);
      const room = await roomByCode(c, player, typed.code ?? "");
      await joinRoom(c.env.service, player, room, typed.name ?? "");
      return c.redirect(joinPath(room.code), 303);
    }
    return orAgain(c, attempt, (fault) => joinPage(c, typed, { fault }));
  })
  // One address for the whole lesson: it shows whatever the pupil should see now.
  .get("/r/:code", async (c) => {
    const { service } = c.env;
    const player = await visitor(c);
    const room = await roomByCode(c, player, c.req.param("code"));
    const member = await findMember(service, player, room.code);
    if (!member) return joinPage(c, { code: room.code }, { room });
    if (member.removed) throw new Problem({ code: "removed-from-room" });
    if (room.state === "ended" || member.solved + member.failed >= room.rounds) return finishedPage(c, room, member);
    return gamePage(c, (await startGame(service, player, { game: room.game, room: room.code })).view);
  });
