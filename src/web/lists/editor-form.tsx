import type { JSX } from "preact";
import { MAX_TITLE_LENGTH } from "../../engine/lists.ts";
import type { Escaped } from "../../jobs/list-form.ts";
import type { Suits } from "../../jobs/lists.ts";
import type { EncodingChoice, Preview } from "../../jobs/preview.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { languageName, remarksInWords } from "../../languages/wording.ts";
import type { NewList } from "../../service/lists.ts";
import type { Choice } from "../../ui/choices.ts";
import { Check, Field, languageChoices, PictureChecks, Select } from "../../ui/forms/fields.tsx";
import { editPath } from "../../ui/links.ts";
import { Hidden } from "../controls.tsx";
import { Unsuited } from "../rooms/open.tsx";
import { WordTable } from "./word-table.tsx";

export const SAVE_NEW = "/new-list";

/** What the editor's form holds beside its table. */
export interface Editing
  extends Pick<NewList, "title" | "accents" | "showClues" | "lowerCase" | "alphabetical" | "picture"> {
  /** Makes saving twice the same as saving once. */
  ticket?: string;
  /** Words that could not be added. */
  more?: Escaped;
  /** The saved list that it was opened from. `newer` is that list's revision, if it has been edited since. */
  list?: { id: string; key?: string; revision?: number; newer?: number; isGone?: boolean };
}

export const holding = (text?: Escaped): object => ({ dangerouslySetInnerHTML: text });

interface EncodingProps {
  say: Catalogue;
  encodings: EncodingChoice[];
  chosen?: string;
  /** What to call choosing none. */
  none: string;
}

export function EncodingSelect({ say, encodings, chosen, none }: EncodingProps): JSX.Element {
  const choices: Choice[] = [["", none], ...encodings.map(([name, sample]): Choice => [name, `${sample} (${name})`])];
  return <Select label={say.editor.encoding} help={say.editor.encodingHelp} name="encoding" {...{ choices, chosen }} />;
}

/** A button that saves nothing, and so needs no field filled in. */
function Again({ value = "update", children }: { value?: string; children: string }): JSX.Element {
  return (
    <button type="submit" class="button" name="do" value={value} formNoValidate>
      {children}
    </button>
  );
}

const SEPARATORS = ["tab", "comma", "semicolon", "pipe", "colon", "space", "none"] as const;

/** How the table is read. Each choice is shown only where it has a use. */
function Steering({ say, preview }: { say: Catalogue; preview: Preview }): JSX.Element {
  const { editor } = say;
  const { options, language, whole, columns } = preview;
  const isUsed = (at: number): boolean => columns[at] !== "" || options.column === `${at + 1}`;
  const named = columns.flatMap((name, at): Choice[] => (isUsed(at) ? [[at + 1, editor.column(at + 1, name)]] : []));
  const hasColumns = named.length > 1;
  const unchosen: Choice[] = language ? [] : [["", editor.chooseLanguage]];
  const separators = SEPARATORS.map((name): Choice => [name, editor.separators[name]]);
  return (
    <section class="card">
      <h2>{language ? editor.found(whole.size, languageName(say, language)) : editor.size(whole.size)}</h2>
      {remarksInWords(say, { skipped: [], notes: preview.notes }).notes.map(({ text }) => (
        <p class="alert">{text}</p>
      ))}
      <div class="choices">
        {options.sheet !== undefined && (
          <Select
            label={editor.sheet}
            name="sheet"
            chosen={options.sheet}
            choices={preview.sheets.map((name) => [name, name])}
          />
        )}
        {hasColumns && [
          <Select
            label={editor.wordColumn}
            name="column"
            chosen={options.column}
            choices={[...named, ["all", editor.everyColumn]]}
          />,
          <Select
            label={editor.clueColumn}
            name="clue"
            chosen={options.clue}
            choices={[...named, ["none", editor.noColumn]]}
          />,
        ]}
        <Select
          label={say.forms.language}
          name="language"
          chosen={language}
          choices={[...unchosen, ...languageChoices(say, language)]}
          help={editor.languageHelp}
          required
        />
        {options.encoding !== undefined && (
          <EncodingSelect say={say} encodings={preview.encodings} chosen={options.encoding} none={editor.asFound} />
        )}
      </div>
      {options.keepNames !== undefined && (
        <Check name="keepNames" checked={options.keepNames !== ""}>
          {editor.keepNames}
        </Check>
      )}
      {options.separator !== undefined && (
        <details class="stack" open={options.separator !== ""}>
          <summary>{editor.misread}</summary>
          <div class="choices">
            <Select
              label={editor.separator}
              name="separator"
              chosen={options.separator}
              choices={[["", editor.asFound], ...separators]}
            />
          </div>
        </details>
      )}
      {/* Enter presses a form's first button, and must neither save nor swap. */}
      <div class="buttons">
        <Again>{editor.update}</Again>
        {hasColumns && options.column !== "all" && options.clue !== "none" && <Again value="swap">{editor.swap}</Again>}
      </div>
    </section>
  );
}

function SaveButtons({ say, list, lists }: { say: Catalogue; list: Editing["list"]; lists: number }): JSX.Element {
  const { editor } = say;
  const isBlocked = list?.isGone || list?.newer !== undefined;
  const several = !list && lists > 1;
  return (
    <div class="buttons">
      {several && (
        <button type="submit" class="button primary" name="do" value="several">
          {editor.saveSeveral(lists)}
        </button>
      )}
      <button type="submit" class={several ? "button" : "button primary"} formAction={isBlocked ? SAVE_NEW : undefined}>
        {isBlocked ? editor.saveNew : several ? editor.saveOne : editor.save}
      </button>
      {list?.newer !== undefined && (
        <button type="submit" class="button" name="replace" value={list.newer}>
          {editor.replace}
        </button>
      )}
    </div>
  );
}

interface EditorProps {
  say: Catalogue;
  preview: Preview;
  editing: Editing;
  suits: Suits;
}

export function EditorForm({ say, preview, editing, suits }: EditorProps): JSX.Element {
  const { editor } = say;
  const { list, ticket } = editing;
  const action = list ? editPath(list.id, list.key, "/edit") : SAVE_NEW;
  return (
    <form class="stack editor" method="post" action={action} enctype="multipart/form-data">
      <Hidden fields={{ source: preview.source, draft: preview.draft, ticket, revision: list?.revision }} />
      {list?.newer !== undefined && (
        <a href={editPath(list.id, list.key)} target="_blank" rel="noreferrer">
          {editor.seeSaved}
        </a>
      )}
      <Steering say={say} preview={preview} />
      <section class="card">
        <WordTable say={say} preview={preview} titled={!list} />
        <Field label={editor.more} help={editor.pasteHelp}>
          <textarea name="more" rows={2} spellcheck={false} lang={preview.language} {...holding(editing.more)} />
        </Field>
        {preview.needsAffix && (
          <Field label={editor.affix} help={editor.affixHelp}>
            <input type="file" name="file" accept=".aff" />
          </Field>
        )}
        <div class="buttons">
          <Again>{editor.update}</Again>
          {preview.rows.some(({ emoji, suggested }) => suggested && !emoji) && (
            <Again value="pictures">{editor.allPictures}</Again>
          )}
        </div>
      </section>
      <section class="card">
        <Field label={editor.name} help={!list && preview.lists.length > 1 ? editor.nameOfOne : editor.nameHelp}>
          <input
            type="text"
            name="title"
            value={editing.title}
            placeholder={editor.untitled}
            maxLength={MAX_TITLE_LENGTH}
          />
        </Field>
        <Check name="accents" checked={editing.accents !== undefined}>
          {editor.exactAccents}
        </Check>
        <Check name="showClues" checked={editing.showClues}>
          {editor.showClues}
        </Check>
        <Check name="lowerCase" checked={editing.lowerCase}>
          {editor.lowerCase}
        </Check>
        <Check name="alphabetical" checked={editing.alphabetical}>
          {editor.alphabetical}
        </Check>
        <PictureChecks say={say} chosen={editing.picture} label="onList" />
        {list && <p class="soft">{editor.homeworkStays}</p>}
        <SaveButtons say={say} list={list} lists={preview.lists.filter(({ size }) => size > 0).length} />
        <Unsuited say={say} suits={suits} />
      </section>
    </form>
  );
}
