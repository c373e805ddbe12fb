import { Hono } from "hono";
import { Problem } from "../../codes.ts";
import { gameTitle, plural } from "../../messages/play.ts";
import { startGame } from "../../service/games.ts";
import { findMember, joinRoom, MAX_NAME_LENGTH } from "../../service/rooms.ts";
import type { MemberRow, RoomRow } from "../../store/rooms.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { joinPath } from "../../ui/links.ts";
import { Alert, Field, Submit } from "../controls.tsx";
import { formOf, orAgain } from "../input.ts";
import { plainPage } from "../page.tsx";
import { gamePage } from "../play/game.tsx";
import type { Ctx, Env } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { roomByCode } from "./api.ts";

function joinPage(
  c: Ctx,
  typed: Record<string, string>,
  { room, fault }: { room?: RoomRow; fault?: string } = {},
): Response {
  const content = (
    <>
      <Alert>{fault}</Alert>
      <form class="card stack" method="post" action="/join">
        {room && <p>{`${gameTitle(room.game)}: ${room.title}, ${plural(room.rounds, "word")}.`}</p>}
        <Field label="Room code">
          <input {...RAW_TEXT} name="code" value={typed.code} autocapitalize="characters" required maxLength={12} />
        </Field>
        <Field label="Your nickname" help="Everyone in the room will see it. A first name is plenty.">
          <input type="text" name="name" value={typed.name} autocomplete="off" required maxLength={MAX_NAME_LENGTH} />
        </Field>
        <Submit>Join</Submit>
      </form>
    </>
  );
  return plainPage(c, "Join a room", content);
}

function finishedPage(c: Ctx, room: RoomRow, { name, solved, failed, score }: MemberRow): Response {
  const content = (
    <section class="card">
      <h2>{solved > 0 ? `Well done, ${name}!` : `Thanks for playing, ${name}!`}</h2>
      <p>
        You solved {solved} of {plural(room.rounds, "word")}, for {plural(score, "point")}.
        {solved + failed < room.rounds && " The room has ended."}
      </p>
      <a href="/">Play more games</a>
    </section>
  );
  return plainPage(c, room.title, content);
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
