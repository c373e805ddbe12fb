import { z } from "@hono/zod-openapi";
import { tidy } from "../../engine/lists.ts";
import { readList, titleFromFilename } from "../../import/read.ts";
import { UPLOAD_LIMITS } from "../../import/reading.ts";
import { listTitle, remarksInWords } from "../../languages/wording.ts";
import { createList, ownLists, readableList, removeList } from "../../service/lists.ts";
import { editPath, listPath } from "../../ui/links.ts";
import { spend } from "../guards.ts";
import { BY_ID, json, OR_PROBLEM, router } from "../openapi.ts";
import { absoluteUrl, sayOf } from "../request.ts";
import { callerOrNobody, requireCaller } from "../visitor.ts";

const short = z.string().max(255).optional();

export const ReadingOptions = z.object({
  language: short.describe("A BCP 47 tag."),
  encoding: short.describe("Such as windows-1251."),
  separator: short.describe("A character, or tab, comma, semicolon, space or none."),
  column: short.describe("The column of the words: a heading, or a number from 1."),
  sheet: short.describe("A workbook's sheet: a name, or a number from 1."),
});

const Entries = z.array(z.object({ word: z.string(), clue: z.string().optional() }));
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

export const listsApi = router()
  .openapi(
    {
      method: "get",
      path: "/lists",
      summary: "The built-in lists, and your own",
      security: TOKEN_OPTIONAL,
      responses: { 200: json(z.object({ lists: Summaries }), "The lists."), ...OR_PROBLEM },
    },
    async (c) => {
      const builtIn = c.env.service.packs.usual
        .lists()
        .map((list) => ({ id: list.id, title: listTitle(sayOf(c), list), size: list.entries.length }));
      return c.json({ lists: [...builtIn, ...(await ownLists(c.env.service, await callerOrNobody(c)))] }, 200);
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
      const { entries, kind } = await readableList(c.env.service, await callerOrNobody(c), c.req.valid("param").id);
      return c.json(
        { entries: kind === "own" ? [...entries] : entries.toSorted((a, b) => (a.word < b.word ? -1 : 1)) },
        200,
      );
    },
  )
  .openapi(
    {
      method: "post",
      path: "/lists",
      summary: "Save a word list",
      request: {
        query: ReadingOptions.extend({
          filename: z.string().max(255).optional(),
          keepNames: z.enum(["true", "false"]).optional(),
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
      spend(c, "heavyWork");
      const { keepNames, ...options } = c.req.valid("query");
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      const { title, language, entries, ...remarks } = await readList(
        bytes,
        { ...options, keepNames: keepNames === "true" },
        UPLOAD_LIMITS,
      );
      const { id, key } = await createList(c.env.service, player, {
        title: tidy(title ?? titleFromFilename(options.filename)) || sayOf(c).editor.untitled,
        language,
        entries,
      });
      return c.json(
        {
          id,
          url: absoluteUrl(c, listPath(id)),
          editUrl: absoluteUrl(c, editPath(id, key)),
          language,
          entries,
          ...remarksInWords(sayOf(c), remarks),
        },
        201,
      );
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
