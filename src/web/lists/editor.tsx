import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { DEFAULT_LANGUAGE } from "../../engine/alphabet.ts";
import { tidy } from "../../engine/lists.ts";
import { GAME_NAMES, gamesFor, pictureAmong } from "../../games/rules.ts";
import { parseLanguage } from "../../import/language.ts";
import { editableText, readEdited, readList, titleFromFilename } from "../../import/read.ts";
import { type Reading, UPLOAD_LIMITS } from "../../import/reading.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, languageName, remarksInWords } from "../../languages/wording.ts";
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
import { spend } from "../guards.ts";
import { bodyOf, formOf, orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { enrolledVisitor, listEditorOf, visitor } from "../visitor.ts";
import { ReadingOptions } from "./api.ts";

/** A list that may have just been read, with what the reader skipped and assumed. */
type ReadDraft = ListDraft & Partial<Pick<Reading, "skipped" | "notes">>;

const ROWS_SHOWN = 200;
const SKIPS_SHOWN = 2000;

/** Where words are pasted or uploaded. `typed` is what was sent last time. */
function ImportForm({
  say,
  typed = {},
  again,
}: {
  say: Catalogue;
  typed?: Record<string, string>;
  again?: boolean;
}): JSX.Element {
  return (
    <form class="stack" method="post" action="/lists" enctype="multipart/form-data">
      <Field label={say.editor.paste} help={say.editor.pasteHelp}>
        <textarea name="text" rows={8} spellcheck={false} value={typed.text} />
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

function Preview({ say, draft }: { say: Catalogue; draft: ReadDraft }): JSX.Element {
  const { entries, language } = draft;
  const { skipped, notes } = remarksInWords(say, { skipped: [], notes: [], ...draft });
  const games = entries.map(({ word }) => gamesFor(word, language, {}));
  const suited = GAME_NAMES.map((game) => ({
    words: games.filter((names) => names.includes(game)).length,
    game: gameTitle(say, game),
  }));
  const rows = entries.slice(0, ROWS_SHOWN).map(({ word, clue }, index) => {
    const suits = games[index] ?? [];
    return [
      <span lang={language}>{word}</span>,
      clue,
      suits.length === GAME_NAMES.length
        ? say.editor.allGames
        : say.format.list(suits.map((game) => gameTitle(say, game))),
    ];
  });
  return (
    <>
      {notes.map(({ text, option }) => (
        <p class="alert">
          {text} {option && <a href={option === "language" ? "#language" : "#again"}>{say.editor.changeThis}</a>}
        </p>
      ))}
      <section class="card">
        <h2>{say.editor.found(entries.length, languageName(say, language))}</h2>
        <p class="soft">
          {say.editor.suited(suited)} {entries.length > ROWS_SHOWN && say.editor.firstShown(ROWS_SHOWN)}
        </p>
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

/** Where a list is corrected and saved. `text` stands in for its words when they could not be read. */
function EditForm({
  say,
  action,
  draft,
  text,
}: {
  say: Catalogue;
  action: string;
  draft: ListDraft;
  text?: string;
}): JSX.Element {
  const { title, language, entries, showClues, picture } = draft;
  return (
    <form class="card stack" method="post" action={action} enctype="multipart/form-data">
      <h2>{say.editor.correct}</h2>
      <Field label={say.editor.name} help={say.editor.nameHelp}>
        <input type="text" name="title" value={title} placeholder={say.editor.untitled} maxLength={MAX_TITLE_LENGTH} />
      </Field>
      <Field label={say.editor.words} help={say.editor.wordsHelp}>
        <textarea name="text" rows={8} lang={language} required value={text ?? editableText(entries)} />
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

async function importPage(c: Ctx, typed?: Record<string, string>, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const saved = await ownLists(c.env.service, await visitor(c));
  const content = (
    <>
      <Alert>{fault}</Alert>
      <div class="card">
        <ImportForm say={say} typed={typed} />
      </div>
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
  return plainPage(c, say.editor.title, content);
}

function editorPage(
  c: Ctx,
  action: string,
  draft: ReadDraft,
  parts: { fault?: string; after?: JSX.Element } = {},
): Response {
  const say = sayOf(c);
  const content = (
    <>
      <Alert>{parts.fault}</Alert>
      <Preview say={say} draft={draft} />
      <EditForm say={say} action={action} draft={draft} />
      {parts.after}
    </>
  );
  return plainPage(c, say.editor.check, content);
}

async function preview(c: Ctx, typed: Record<string, string>): Promise<Response> {
  spend(c, "heavyWork");
  const say = sayOf(c);
  const { file } = await bodyOf(c);
  const upload = file instanceof File && file.name ? file : undefined;
  if (upload && typed.text?.trim()) throw new Problem({ code: "invalid-request/text-and-file" });
  const bytes = upload ? new Uint8Array(await upload.arrayBuffer()) : Buffer.from(typed.text ?? "");
  const options = { ...readFields(ReadingOptions, typed), filename: upload?.name, keepNames: "keepNames" in typed };
  const reading = await readList(bytes, options, UPLOAD_LIMITS);
  const after = (
    <section class="card">
      <h2>{say.editor.misread}</h2>
      {upload && <p class="soft">{say.editor.fileNotKept}</p>}
      <details class="stack">
        <summary>{say.editor.anotherWay}</summary>
        <div id="again">
          <ImportForm say={say} typed={typed} again />
        </div>
      </details>
    </section>
  );
  return editorPage(c, SAVE_NEW, { ...reading, title: reading.title ?? titleFromFilename(upload?.name) }, { after });
}

/** Saves the edit form through `keep`, unless it was sent only to be checked or would lose a line. */
async function save(c: Ctx, action: string, keep: (draft: ListDraft) => Promise<string>): Promise<Response> {
  const typed = await formOf(c);
  const say = sayOf(c);
  const { title = "", text = "" } = typed;
  const choices = {
    title,
    language: parseLanguage(typed.language ?? DEFAULT_LANGUAGE),
    showClues: "showClues" in typed,
    picture: pictureAmong(typed),
  };
  async function attempt(): Promise<Response> {
    spend(c, "heavyWork");
    const { entries, skipped } = readEdited(text, UPLOAD_LIMITS);
    const draft = { ...choices, entries };
    if ("check" in typed) return editorPage(c, action, { ...draft, skipped });
    if (skipped.length === 0)
      return c.redirect(await keep({ ...draft, title: tidy(title) || say.editor.untitled }), 303);
    return editorPage(c, action, { ...draft, skipped }, { fault: say.editor.notSaved });
  }
  const again = (fault: string): Response =>
    plainPage(c, say.editor.check, [
      <Alert>{fault}</Alert>,
      <EditForm say={say} action={action} draft={{ ...choices, entries: [] }} text={text} />,
    ]);
  return orAgain(c, attempt, again);
}

export const editorPages = new Hono<Env>()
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
    if (c.req.method !== "POST") return editorPage(c, action, await readableList(service, editor, id));
    return save(c, action, async (draft) => {
      await editList(service, editor, id, draft);
      return editPath(id, editor.key);
    });
  });
