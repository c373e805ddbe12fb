import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import { MAX_VERSIONS, PAPERS, PRINT_GAMES } from "../../print/choices.ts";
import { offlineFile } from "../../print/offline.tsx";
import { readableList } from "../../service/own-lists.ts";
import type { WordList } from "../../words/list.ts";
import type { Ctx, Env } from "../context.ts";
import { download, downloadCsv } from "../download.ts";
import { listEditorOf } from "../identity.ts";
import { readFields } from "../input.ts";
import { spend } from "../rate-limits.ts";

const WorksheetFields = z.object({
  game: z.enum(PRINT_GAMES),
  paper: z.enum(PAPERS).default("a4"),
  versions: z.int().min(1).max(MAX_VERSIONS).default(1),
});

async function listOf(c: Ctx): Promise<WordList> {
  spend(c, "heavyWork");
  return readableList(c.env.service, await listEditorOf(c), c.req.param("id") ?? "");
}

/** Each of these holds the words, so none can be had with the play link. */
export const listFiles = new Hono<Env>()
  .get("/lists/:id/words.csv", async (c) => {
    const { title, entries } = await listOf(c);
    return downloadCsv(c, title, [["Word", "Clue"], ...entries.map(({ word, clue = "" }) => [word, clue])]);
  })
  .get("/lists/:id/games.html", async (c) => {
    const list = await listOf(c);
    return download(c, list.title, "html", "text/html; charset=utf-8", await offlineFile(list, c.env.service.random));
  })
  .get("/lists/:id/worksheet.pdf", async (c) => {
    const list = await listOf(c);
    const options = readFields(WorksheetFields, c.req.query(), ["versions"]);
    // The PDF library is large, and many servers will never need it.
    const { worksheet } = await import("../../print/worksheet.ts");
    const { pdf } = await worksheet(list, options, c.env.service.random);
    return download(c, `${list.title} ${options.game}`, "pdf", "application/pdf", pdf);
  });
