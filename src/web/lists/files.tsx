import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import { LEVELS } from "../../engine/game.ts";
import type { PackedList } from "../../jobs/packed-list.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { sheetText } from "../../languages/wording.ts";
import { MAX_VERSIONS, PAPERS, PRINTABLE, SHEETS } from "../../print/options.ts";
import { readableList } from "../../service/lists.ts";
import { Chips } from "../../ui/forms/chips.tsx";
import { Check, Field } from "../../ui/forms/fields.tsx";
import { editPath, listPath } from "../../ui/links.ts";
import { Hidden } from "../controls.tsx";
import { readFields } from "../input.ts";
import { jobOwner, spendOn } from "../rate-limits.ts";
import { download, downloadCsv } from "../replies.ts";
import { absoluteUrl, type Ctx, type Env, sayOf } from "../request.ts";
import { listEditorOf } from "../visitor.ts";

export function PrintForm({ say, id, editKey }: { say: Catalogue; id: string; editKey?: string }): JSX.Element {
  const { lists: text } = say;
  return (
    <form class="card stack" action={editPath(id, undefined, "/worksheet.pdf")}>
      <h2>{text.print}</h2>
      <Hidden fields={{ key: editKey }} />
      <Chips label={text.paper} name="paper" chosen="a4" choices={PAPERS.map((paper) => [paper, text.papers[paper]])} />
      <Chips
        label={say.worksheet.wordSearch}
        name="level"
        chosen="easy"
        choices={LEVELS.map((level) => [level, say.listTitles[level]])}
        help={text.searchHelp}
      />
      <Check name="wordBank">{text.wordBank}</Check>
      <Field label={text.versions} help={text.versionsHelp}>
        <input type="number" name="versions" value={1} min={1} max={MAX_VERSIONS} />
      </Field>
      <div>
        <button type="submit" class="button primary" name="game" value="pack">
          {text.downloadPack}
        </button>
      </div>
      <fieldset class="field">
        <legend>{text.oneSheet}</legend>
        <div class="chips">
          {SHEETS.map((name) => (
            <button type="submit" name="game" value={name}>
              {sheetText(say, name).kind}
            </button>
          ))}
        </div>
      </fieldset>
    </form>
  );
}

const WorksheetFields = z.object({
  game: z.enum(PRINTABLE),
  paper: z.enum(PAPERS).default("a4"),
  versions: z.int().min(1).max(MAX_VERSIONS).default(1),
  level: z.enum(LEVELS).optional(),
  wordBank: z.stringbool().optional(),
});

/** The list that a file is asked of, and whose job it is to make. */
async function fileRequest(c: Ctx): Promise<{ list: PackedList; owner: string }> {
  const editor = await listEditorOf(c);
  spendOn(c, "downloads", editor);
  return { list: await readableList(c.env.service, editor, c.req.param("id") ?? ""), owner: jobOwner(c, editor) };
}

/** Each of these holds the words, so none can be had with the play link. */
export const listFiles = new Hono<Env>()
  .get("/lists/:id/words.csv", async (c) => {
    const { list, owner } = await fileRequest(c);
    return downloadCsv(c, list.title, await c.env.service.jobs.run(owner, "makeListCsv", sayOf(c).tag, list));
  })
  .get("/lists/:id/games.html", async (c) => {
    const { list, owner } = await fileRequest(c);
    const html = await c.env.service.jobs.run(owner, "makeOfflineFile", sayOf(c).tag, list);
    return download(c, list.title, "html", "text/html; charset=utf-8", html);
  })
  .get("/lists/:id/worksheet.pdf", async (c) => {
    const { list, owner } = await fileRequest(c);
    const options = {
      ...readFields(WorksheetFields, c.req.query(), ["versions"]),
      link: absoluteUrl(c, listPath(list.id)),
    };
    const pdf = await c.env.service.jobs.run(owner, "makeWorksheet", sayOf(c).tag, list, options);
    return download(
      c,
      `${list.title} ${sheetText(sayOf(c), options.game).kind.toLowerCase()}`,
      "pdf",
      "application/pdf",
      pdf,
    );
  });
