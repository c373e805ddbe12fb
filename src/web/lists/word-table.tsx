import type { JSX } from "preact";
import type { Skips } from "../../codes.ts";
import { MAX_CLUE_LENGTH, MAX_TITLE_LENGTH, MAX_WORD_LENGTH } from "../../engine/lists.ts";
import { type Preview, type PreviewRow, ROWS_ON_PAGE } from "../../jobs/preview.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { worded } from "../../languages/wording.ts";
import type { Choice } from "../../ui/choices.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Field, Select } from "../../ui/forms/fields.tsx";
import { TableHead } from "../controls.tsx";

function WordRow({ say, row, language }: { say: Catalogue; row: PreviewRow; language?: string }): JSX.Element {
  const { editor } = say;
  const { id, number, skip, doubtful, written } = row;
  const emoji = row.emoji || row.suggested;
  const flag = skip ? editor.leftOut(worded<Skips>(say.skips, skip)) : doubtful && editor.doubtful;
  const note = flag || written ? `note-${id}` : undefined;
  // With autocomplete off, Back would forget what was typed.
  const text = { ...RAW_TEXT, autocomplete: undefined, dir: "auto" } as const;
  const cells = (
    <tr class={skip ? "left-out" : doubtful ? "doubtful" : undefined}>
      <td>
        <input
          type="checkbox"
          name={`use-${id}`}
          checked={row.kept}
          aria-label={editor.useRow(number)}
          aria-describedby={note}
        />
      </td>
      <td>
        <input
          {...text}
          name={`word-${id}`}
          value={row.word}
          lang={language}
          aria-label={editor.wordIn(number)}
          aria-describedby={note}
        />
      </td>
      <td>
        <input
          {...text}
          name={`clue-${id}`}
          value={row.clue}
          maxLength={MAX_CLUE_LENGTH}
          aria-label={editor.clueIn(number)}
        />
      </td>
      <td>
        {emoji && (
          <label class="emoji">
            <input
              type="checkbox"
              name={`emoji-${id}`}
              value={emoji}
              checked={!!row.emoji}
              aria-label={editor.pictureIn(number, emoji)}
            />
            {emoji}
          </label>
        )}
      </td>
      <td>
        <input
          {...text}
          name={`spoken-${id}`}
          value={row.spoken}
          lang={language}
          maxLength={MAX_WORD_LENGTH}
          aria-label={editor.spokenIn(number)}
        />
      </td>
      {row.others.map((cell) => (
        <td class="soft" dir="auto">
          {cell}
        </td>
      ))}
    </tr>
  );
  const remark = note && (
    <tr>
      <td />
      <td colSpan={2}>
        <small id={note}>
          {flag} {written && <q dir="auto">{written}</q>}
        </small>
      </td>
    </tr>
  );
  return <>{[cells, remark]}</>;
}

function pagesOf({ editor, format }: Catalogue, { rows, flagged }: Preview["count"]): Choice[] {
  const pages = Array.from({ length: Math.ceil(rows / ROWS_ON_PAGE) }, (_, page): Choice => {
    const first = page * ROWS_ON_PAGE;
    return [first, `${format.number(first + 1)}–${format.number(Math.min(rows, first + ROWS_ON_PAGE))}`];
  });
  return flagged > 0 ? [...pages, ["flagged", editor.flagged(flagged)]] : pages;
}

/** The teacher's own rows, each to be ticked and mended. `titled` divides them into the lists that their headings make. */
export function WordTable({
  say,
  preview,
  titled,
}: {
  say: Catalogue;
  preview: Preview;
  titled: boolean;
}): JSX.Element {
  const { editor } = say;
  const { rows, lists, others, count, language } = preview;
  const headings = [
    <span class="unseen">{editor.headings.use}</span>,
    editor.headings.word,
    editor.headings.clue,
    editor.picture,
    editor.headings.spoken,
    ...others,
  ];
  const isDivided = titled && lists.length > 0;
  return (
    <>
      <h2>{isDivided ? editor.several(lists.length) : editor.table}</h2>
      <p class="soft">{editor.tableHelp}</p>
      {count.rows > ROWS_ON_PAGE && (
        <div class="choices">
          <Select label={editor.shown} name="show" chosen={preview.shown} choices={pagesOf(say, count)} />
        </div>
      )}
      <div class="scrolls">
        <table class="data rows" aria-label={editor.table}>
          <TableHead headings={headings} />
          {[...new Set(rows.map(({ list }) => list))].map((list) => (
            <tbody>
              {isDivided && (
                <tr>
                  <td colSpan={headings.length}>
                    <Field label={editor.titleOf(list + 1, lists[list]?.size ?? 0)}>
                      <input
                        type="text"
                        name={`title-${list}`}
                        value={lists[list]?.title}
                        maxLength={MAX_TITLE_LENGTH}
                      />
                    </Field>
                  </td>
                </tr>
              )}
              {rows.map((row) => row.list === list && <WordRow say={say} row={row} language={language} />)}
            </tbody>
          ))}
        </table>
      </div>
      <small class="soft">{editor.extrasHelp}</small>
    </>
  );
}
