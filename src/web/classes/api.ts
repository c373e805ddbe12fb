import { Readable } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { z } from "@hono/zod-openapi";
import { csvLines } from "../../jobs/csv.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { setAssignments } from "../../service/assignments.ts";
import { allResults } from "../../service/class-results.ts";
import { requireClass, type SchoolClass } from "../../service/classes.ts";
import { homeworkFor } from "../../service/homework.ts";
import { typedCode } from "../../service/ids.ts";
import { createClass, pupilsIn, removeClass } from "../../service/roster.ts";
import type { Service } from "../../service/service.ts";
import { signInWithCard } from "../../service/sign-in.ts";
import { classPath } from "../../ui/links.ts";
import { GameNameSchema, TimeZone, Ways } from "../input.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router, text } from "../openapi.ts";
import { spendOn, tryGuess } from "../rate-limits.ts";
import { downloadCsv } from "../replies.ts";
import { absoluteUrl, type Ctx, keysIn, sayOf } from "../request.ts";
import { requireTeacher, TEACHER_HEADER } from "../teacher-key.tsx";
import { callerOrNobody, requireCaller, zoneOf } from "../visitor.ts";
import { assignmentTitle } from "./frame.tsx";
import { teacherOf } from "./teacher.ts";

const date = (description: string) => z.string().max(32).optional().describe(description);

export const AssignmentSchema = z.object({
  game: GameNameSchema,
  list: z.string().max(64),
  ...Ways.shape,
  pupils: z.array(z.string().max(64)).optional().describe("Their ids. The whole class if absent."),
  from: date("As YYYY-MM-DD, in the class's time zone. Today if absent."),
  due: date("Six days after `from` if absent. It can still be played afterwards."),
});

const NewClass = z.object({
  name: z.string().max(200),
  pupils: z.array(z.string().max(200)).describe("First names or nicknames, no two alike."),
  timeZone: TimeZone.describe("Where its days begin and end. The server's if absent."),
});

const MadeClass = z.object({
  id: z.string(),
  editUrl: z.string().describe("Private, and given only once."),
  pupils: z.array(z.object({ id: z.string(), name: z.string(), code: z.string().describe("To sign in with.") })),
});

const HomeworkSchema = z.object({
  id: z.string(),
  game: GameNameSchema,
  ...Ways.shape,
  title: z.string(),
  from: z.string(),
  due: z.string(),
  size: z.int().describe("How many words it has."),
  asked: z.int().describe("How many of them have been played."),
  finished: z.boolean(),
  review: z.boolean().describe("It is this week's review of words that the pupil did not know."),
});

const WITH_KEY = {
  params: BY_ID,
  query: z.object({ key: z.string().max(64).optional().describe("From its `editUrl`.") }),
};

/** A key will do without a token. */
async function classFor(c: Ctx, id: string): Promise<SchoolClass> {
  const teacher = await teacherOf(c);
  if (!c.req.query("key") && keysIn(c, "classes").length === 0) await requireCaller(c);
  return requireClass(c.env.service, teacher, id);
}

async function* resultLines(service: Service, say: Catalogue, schoolClass: SchoolClass): AsyncGenerator<Uint8Array> {
  const { headings, outcomes } = say.results;
  const about = [say.roster.group, say.assignments.one, say.forms.game, say.assignments.from, say.assignments.due];
  yield csvLines([[headings.pupil, ...about, headings.word, headings.result, headings.hints, headings.typed]], true);
  for await (const { pupil, assignment, results, unreached } of allResults(service, schoolClass)) {
    const { game, from, due } = assignment;
    const start = [pupil.name, pupil.group, assignmentTitle(say, assignment), gameTitle(say, game), from, due];
    yield csvLines([
      ...results.map(({ word, outcome, hints, typed }) => [
        ...start,
        word,
        say.progress.outcomes[outcome],
        hints,
        typed.join(", "),
      ]),
      ...unreached.map((word) => [...start, word, outcomes.unreached, 0, ""]),
    ]);
  }
}

export const classesApi = router()
  .openapi(
    {
      method: "post",
      path: "/classes",
      summary: "Make a class",
      request: { headers: TEACHER_HEADER, body: jsonBody(NewClass) },
      responses: { 201: json(MadeClass, "The class, with its pupils in the order given."), ...OR_PROBLEM },
    },
    async (c) => {
      const teacher = await requireCaller(c);
      await requireTeacher(c);
      spendOn(c, "uploads", teacher);
      const { name, pupils: names, timeZone = zoneOf(c) } = c.req.valid("json");
      const request = { name, timeZone, pupils: names.map((each) => ({ name: each })) };
      const { id, key } = await createClass(c.env.service, teacher, request);
      const pupils = (await pupilsIn(c.env.service, { id })).map(({ group: _group, ...pupil }) => pupil);
      return c.json({ id, editUrl: absoluteUrl(c, classPath(id, "", key)), pupils }, 201);
    },
  )
  .openapi(
    {
      method: "delete",
      path: "/classes/{id}",
      summary: "Delete your class",
      request: WITH_KEY,
      responses: { 204: { description: "Deleted, with all that was stored about its pupils." }, ...OR_PROBLEM },
    },
    async (c) => {
      await removeClass(c.env.service, await classFor(c, c.req.valid("param").id));
      return c.body(null, 204);
    },
  )
  .openapi(
    {
      method: "post",
      path: "/classes/{id}/assignments",
      summary: "Set homework, on a built-in list or your own",
      request: { ...WITH_KEY, body: jsonBody(AssignmentSchema) },
      responses: { 201: json(z.object({ id: z.string() }), "The assignment, which keeps its words."), ...OR_PROBLEM },
    },
    async (c) => {
      const [schoolClass, teacher] = [await classFor(c, c.req.valid("param").id), await callerOrNobody(c)];
      spendOn(c, "uploads", teacher);
      const [id = ""] = await setAssignments(c.env.service, teacher, schoolClass, [c.req.valid("json")]);
      return c.json({ id }, 201);
    },
  )
  .openapi(
    {
      method: "get",
      path: "/classes/{id}/results.csv",
      summary: "Your class's results",
      request: WITH_KEY,
      responses: {
        200: text("text/csv", "A row for each pupil, assignment and word, with what was typed."),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const schoolClass = await classFor(c, c.req.valid("param").id);
      spendOn(c, "downloads", await callerOrNobody(c));
      const bytes = Readable.from(resultLines(c.env.service, sayOf(c), schoolClass), { objectMode: false });
      return downloadCsv(c, `${schoolClass.name} ${schoolClass.today}`, ReadableStream.from(bytes));
    },
  )
  .openapi(
    {
      method: "post",
      path: "/pupils/sign-in",
      summary: "Sign in with the code on a pupil's card",
      security: [],
      request: { body: jsonBody(z.object({ code: z.string().max(64) })) },
      responses: {
        200: json(z.object({ token: z.string() }), "It acts as that pupil, until the card is replaced."),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const { code } = c.req.valid("json");
      const token = await tryGuess(c, "codes", { id: "" }, typedCode(code), () => signInWithCard(c.env.service, code));
      return c.json({ token }, 200);
    },
  )
  .openapi(
    {
      method: "get",
      path: "/assignments",
      summary: "A pupil's homework",
      description:
        "`POST /games` with `assignment` deals the next word of one, and is 409 `assignment-done` after the last.",
      responses: {
        200: json(
          z.object({
            assignments: z.array(HomeworkSchema).describe("All that have begun, the earliest first."),
          }),
          "There are none for a player who is no pupil.",
        ),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const pupil = await requireCaller(c);
      const assignments = (await homeworkFor(c.env.service, pupil)).homework.map((homework) => {
        const { id, game, options, from, due, size, asked, finished, kind } = homework;
        const title = assignmentTitle(sayOf(c), homework);
        return { id, game, ...options, title, from, due, size, asked, finished, review: kind === "refresher" };
      });
      return c.json({ assignments }, 200);
    },
  );
