import { Hono } from "hono";
import type { JSX } from "preact";
import { plural } from "../../messages/play.ts";
import { problem } from "../../messages/problem.ts";
import { requireList } from "../../service/lists.ts";
import { checkEditor, createList, editList, type ListDraft, ownLists } from "../../service/own-lists.ts";
import { editPath } from "../../ui/links.ts";
import { parseLanguage } from "../../words/language.ts";
import { titleFromFilename } from "../../words/list.ts";
import { type Reading, readEdited, readList, UPLOAD_LIMITS } from "../../words/read/read.ts";
import type { Ctx, Env } from "../context.ts";
import { enrolledVisitor, listEditorOf, visitor } from "../identity.ts";
import { ReadingOptions, readFields } from "../input.ts";
import { spend } from "../rate-limits.ts";
import { Alert } from "./controls.tsx";
import { plainPage } from "./layout.tsx";
import { EditForm, ImportForm, Preview } from "./list-forms.tsx";
import { bodyOf, formOf, orAgain } from "./posts.ts";

const SAVE_NEW = "/new-list";

async function importPage(c: Ctx, typed?: Record<string, string>, fault?: string): Promise<Response> {
  const saved = await ownLists(c.env.service, await visitor(c));
  const content = (
    <>
      <Alert>{fault}</Alert>
      <div class="card">
        <ImportForm typed={typed} />
      </div>
      {saved.length > 0 && (
        <section class="card">
          <h2>Your lists</h2>
          <ul>
            {saved.map(({ id, title, size }) => (
              <li>
                <a href={editPath(id)}>{title}</a>, {plural(size, "word")}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, "Your own words", content);
}

function editorPage(
  c: Ctx,
  action: string,
  draft: ListDraft & Partial<Pick<Reading, "skipped" | "notes">>,
  parts: { fault?: string; after?: JSX.Element } = {},
): Response {
  const content = (
    <>
      <Alert>{parts.fault}</Alert>
      <Preview skipped={[]} notes={[]} {...draft} />
      <EditForm action={action} draft={draft} />
      {parts.after}
    </>
  );
  return plainPage(c, "Check your words", content);
}

async function preview(c: Ctx, typed: Record<string, string>): Promise<Response> {
  spend(c, "heavyWork");
  const { file } = await bodyOf(c);
  const upload = file instanceof File && file.name ? file : undefined;
  if (upload && typed.text?.trim())
    throw problem("invalid-request", "There are pasted words and a file. Give one or the other.");
  const bytes = upload ? new Uint8Array(await upload.arrayBuffer()) : Buffer.from(typed.text ?? "");
  const options = { ...readFields(ReadingOptions, typed), filename: upload?.name, keepNames: "keepNames" in typed };
  const reading = await readList(bytes, options, UPLOAD_LIMITS);
  const after = (
    <section class="card">
      <h2>Not read as you meant?</h2>
      {upload && <p class="soft">The file was not kept, so choose it again.</p>}
      <details class="stack">
        <summary>Read it another way</summary>
        <div id="again">
          <ImportForm typed={typed} again />
        </div>
      </details>
    </section>
  );
  return editorPage(c, SAVE_NEW, { ...reading, title: reading.title ?? titleFromFilename(upload?.name) }, { after });
}

/** Saves the edit form through `keep`, unless it was sent only to be checked or would lose a line. */
async function save(c: Ctx, action: string, keep: (draft: ListDraft) => Promise<string>): Promise<Response> {
  const typed = await formOf(c);
  const { title = "", text = "" } = typed;
  const choices = {
    title,
    language: parseLanguage(typed.language ?? "en"),
    showClues: "showClues" in typed,
    picture: "snowman" in typed ? ("snowman" as const) : undefined,
  };
  async function attempt(): Promise<Response> {
    spend(c, "heavyWork");
    const { entries, skipped } = readEdited(text, UPLOAD_LIMITS);
    const draft = { ...choices, entries };
    if ("check" in typed) return editorPage(c, action, { ...draft, skipped });
    if (skipped.length === 0) return c.redirect(await keep(draft), 303);
    return editorPage(
      c,
      action,
      { ...draft, skipped },
      { fault: "Not saved yet: some lines were skipped. Save again to go on without them." },
    );
  }
  const again = (fault: string): Response =>
    plainPage(c, "Check your words", [
      <Alert>{fault}</Alert>,
      <EditForm action={action} draft={{ ...choices, entries: [] }} text={text} />,
    ]);
  return orAgain(c, attempt, again);
}

export const listEditor = new Hono<Env>()
  .get("/lists", (c) => importPage(c))
  .post("/lists", async (c) => {
    const typed = await formOf(c);
    return orAgain(
      c,
      () => preview(c, typed),
      (fault) => importPage(c, typed, fault),
    );
  })
  .post(SAVE_NEW, (c) =>
    save(c, SAVE_NEW, async (draft) => {
      const { id, key } = await createList(c.env.service, await enrolledVisitor(c), draft);
      return editPath(id, key);
    }),
  )
  .on(["GET", "POST"], "/lists/:id/edit", async (c) => {
    const { service } = c.env;
    const id = c.req.param("id");
    const editor = await listEditorOf(c);
    await checkEditor(service, editor, id);
    const action = editPath(id, editor.key, "/edit");
    if (c.req.method !== "POST") return editorPage(c, action, await requireList(service, id));
    return save(c, action, async (draft) => {
      await editList(service, editor, id, draft);
      return editPath(id, editor.key);
    });
  });
