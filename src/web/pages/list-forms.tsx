import type { JSX } from "preact";
import { GAME_NAMES } from "../../engine/games.ts";
import { languageChoices, languageName } from "../../messages/languages.ts";
import { gameTitle, plural } from "../../messages/play.ts";
import { type ListDraft, MAX_TITLE_LENGTH } from "../../service/own-lists.ts";
import { gamesFor } from "../../words/list.ts";
import { editableText, type Reading } from "../../words/read/read.ts";
import { Check, Field, Select, Submit } from "./controls.tsx";
import { DataTable } from "./table.tsx";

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
}: ListDraft & Pick<Reading, "skipped" | "notes">): JSX.Element {
  const games = entries.map((entry) => gamesFor(entry, language));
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
