import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { tidy } from "../../engine/entry.ts";
import { GAME_NAMES, gamesFor } from "../../games/rules.ts";
import { parseLanguage } from "../../import/language.ts";
import { editableText, readEdited, readList, titleFromFilename } from "../../import/read.ts";
import type { Reading, ReadOptions } from "../../import/reading.ts";
import { UPLOAD_LIMITS } from "../../import/reading.ts";
import { remarksInWords } from "../../languages/wording.ts";
import { languageChoices, languageName } from "../../messages/languages.ts";
import { gameTitle, plural } from "../../messages/play.ts";
import {
  checkEditor,
  createList,
  editList,
  type ListDraft,
  MAX_TITLE_LENGTH,
  ownLists,
  requireList,
} from "../../service/lists.ts";
import { editPath } from "../../ui/links.ts";
import { Alert, Check, DataTable, Field, Select, Submit } from "../controls.tsx";
import { bodyOf, formOf, orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import { spend } from "../rate-limits.ts";
import type { Ctx, Env } from "../request.ts";
import { sayOf } from "../request.ts";
import { enrolledVisitor, listEditorOf, visitor } from "../visitor.ts";
import { ReadingOptions } from "./api.ts";

const ROWS_SHOWN = 200;
const SKIPS_SHOWN = 2000;

const OVERRIDES = [
  ["separator", "Separator", "A character, or tab, comma, semicolon, space or none."],
  ["column", "Column of the words", "Its heading, or its number."],
  ["sheet", "Sheet of the workbook", "Its name, or its number."],
  ["encoding", "Encoding", "Such as windows-1251, if the letters come out wrong."],
] as const;

/** Where words are pasted or uploaded. `typed` is what was sent last time. */
export function ImportForm({ typed = {}, again }: { typed?: Record<string, string>; again?: boolean }): JSX.Element {
  return (
    <form class="stack" method="post" action="/lists" enctype="multipart/form-data">
      <Field label="Paste your words" help="One a line, or with commas. For a clue, write: otter - a river animal">
        <textarea name="text" rows={8} spellcheck={false} value={typed.text} />
      </Field>
      <Field
        label="or choose a file"
        help="Text, CSV, Excel, Quizlet, Anki, KVTML, Hunspell or JSON. Up to 2 MB and 20,000 words."
      >
        <input type="file" name="file" />
      </Field>
      <details class="stack" open={again}>
        <summary>Reading options</summary>
        {OVERRIDES.map(([name, label, help]) => (
          <Field label={label} help={help}>
            <input type="text" name={name} value={typed[name]} />
          </Field>
        ))}
        <Check name="keepNames" checked={"keepNames" in typed}>
          Keep the names in a dictionary
        </Check>
      </details>
      <Submit plain={again}>{again ? "Read it again" : "Check my words"}</Submit>
    </form>
  );
}

export function Preview({
  entries,
  language,
  skipped,
  notes,
}: ListDraft & ReturnType<typeof remarksInWords<keyof ReadOptions>>): JSX.Element {
  const games = entries.map(({ word }) => gamesFor(word, language));
  const suited = GAME_NAMES.map(
    (game) => `${games.filter((names) => names.includes(game)).length} for ${gameTitle(game)}`,
  );
  const rows = entries.slice(0, ROWS_SHOWN).map(({ word, clue }, index) => {
    const suits = games[index] ?? [];
    return [
      <span lang={language}>{word}</span>,
      clue,
      suits.length === GAME_NAMES.length ? "All" : suits.map((game) => gameTitle(game)).join(", "),
    ];
  });
  return (
    <>
      {notes.map(({ text, option }) => (
        <p class="alert">
          {text} {option && <a href={option === "language" ? "#language" : "#again"}>Change this</a>}
        </p>
      ))}
      <section class="card">
        <h2>
          {plural(entries.length, "word")}, in {languageName(language)}
        </h2>
        <p class="soft">
          {suited.join(", ")}. {entries.length > ROWS_SHOWN && `The first ${ROWS_SHOWN} are shown.`}
        </p>
        <DataTable label="The words" headings={["Word", "Clue", "Games"]} rows={rows} />
      </section>
      {skipped.length > 0 && (
        <section class="card">
          <h2>{plural(skipped.length, "line")} skipped</h2>
          {skipped.length > SKIPS_SHOWN && <p class="soft">The first {SKIPS_SHOWN} are shown.</p>}
          <DataTable
            label="Skipped lines"
            headings={["Line", "Text", "Why"]}
            rows={skipped.slice(0, SKIPS_SHOWN).map(({ line, text, reason }) => [line, text, reason])}
          />
        </section>
      )}
    </>
  );
}

/** Where a list is corrected and saved. `text` stands in for its words when they could not be read. */
export function EditForm({ action, draft, text }: { action: string; draft: ListDraft; text?: string }): JSX.Element {
  const { title, language, entries, showClues, picture } = draft;
  return (
    <form class="card stack" method="post" action={action} enctype="multipart/form-data">
      <h2>Correct and save</h2>
      <Field label="Title" help="Players see this.">
        <input type="text" name="title" value={title} placeholder="My words" maxLength={MAX_TITLE_LENGTH} />
      </Field>
      <Field label="Words" help="One a line. A clue goes after a bar: otter | a river animal">
        <textarea name="text" rows={8} lang={language} required value={text ?? editableText(entries)} />
      </Field>
      <div id="language">
        <Select
          label="Language"
          name="language"
          chosen={language}
          choices={languageChoices(language)}
          help="Sets the keyboard, and which accents matter."
        />
      </div>
      <Check name="showClues" checked={showClues}>
        Show clues from the start
      </Check>
      <Check name="snowman" checked={picture === "snowman"}>
        In Hangman, draw a snowman instead of the gallows
      </Check>
      <div class="buttons">
        <button type="submit" class="button primary">
          Save list
        </button>
        <button type="submit" class="button" name="check" value="again">
          Check again
        </button>
      </div>
    </form>
  );
}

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
      <Preview {...draft} {...remarksInWords(sayOf(c), { skipped: [], notes: [], ...draft })} />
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
  if (upload && typed.text?.trim()) throw new Problem({ code: "invalid-request/text-and-file" });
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
    if (skipped.length === 0)
      return c.redirect(await keep({ ...draft, title: tidy(title) || sayOf(c).editor.untitled }), 303);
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
    if (c.req.method !== "POST") return editorPage(c, action, await requireList(service, id));
    return save(c, action, async (draft) => {
      await editList(service, editor, id, draft);
      return editPath(id, editor.key);
    });
  });
