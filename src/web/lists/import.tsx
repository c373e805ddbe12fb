import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { NEW_LIST_PICTURE } from "../../games/rules.ts";
import { tooLarge, UPLOAD_LIMITS } from "../../import/reading.ts";
import type { Undecoded } from "../../jobs/editor.ts";
import type { ListForm } from "../../jobs/list-form.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { classesOf } from "../../service/classes.ts";
import { type OwnList, ownLists, removeBatch } from "../../service/lists.ts";
import type { Choice } from "../../ui/choices.ts";
import { Alert, DeleteForm, Done, Field, Select, Submit } from "../../ui/forms/fields.tsx";
import { classPath } from "../../ui/links.ts";
import { teacherOf } from "../classes/teacher.ts";
import { Hidden, MadeList, madeLists } from "../controls.tsx";
import { formOf, orAgain, requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { jobOwner, spendOn } from "../rate-limits.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { isTeacher, requireTeacher, TeacherKeyForm } from "../teacher-key.tsx";
import { visitor, welcomedVisitor } from "../visitor.ts";
import { editorPage, keepForBack, listFormOf } from "./editor.tsx";
import { EncodingSelect, holding } from "./editor-form.tsx";

interface Sent {
  form?: ListForm;
  file?: Undecoded;
  fault?: string;
}

/** The file comes last, so that what was typed survives one that is too large. */
function ImportForm({ say, form, file }: Sent & { say: Catalogue }): JSX.Element {
  return (
    <form class="card stack" method="post" action="/lists" enctype="multipart/form-data">
      {file && (
        <>
          <Hidden fields={{ source: file.source, filename: file.filename }} />
          <EncodingSelect say={say} encodings={file.encodings} none={say.editor.noEncoding} />
        </>
      )}
      <Field label={say.editor.paste} help={say.editor.pasteHelp}>
        <textarea name="text" rows={8} spellcheck={false} {...holding(form?.typed)} />
      </Field>
      <Field label={say.editor.file} help={say.editor.fileHelp}>
        <input type="file" name="file" />
      </Field>
      <Submit>{say.editor.read}</Submit>
    </form>
  );
}

/** A year of terms would otherwise be deleted a list at a time, to make room for the next. */
function BatchesForm({ say, lists }: { say: Catalogue; lists: OwnList[] }): JSX.Element | null {
  const choices = [...new Set(lists.flatMap(({ batch }) => batch ?? []))].map((batch): Choice => {
    const together = lists.filter((list) => list.batch === batch);
    return [batch, say.batches.choice(together[0]?.title ?? "", together.length)];
  });
  if (choices.length === 0) return null;
  return (
    <DeleteForm action="/batches/delete" sure={say.batches.sure} submit={say.batches.delete}>
      <h2>{say.forms.delete}</h2>
      <Select label={say.batches.title} name="batch" choices={choices} />
    </DeleteForm>
  );
}

async function importPage(c: Ctx, sent: Sent = {}): Promise<Response> {
  const say = sayOf(c);
  const saved = await ownLists(c.env.service, await welcomedVisitor(c));
  const justSaved = Math.min(saved.length, Number.parseInt(c.req.query("saved") ?? "", 10));
  const classes = justSaved > 0 ? await classesOf(c.env.service, await teacherOf(c)) : [];
  const yours = saved.length > 0 && (
    <section class="card">
      <h2>{say.editor.saved}</h2>
      {justSaved > 0 && <Done>{say.editor.savedSeveral(justSaved)}</Done>}
      {classes.map(({ id, name }) => (
        <p>
          <a class="button primary" href={classPath(id, "/term")}>
            {say.term.setFor(name)}
          </a>
        </p>
      ))}
      <MadeList all={madeLists(say, saved)} />
    </section>
  );
  const form = (await isTeacher(c)) ? <ImportForm say={say} {...sent} /> : <TeacherKeyForm say={say} next="/lists" />;
  keepForBack(c);
  const content = [
    <Alert>{sent.fault}</Alert>,
    justSaved > 0 ? [yours, form] : [form, yours],
    <BatchesForm say={say} lists={saved} />,
  ];
  return plainPage(c, say.editor.title, content, { picture: "own-words" });
}

export const importPages = new Hono<Env>()
  .get("/lists", (c) => importPage(c))
  .post("/batches/delete", async (c) => {
    await requireConfirmation(c);
    await removeBatch(c.env.service, await visitor(c), (await formOf(c)).batch ?? "");
    return c.redirect("/lists", 303);
  })
  .post("/lists", async (c) => {
    await requireTeacher(c);
    const { form, wasCut } = await listFormOf(c);
    const sent: Sent = { form };
    async function read(): Promise<Response> {
      if (wasCut) throw tooLarge("bytes", UPLOAD_LIMITS);
      const player = await visitor(c);
      spendOn(c, "uploads", player);
      const result = await c.env.service.jobs.run(jobOwner(c, player), "readImport", form, player.language);
      if ("rows" in result) return editorPage(c, result, { title: result.title, picture: NEW_LIST_PICTURE });
      sent.file = result;
      throw new Problem(result.fault);
    }
    return orAgain(c, read, (fault) => importPage(c, { ...sent, fault }));
  });
