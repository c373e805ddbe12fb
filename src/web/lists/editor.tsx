import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { UNKNOWN_LANGUAGE } from "../../engine/alphabet.ts";
import { tidy } from "../../engine/lists.ts";
import { pictureAmong } from "../../games/rules.ts";
import { tooLarge, UPLOAD_LIMITS } from "../../import/reading.ts";
import { asksToSave, type ListForm } from "../../jobs/list-form.ts";
import { type PackedWords, storable } from "../../jobs/packed-list.ts";
import type { Preview } from "../../jobs/preview.ts";
import { problemText } from "../../languages/wording.ts";
import { newSecret } from "../../service/ids.ts";
import { createLists, editList, listRevision, type NewList, readableList } from "../../service/lists.ts";
import { Alert, Submit } from "../../ui/forms/fields.tsx";
import { editPath } from "../../ui/links.ts";
import { Hidden } from "../controls.tsx";
import { cappedForm } from "../guards.ts";
import { orAgain } from "../input.ts";
import { plainPage } from "../page.tsx";
import { jobOwner, spendOn } from "../rate-limits.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { isCallersFault } from "../statuses.ts";
import { requireTeacher } from "../teacher-key.tsx";
import { enrolledVisitor, listEditorOf, visitor } from "../visitor.ts";
import { type Editing, EditorForm, holding, SAVE_NEW } from "./editor-form.tsx";

/** Without this, Back would ask to send a form again, and forget what was typed in the page. */
export function keepForBack(c: Ctx): void {
  c.header("cache-control", "private, no-cache");
}

export async function listFormOf(c: Ctx): Promise<{ form: ListForm; wasCut: boolean }> {
  const { body, type, wasCut } = await cappedForm(c);
  return { form: await c.env.service.jobs.run(jobOwner(c, await visitor(c)), "readListForm", body, type), wasCut };
}

export async function editorPage(c: Ctx, preview: Preview, editing: Editing, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const words = { ...preview.whole, language: preview.language ?? UNKNOWN_LANGUAGE, accents: editing.accents };
  const suits = await c.env.service.jobs.run(jobOwner(c, await visitor(c)), "suitsOfList", words);
  const content = (
    <>
      <Alert>{fault}</Alert>
      <EditorForm
        say={say}
        preview={preview}
        suits={suits}
        editing={{ ...editing, ticket: editing.ticket || newSecret() }}
      />
    </>
  );
  keepForBack(c);
  return plainPage(c, say.editor.check, content, { wide: true });
}

/** For a form that could not even be read: it goes back as it came, to be sent once more. */
function resendPage(c: Ctx, { fields, typed }: ListForm, fault: string): Response {
  const say = sayOf(c);
  const { text, more, ...others } = fields;
  const form: JSX.Element = (
    <form class="card stack" method="post" enctype="multipart/form-data">
      <p>{say.editor.stillHere}</p>
      <Hidden fields={others} />
      <textarea
        name={text === undefined ? "more" : "text"}
        aria-label={say.editor.more}
        hidden={!(text ?? more)}
        {...holding(typed)}
      />
      <Submit>{say.rooms.tryAgain}</Submit>
    </form>
  );
  keepForBack(c);
  return plainPage(c, say.editor.check, [<Alert>{fault}</Alert>, form]);
}

function editingIn(fields: ListForm["fields"]): Editing {
  const accents = "accents" in fields ? "exact" : undefined;
  return {
    title: fields.title ?? "",
    ticket: fields.ticket,
    accents,
    showClues: "showClues" in fields,
    lowerCase: "lowerCase" in fields,
    alphabetical: "alphabetical" in fields,
    picture: pictureAmong(fields),
  };
}

/** The lists that a form asks to save. There are none if it asks only for its table again. */
function draftsToSave(c: Ctx, { fields }: ListForm, preview: Preview): NewList[] {
  if (preview.fault) throw new Problem(preview.fault);
  if (!asksToSave(fields)) return [];
  if (preview.lostRow) throw new Problem({ code: "invalid-request/rows-left-out" });
  if (preview.whole.size === 0) throw new Problem({ code: "unreadable-list/empty" });
  // A program that names no language cannot be asked for one.
  const language = preview.language ?? ("language" in fields ? undefined : UNKNOWN_LANGUAGE);
  if (!language) throw new Problem({ code: "invalid-request/unknown-language" });
  const { title, ticket: _ticket, ...choices } = editingIn(fields);
  const several = fields.do === "several" ? preview.lists.filter(({ size }) => size > 0) : [];
  const lists: (PackedWords & { title: string })[] = several.length > 0 ? several : [{ ...preview.whole, title }];
  const { untitled } = sayOf(c).editor;
  return lists.map((list) => ({
    ...storable(list),
    title: tidy(list.title) || untitled,
    language,
    ...choices,
  }));
}

/** What a form is posted to: a new list, or one that is saved. */
interface Target {
  admit?(): Promise<void>;
  /** Returns where to go next. */
  save(drafts: NewList[], form: ListForm): Promise<string>;
  standing?(form: ListForm): Promise<Editing["list"]>;
}

async function revise(c: Ctx, target: Target): Promise<Response> {
  const { form, wasCut } = await listFormOf(c);
  const { fields } = form;
  async function read(): Promise<Response> {
    await target.admit?.();
    if (wasCut) throw tooLarge("bytes", UPLOAD_LIMITS);
    const player = await visitor(c);
    spendOn(c, "uploads", player);
    const job = "draft" in fields ? "reviseDraft" : "readPostedLines";
    const preview = await c.env.service.jobs.run(jobOwner(c, player), job, form, player.language);

    async function show(fault?: string): Promise<Response> {
      const { editor } = sayOf(c);
      const list = await target.standing?.(form);
      const editing = { ...editingIn(fields), list, more: preview.fault && form.typed };
      if (list?.isGone) c.status(404);
      const stale = list?.newer === undefined ? undefined : problemText(sayOf(c), new Problem({ code: "stale-list" }));
      return editorPage(c, preview, editing, list?.isGone ? editor.linkGone : (fault ?? stale));
    }
    async function carryOut(): Promise<Response> {
      const drafts = draftsToSave(c, form, preview);
      return drafts.length > 0 ? c.redirect(await target.save(drafts, form), 303) : show();
    }
    return orAgain(c, carryOut, show);
  }
  return orAgain(c, read, (fault) => resendPage(c, form, fault));
}

function newLists(c: Ctx): Target {
  return {
    admit: () => requireTeacher(c),
    async save(drafts, { fields }) {
      const [first, ...others] = await createLists(
        c.env.service,
        await enrolledVisitor(c),
        drafts,
        fields.ticket || undefined,
      );
      return first && others.length === 0 ? editPath(first.id, first.key) : `/lists?saved=${drafts.length}`;
    },
  };
}

async function savedList(c: Ctx, id: string): Promise<Target> {
  const { service } = c.env;
  const editor = await listEditorOf(c);
  const revisionIn = (field?: string): number | undefined =>
    /^\d{1,9}$/.test(field ?? "") ? Number(field) : undefined;
  return {
    async save([draft], { fields }) {
      await editList(service, editor, id, draft as NewList, revisionIn(fields.replace ?? fields.revision));
      return editPath(id, editor.key);
    },
    async standing({ fields }) {
      const list = { id, key: editor.key, revision: revisionIn(fields.revision) };
      try {
        const now = await listRevision(service, editor, id);
        return { ...list, revision: list.revision ?? now, newer: (list.revision ?? now) === now ? undefined : now };
      } catch (error) {
        if (!isCallersFault(error)) throw error;
        return { ...list, isGone: true };
      }
    },
  };
}

export const editorPages = new Hono<Env>()
  .post(SAVE_NEW, (c) => revise(c, newLists(c)))
  .post("/lists/:id/edit", async (c) => revise(c, await savedList(c, c.req.param("id"))))
  .get("/lists/:id/edit", async (c) => {
    const { service } = c.env;
    const [id, editor] = [c.req.param("id"), await listEditorOf(c)];
    // Before the words: if they change in between, saving warns.
    const revision = await listRevision(service, editor, id);
    const list = await readableList(service, editor, id);
    const preview = await service.jobs.run(jobOwner(c, editor), "openSavedList", list);
    return editorPage(c, preview, { ...list, list: { id, key: editor.key, revision } });
  });
