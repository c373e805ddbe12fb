import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { DEFAULT_LANGUAGE } from "../../engine/alphabet.ts";
import { tidy } from "../../engine/lists.ts";
import { ONE_WORD_GAMES, pictureAmong } from "../../games/rules.ts";
import { parseLanguage } from "../../import/language.ts";
import type { Reading } from "../../import/reading.ts";
import { titleFromFilename } from "../../import/reading.ts";
import type { Escaped, ListForm, ListPreview } from "../../jobs/lists.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame, gameTitle, languageName, remarksInWords } from "../../languages/wording.ts";
import {
  checkEditor,
  createList,
  editList,
  type ListDraft,
  MAX_TITLE_LENGTH,
  ownLists,
  readableList,
} from "../../service/lists.ts";
import { editPath } from "../../ui/links.ts";
import { Alert, Check, DataTable, Field, languageChoices, PictureChecks, Select, Submit } from "../controls.tsx";
import { orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import { jobOwner, spendOn } from "../rate-limits.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { isTeacher, requireTeacher, TeacherKeyForm } from "../teacher-key.tsx";
import { enrolledVisitor, listEditorOf, visitor, welcomedVisitor } from "../visitor.ts";
import { ReadingOptions } from "./api.ts";

/** A list that may have just been read, with what the reader skipped and assumed. */
type ReadDraft = ListDraft & Partial<Pick<Reading, "skipped" | "notes">>;

const SKIPS_SHOWN = 2000;

const holding = (text?: Escaped): object => ({ dangerouslySetInnerHTML: text });

/** Where words are pasted or uploaded. `sent` is what was sent last time. */
function ImportForm({ say, sent, again }: { say: Catalogue; sent?: ListForm; again?: boolean }): JSX.Element {
  const typed = sent?.fields ?? {};
  return (
    <form class="stack" method="post" action="/lists" enctype="multipart/form-data">
      <Field label={say.editor.paste} help={say.editor.pasteHelp}>
        <textarea name="text" rows={8} spellcheck={false} {...holding(sent?.escapedText)} />
      </Field>
      <Field label={say.editor.file} help={say.editor.fileHelp}>
        <input type="file" name="file" />
      </Field>
      <details class="stack" open={again}>
        <summary>{say.editor.options}</summary>
        {Object.entries(say.editor.overrides).map(([name, { label, help }]) => (
          <Field label={label} help={help}>
            <input type="text" name={name} value={typed[name]} />
          </Field>
        ))}
        <Check name="keepNames" checked={"keepNames" in typed}>
          {say.editor.keepNames}
        </Check>
      </details>
      <Submit plain={again}>{again ? say.editor.readAgain : say.editor.read}</Submit>
    </form>
  );
}

function Preview({ say, draft, preview }: { say: Catalogue; draft: ReadDraft; preview: ListPreview }): JSX.Element {
  const { size, language } = draft;
  const { skipped, notes } = remarksInWords(say, { skipped: [], notes: [], ...draft });
  const suited = preview.suited.map(({ game, words }) => ({ words, game: gameTitle(say, game) }));
  const rows = preview.rows.map(({ word, clue, games }) => [
    <span lang={language}>{word}</span>,
    clue,
    games.length === ONE_WORD_GAMES.length
      ? say.editor.allGames
      : say.format.list(games.map((game) => gameTitle(say, game))),
  ]);
  return (
    <>
      {notes.map(({ text, option }) => (
        <p class="alert">
          {text} {option && <a href={option === "language" ? "#language" : "#again"}>{say.editor.changeThis}</a>}
        </p>
      ))}
      <section class="card">
        <h2>{say.editor.found(size, languageName(say, language))}</h2>
        <p class="soft">
          {say.editor.suited(suited)} {size > rows.length && say.editor.firstShown(rows.length)}
        </p>
        {preview.unplayable.map((game) => (
          <p class="soft">{aboutGame(say, game).needs}</p>
        ))}
        <DataTable
          label={say.editor.table}
          headings={[say.editor.headings.word, say.editor.headings.clue, say.editor.headings.games]}
          rows={rows}
        />
      </section>
      {skipped.length > 0 && (
        <section class="card">
          <h2>{say.editor.skipped(skipped.length)}</h2>
          {skipped.length > SKIPS_SHOWN && <p class="soft">{say.editor.firstShown(SKIPS_SHOWN)}</p>}
          <DataTable
            label={say.editor.skippedTable}
            headings={[say.editor.headings.line, say.editor.headings.text, say.editor.headings.why]}
            rows={skipped.slice(0, SKIPS_SHOWN).map(({ line, text, reason }) => [line, text, reason])}
          />
        </section>
      )}
    </>
  );
}

/** Where a list is corrected and saved. */
function EditForm({
  say,
  action,
  draft,
  text,
}: {
  say: Catalogue;
  action: string;
  draft: Omit<ListDraft, "entries" | "size">;
  text: Escaped;
}): JSX.Element {
  const { title, language, accents, showClues, picture } = draft;
  return (
    <form class="card stack" method="post" action={action} enctype="multipart/form-data">
      <h2>{say.editor.correct}</h2>
      <Field label={say.editor.name} help={say.editor.nameHelp}>
        <input type="text" name="title" value={title} placeholder={say.editor.untitled} maxLength={MAX_TITLE_LENGTH} />
      </Field>
      <Field label={say.editor.words} help={say.editor.wordsHelp}>
        <textarea name="text" rows={8} lang={language} required {...holding(text)} />
      </Field>
      <div id="language">
        <Select
          label={say.forms.language}
          name="language"
          chosen={language}
          choices={languageChoices(say, language)}
          help={say.editor.languageHelp}
        />
      </div>
      <Check name="accents" checked={accents !== undefined}>
        {say.editor.exactAccents}
      </Check>
      <Check name="showClues" checked={showClues}>
        {say.editor.showClues}
      </Check>
      <PictureChecks say={say} chosen={picture} label="onList" />
      <div class="buttons">
        <button type="submit" class="button primary">
          {say.editor.save}
        </button>
        <button type="submit" class="button" name="check" value="again">
          {say.editor.checkAgain}
        </button>
      </div>
    </form>
  );
}

const SAVE_NEW = "/new-list";

async function importPage(c: Ctx, sent?: ListForm, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const saved = await ownLists(c.env.service, await welcomedVisitor(c));
  const content = (
    <>
      <Alert>{fault}</Alert>
      {(await isTeacher(c)) ? (
        <div class="card">
          <ImportForm say={say} sent={sent} />
        </div>
      ) : (
        <TeacherKeyForm say={say} next="/lists" />
      )}
      {saved.length > 0 && (
        <section class="card">
          <h2>{say.editor.saved}</h2>
          <ul>
            {saved.map(({ id, title, size }) => (
              <li>
                <a href={editPath(id)}>{title}</a>, {say.editor.size(size)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, say.editor.title, content, { picture: "own-words" });
}

async function editorPage(
  c: Ctx,
  action: string,
  draft: ReadDraft,
  parts: { fault?: string; after?: JSX.Element } = {},
): Promise<Response> {
  const say = sayOf(c);
  const { entries, language, accents } = draft;
  const preview = await c.env.service.jobs.run(jobOwner(c, await visitor(c)), "previewList", {
    entries,
    language,
    accents,
  });
  const content = (
    <>
      <Alert>{parts.fault}</Alert>
      <Preview say={say} draft={draft} preview={preview} />
      <EditForm say={say} action={action} draft={draft} text={preview.text} />
      {parts.after}
    </>
  );
  return plainPage(c, say.editor.check, content);
}

async function listFormOf(c: Ctx): Promise<ListForm> {
  const body = new Uint8Array(await c.req.arrayBuffer());
  return c.env.service.jobs.run(
    jobOwner(c, await visitor(c)),
    "readListForm",
    body,
    c.req.header("content-type") ?? "",
  );
}

async function readSent(c: Ctx, sent: ListForm): Promise<Response> {
  const say = sayOf(c);
  const player = await visitor(c);
  spendOn(c, "uploads", player);
  const { fields, text, file: upload } = sent;
  if (upload && text.trim()) throw new Problem({ code: "invalid-request/text-and-file" });
  const options = { ...readFields(ReadingOptions, fields), filename: upload?.name, keepNames: "keepNames" in fields };
  const reading = await c.env.service.jobs.run(jobOwner(c, player), "readUpload", upload?.bytes ?? text, options);
  const after = (
    <section class="card">
      <h2>{say.editor.misread}</h2>
      {upload && <p class="soft">{say.editor.fileNotKept}</p>}
      <details class="stack">
        <summary>{say.editor.anotherWay}</summary>
        <div id="again">
          <ImportForm say={say} sent={sent} again />
        </div>
      </details>
    </section>
  );
  return editorPage(c, SAVE_NEW, { ...reading, title: reading.title ?? titleFromFilename(upload?.name) }, { after });
}

/** Saves the edit form through `keep`, unless it was sent only to be checked or would lose a line. */
async function save(c: Ctx, action: string, keep: (draft: ListDraft) => Promise<string>): Promise<Response> {
  const { fields: typed, text, escapedText } = await listFormOf(c);
  const say = sayOf(c);
  const { title = "" } = typed;
  const choices = {
    title,
    language: parseLanguage(typed.language ?? DEFAULT_LANGUAGE),
    accents: "accents" in typed ? ("exact" as const) : undefined,
    showClues: "showClues" in typed,
    picture: pictureAmong(typed),
  };
  async function attempt(): Promise<Response> {
    const player = await visitor(c);
    spendOn(c, "uploads", player);
    const { entries, size, skipped } = await c.env.service.jobs.run(jobOwner(c, player), "readEditedList", text);
    const draft = { ...choices, entries, size };
    if ("check" in typed) return editorPage(c, action, { ...draft, skipped });
    if (skipped.length === 0)
      return c.redirect(await keep({ ...draft, title: tidy(title) || say.editor.untitled }), 303);
    return editorPage(c, action, { ...draft, skipped }, { fault: say.editor.notSaved });
  }
  const again = (fault: string): Response =>
    plainPage(c, say.editor.check, [
      <Alert>{fault}</Alert>,
      <EditForm say={say} action={action} draft={choices} text={escapedText} />,
    ]);
  return orAgain(c, attempt, again);
}

export const editorPages = new Hono<Env>()
  .get("/lists", (c) => importPage(c))
  .post("/lists", async (c) => {
    await requireTeacher(c);
    const sent = await listFormOf(c);
    return orAgain(
      c,
      () => readSent(c, sent),
      (fault) => importPage(c, sent, fault),
    );
  })
  .post(SAVE_NEW, async (c) => {
    await requireTeacher(c);
    return save(c, SAVE_NEW, async (draft) => {
      const { id, key } = await createList(c.env.service, await enrolledVisitor(c), draft);
      return editPath(id, key);
    });
  })
  .on(["GET", "POST"], "/lists/:id/edit", async (c) => {
    const { service } = c.env;
    const id = c.req.param("id");
    const editor = await listEditorOf(c);
    await checkEditor(service, editor, id);
    const action = editPath(id, editor.key, "/edit");
    if (c.req.method !== "POST") return editorPage(c, action, await readableList(service, editor, id));
    return save(c, action, async (draft) => {
      await editList(service, editor, id, draft);
      return editPath(id, editor.key);
    });
  });
