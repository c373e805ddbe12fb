import { z } from "@hono/zod-openapi";
import { ACCENTS } from "../../engine/alphabets.ts";
import { tidy } from "../../engine/lists.ts";
import { NEW_LIST_PICTURE } from "../../games/rules.ts";
import { titleFromFilename } from "../../import/reading.ts";
import { jsonWithEntries } from "../../jobs/packed-list.ts";
import { listTitle, remarksInWords } from "../../languages/wording.ts";
import { createList, ownLists, readableList, removeList } from "../../service/lists.ts";
import { editPath, listPath } from "../../ui/links.ts";
import { Language } from "../input.ts";
import { BY_ID, json, OR_PROBLEM, router } from "../openapi.ts";
import { spendOn } from "../rate-limits.ts";
import { absoluteUrl, type Ctx, sayOf } from "../request.ts";
import { requireTeacher, TEACHER_HEADER } from "../teacher-key.tsx";
import { callerOrNobody, requireCaller } from "../visitor.ts";

const short = z.string().max(255).optional();

const ReadingOptions = z.object({
  language: short.describe("A BCP 47 tag."),
  encoding: short.describe("Such as windows-1251."),
  separator: short.describe("A character, or tab, comma, semicolon, space or none."),
  column: short.describe("The column of the words: a heading, or a number from 1."),
  clueColumn: short.describe("The column of the clues: a heading, a number from 1, or none."),
  sheet: short.describe("A workbook's sheet: a name, or a number from 1."),
});

const Entries = z.array(
  z.object({
    word: z.string(),
    clue: z.string().optional(),
    spoken: z.string().optional().describe("Another spelling, for a voice to read."),
    emoji: z.string().optional(),
  }),
);
const Summaries = z.array(z.object({ id: z.string(), title: z.string(), size: z.int() }));
const Created = z.object({
  id: z.string(),
  url: z.string().describe("For players. It does not lead to the words."),
  editUrl: z.string().describe("Private, and given only once."),
  language: z.string(),
  entries: Entries,
  skipped: z.array(z.object({ line: z.int(), text: z.string(), reason: z.string() })),
  notes: z
    .array(z.object({ text: z.string(), option: z.string().optional() }))
    .describe("What was assumed, and the parameter that overrides it."),
});
const TOKEN_OPTIONAL = [{}, { token: [] }] as Record<string, string[]>[];

/** The routes' types know only replies that `c.json` makes. */
function replyWithEntries<Fields extends { entries: string }>(c: Ctx, fields: Fields, status: 200 | 201): never {
  return c.body(jsonWithEntries(fields), status, { "content-type": "application/json" }) as never;
}

export const listsApi = router()
  .openapi(
    {
      method: "get",
      path: "/lists",
      summary: "The built-in lists, and your own",
      security: TOKEN_OPTIONAL,
      request: { query: z.object({ language: Language }) },
      responses: { 200: json(z.object({ lists: Summaries }), "The lists."), ...OR_PROBLEM },
    },
    async (c) => {
      const builtIn = c.env.service.packs
        .orUsual(c.req.valid("query").language)
        .lists()
        .map((list) => ({ id: list.id, title: listTitle(sayOf(c), list), size: list.entries.length }));
      const own = await ownLists(c.env.service, await callerOrNobody(c));
      return c.json({ lists: [...builtIn, ...own.map(({ id, title, size }) => ({ id, title, size }))] }, 200);
    },
  )
  .openapi(
    {
      method: "get",
      path: "/lists/{id}",
      summary: "The words of a built-in list, or of your own",
      security: TOKEN_OPTIONAL,
      request: { params: BY_ID },
      responses: { 200: json(z.object({ entries: Entries }), "Sorted, for a built-in list."), ...OR_PROBLEM },
    },
    async (c) => {
      const { entries } = await readableList(c.env.service, await callerOrNobody(c), c.req.valid("param").id);
      return replyWithEntries(c, { entries }, 200);
    },
  )
  .openapi(
    {
      method: "post",
      path: "/lists",
      summary: "Save a word list",
      request: {
        headers: TEACHER_HEADER,
        query: ReadingOptions.extend({
          filename: z.string().max(255).optional(),
          keepNames: z.enum(["true", "false"]).optional(),
          accents: z.enum(ACCENTS).optional().describe("Makes every marked letter a letter of its own."),
        }),
      },
      requestBody: {
        required: true,
        description: "The file's bytes.",
        content: { "*/*": { schema: { type: "string", format: "binary" } } },
      },
      responses: { 201: json(Created, "The list, as it was read."), ...OR_PROBLEM },
    },
    async (c) => {
      const player = await requireCaller(c);
      await requireTeacher(c);
      spendOn(c, "uploads", player);
      const { service } = c.env;
      const { keepNames, accents, ...options } = c.req.valid("query");
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      const reading = await service.jobs.run(player.id, "readUpload", bytes, {
        ...options,
        keepNames: keepNames === "true",
      });
      const title = tidy(reading.title ?? titleFromFilename(options.filename)) || sayOf(c).editor.untitled;
      const { id, key } = await createList(service, player, { ...reading, title, accents, picture: NEW_LIST_PICTURE });
      const links = { url: absoluteUrl(c, listPath(id)), editUrl: absoluteUrl(c, editPath(id, key)) };
      const { language, entries } = reading;
      return replyWithEntries(c, { id, ...links, language, entries, ...remarksInWords(sayOf(c), reading) }, 201);
    },
  )
  .openapi(
    {
      method: "delete",
      path: "/lists/{id}",
      summary: "Delete a list of your own",
      request: { params: BY_ID },
      responses: { 204: { description: "Deleted. Games under way carry on." }, ...OR_PROBLEM },
    },
    async (c) => {
      await removeList(c.env.service, await requireCaller(c), c.req.valid("param").id);
      return c.body(null, 204);
    },
  );
