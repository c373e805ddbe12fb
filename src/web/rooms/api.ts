import { z } from "@hono/zod-openapi";
import { MAX_ROUNDS, USUAL_ROUNDS } from "../../engine/match.ts";
import { listTitle } from "../../languages/wording.ts";
import { typedCode } from "../../service/ids.ts";
import { resultsOf } from "../../service/room-results.ts";
import { checkRoomForWatcher, NO_CHANGE, watchScoreboard } from "../../service/room-scores.ts";
import { changeRoom, createRoom, hostedRoom, ROOM_STATES, type Room, requireRoom } from "../../service/rooms.ts";
import { findMember, joinRoom, setRemoved } from "../../service/seats.ts";
import type { Player } from "../../service/service.ts";
import { joinPath } from "../../ui/links.ts";
import { GameNameSchema, Ways } from "../input.ts";
import { json, jsonBody, OR_PROBLEM, router, text } from "../openapi.ts";
import { spendOn, tryGuess } from "../rate-limits.ts";
import { downloadCsv, eventStream } from "../replies.ts";
import { absoluteUrl, type Ctx, sayOf } from "../request.ts";
import { requireTeacher, TEACHER_HEADER } from "../teacher-key.tsx";
import { requireCaller } from "../visitor.ts";

/** The room with a code. Its members are not guessing, so others' wrong codes never shut them out. */
export async function roomByCode(c: Ctx, player: Player, code: string): Promise<Room> {
  const { service } = c.env;
  if (await findMember(service, player, typedCode(code))) return requireRoom(service, code);
  return tryGuess(c, "codes", player, typedCode(code), () => requireRoom(service, code));
}

export const RoomSchema = z.object({
  game: GameNameSchema,
  list: z.string().max(64),
  rounds: z.int().min(1).max(MAX_ROUNDS).optional().describe(`${USUAL_ROUNDS} if absent. A short list gives fewer.`),
  ...Ways.shape,
});

const BY_CODE = z.object({ code: z.string().max(64) });
const MemberSchema = z.object({ id: z.string(), name: z.string(), game: GameNameSchema, rounds: z.int() });
const DONE = { 204: { description: "Done." }, ...OR_PROBLEM };

export const roomsApi = router()
  .openapi(
    {
      method: "post",
      path: "/rooms",
      summary: "Open a room on a built-in list, or on your own",
      request: { headers: TEACHER_HEADER, body: jsonBody(RoomSchema) },
      responses: {
        201: json(z.object({ code: z.string(), url: z.string(), rounds: z.int() }), "The room, and where to join it."),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const host = await requireCaller(c);
      await requireTeacher(c);
      const { code, rounds } = await createRoom(c.env.service, host, c.req.valid("json"));
      return c.json({ code, url: absoluteUrl(c, joinPath(code)), rounds }, 201);
    },
  )
  .openapi(
    {
      method: "patch",
      path: "/rooms/{code}",
      summary: "Lock, unlock or end your room",
      request: { params: BY_CODE, body: jsonBody(z.object({ state: z.enum(ROOM_STATES) })) },
      responses: DONE,
    },
    async (c) => {
      await changeRoom(c.env.service, await requireCaller(c), c.req.valid("param").code, c.req.valid("json").state);
      return c.body(null, 204);
    },
  )
  .openapi(
    {
      method: "post",
      path: "/rooms/{code}/players",
      summary: "Join a room",
      description:
        "Then `POST /games` with `room` deals each word in turn. Another name gets a new place, and an earlier name its own again. In a class's room a pupil has their own name, whatever is sent.",
      request: { params: BY_CODE, body: jsonBody(z.object({ name: z.string().max(200) })) },
      responses: {
        200: json(MemberSchema, "You were in it already, under this name."),
        201: json(MemberSchema, "Joined."),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const player = await requireCaller(c);
      const room = await roomByCode(c, player, c.req.valid("param").code);
      const { member, created } = await joinRoom(c.env.service, player, room, c.req.valid("json").name, sayOf(c).tag);
      const body = { id: member.seat, name: member.name, game: room.game, rounds: room.rounds };
      return created ? c.json(body, 201) : c.json(body, 200);
    },
  )
  .openapi(
    {
      method: "delete",
      path: "/rooms/{code}/players/{id}",
      summary: "Remove a player from your room",
      request: { params: BY_CODE.extend({ id: z.string().max(64) }) },
      responses: DONE,
    },
    async (c) => {
      const { code, id } = c.req.valid("param");
      await setRemoved(c.env.service, await requireCaller(c), code, id, true);
      return c.body(null, 204);
    },
  )
  .openapi(
    {
      method: "get",
      path: "/rooms/{code}/events",
      summary: "Your room's board, live",
      request: { params: BY_CODE },
      responses: {
        200: text(
          "text/event-stream",
          "`board` is `{ code, game, title, rounds, state, players }`: it comes first, and again whenever all may have changed. `players` is `{ players }`, those who changed, and comes empty every 10 seconds. The stream ends with the room. A player is `{ id, name, moves, solved, failed, score, removed? }`.",
        ),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const { service } = c.env;
      const { code } = await hostedRoom(service, await requireCaller(c), c.req.valid("param").code);
      checkRoomForWatcher(service, code);
      return eventStream(c, (signal) => watchScoreboard(service, code, signal), NO_CHANGE);
    },
  )
  .openapi(
    {
      method: "get",
      path: "/rooms/{code}/results.csv",
      summary: "Your room's results",
      request: { params: BY_CODE },
      responses: { 200: text("text/csv", "A row for each pupil and word."), ...OR_PROBLEM },
    },
    async (c) => {
      const host = await requireCaller(c);
      spendOn(c, "downloads", host);
      const { room, pupils } = await resultsOf(c.env.service, host, c.req.valid("param").code);
      const say = sayOf(c);
      const { headings, outcomes } = say.results;
      const rows = pupils.flatMap(({ name, words }) =>
        words.map(({ word, result, guesses, hints, points }) => [
          name || say.scoreboard.nameless,
          word,
          outcomes[result],
          guesses,
          hints,
          points,
        ]),
      );
      const csv = await c.env.service.jobs.run(host.id, "makeCsv", [
        [headings.pupil, headings.word, headings.result, headings.guesses, headings.hints, headings.points],
        ...rows,
      ]);
      return downloadCsv(c, `${listTitle(say, room.list)} ${room.code}`, csv);
    },
  );
