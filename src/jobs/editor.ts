import { type Coded, type Faults, Problem } from "../codes.ts";
import { settingIn } from "../import/formats/hunspell.ts";
import { tooLarge, UPLOAD_LIMITS } from "../import/reading.ts";
import { changesTo, type Draft, type Sheet, sheetOf, suggestedEmoji, withAdded, withLanguage } from "./draft.ts";
import { asksToSave, type ListForm, stowed, unstowed, unstowedDraft } from "./list-form.ts";
import type { PackedList } from "./packed-list.ts";
import { type EncodingChoice, encodingChoices, optionsOf, type Preview, previewOf, ROWS_ON_PAGE } from "./preview.ts";

// Each export is a job. `preferred` is the language to take where the words fit several.

type Fields = ListForm["fields"];

export { readListForm } from "./list-form.ts";

const draftOfEntries = (language = ""): Draft => withLanguage({ saved: "yes", column: "1" }, 0, language);

/** A file that may be text in an encoding that has to be named. */
export interface Undecoded {
  fault: Coded<Faults>;
  source: string;
  filename: string;
  encodings: EncodingChoice[];
}

/** A file, pasted words, or both. */
export async function readImport({ fields, file }: ListForm, preferred?: string): Promise<Preview | Undecoded> {
  const { text = "", separator, column, sheet, keepNames, language } = fields;
  const kept = fields.source && fields.encoding ? { name: fields.filename, bytes: unstowed(fields.source) } : undefined;
  const upload = file ?? kept;
  const source = upload?.bytes ?? Buffer.from(text);
  const encoding = (file && kept) || !fields.encoding ? undefined : fields.encoding;
  let draft = withAdded({ filename: upload?.name, encoding, separator, column, sheet, keepNames }, upload ? text : "");
  try {
    let read = await sheetOf(source, draft, preferred);
    if (read.lines.length === 0) throw new Problem({ code: "unreadable-list/empty" });
    if (language) {
      draft = withLanguage(draft, read.layout.word, language);
      read = await sheetOf(source, draft);
    }
    return { ...previewOf(read, source, draft), source: stowed(source) };
  } catch (error) {
    if (!(upload && error instanceof Problem && "kind" in error.fault && error.fault.kind === "binary")) throw error;
    return {
      fault: error.fault,
      source: stowed(source),
      filename: upload.name ?? "",
      encodings: encodingChoices(source),
    };
  }
}

export async function openSavedList({ entries, language }: Pick<PackedList, "entries" | "language">): Promise<Preview> {
  // The first entry's fields set the order of the columns.
  const [first, ...others] = JSON.parse(entries);
  const source = Buffer.from(JSON.stringify([{ word: "", clue: "", spoken: "", emoji: "", ...first }, ...others]));
  const draft = draftOfEntries(language);
  return { ...previewOf(await sheetOf(source, draft), source, draft), source: stowed(source) };
}

/** What programs post to save a list: `text`, with one `word` or `word | clue` a line. A bar in a word is doubled. */
export async function readPostedLines({ fields }: ListForm, preferred?: string): Promise<Preview> {
  const { text = "", language } = fields;
  if (Buffer.byteLength(text) > UPLOAD_LIMITS.bytes) throw tooLarge("bytes", UPLOAD_LIMITS);
  const entries = text.split(/[\r\n]+/).map((line) => {
    const [word = "", ...clue] = line.replaceAll("||", "\0").split("|");
    return { word: word.replaceAll("\0", "|"), clue: clue.join("|").replaceAll("\0", "||") };
  });
  const source = Buffer.from(JSON.stringify(entries.filter(({ word, clue }) => `${word}${clue}`.trim())));
  const draft = draftOfEntries(language);
  const sheet = await sheetOf(source, draft, preferred);
  return { ...previewOf(sheet, source, draft), source: stowed(source), lostRow: sheet.lines.some(({ skip }) => skip) };
}

function typedChanges({ lines, headings, language }: Sheet, fields: Fields): Draft {
  const rows = lines.flatMap((line) => {
    const [word, clue = "", spoken = line.spoken ?? "", use, ticked] = ["word", "clue", "spoken", "use", "emoji"].map(
      (name) => fields[`${name}-${line.id}`],
    );
    if (word === undefined) return [];
    const emoji = ticked ?? ((fields.do === "pictures" && (line.emoji || suggestedEmoji(line, language))) || "");
    return Object.entries(changesTo(line, { word, clue, spoken, emoji, ticked: use !== undefined }));
  });
  const titles = headings.map((heading, index) => [`title ${heading}`, fields[`title-${index}`]?.trim()]);
  return Object.fromEntries([...rows, ...titles.filter(([, title]) => title)]);
}

function changedOptions(shown: Preview["options"], { fields, file }: ListForm): Draft {
  const changed = (name: string): boolean => name in fields && fields[name] !== shown[name];
  const keepNames = shown.keepNames === undefined ? undefined : (fields.keepNames ?? "");
  const { sheet, separator, encoding, column = shown.column, clue = shown.clue } = fields;
  if (file) {
    // Of Hunspell's .aff file, two lines matter.
    const text = Buffer.from(file.bytes).toString("latin1");
    return { affix: (["SET", "LANG"] as const).map((name) => `${name} ${settingIn(text, name) ?? ""}`).join("\n") };
  }
  // Another table has other columns.
  if (changed("sheet") || changed("separator"))
    return { sheet, separator, encoding, column: undefined, clue: undefined };
  // Choosing for one the column that the other has is a swap too.
  const collide = column === clue && /^\d+$/.test(shown.clue);
  if (collide) return { keepNames, encoding, column: shown.clue, clue: shown.column };
  const swaps = fields.do === "swap" && /^\d+$/.test(column) && /^\d+$/.test(clue);
  if (swaps) return { keepNames, encoding, column: clue, clue: column };
  return { keepNames, encoding, ...((changed("column") || changed("clue")) && { column, clue }) };
}

/** Whether a row that was ticked, typed or added has been left out since the teacher last saw the table. */
function losesRow(before: Sheet, after: Sheet, changes: Draft): boolean {
  const wasKept = new Map(before.lines.map(({ id, kept }) => [id, kept]));
  return after.lines.some(({ id, skip, keys, added }) => {
    const tick = changes[`tick ${id}`];
    const isWanted = tick ? tick === "on" : (wasKept.get(id) ?? added);
    // Emptying a word is a way to remove it.
    return skip && isWanted && changes[keys.word] !== "";
  });
}

/** The editor's own form. Its source is read as it was shown and as it is now, so this has longer than one reading. */
export async function reviseDraft(form: ListForm, preferred?: string): Promise<Preview> {
  const { fields } = form;
  const { source: field = "", draft: earlier = "", more = "", language, show } = fields;
  const [source, old] = [unstowed(field), unstowedDraft(earlier)];
  const before = await sheetOf(source, old, preferred);
  const shown = optionsOf(before, source, old);
  const options = changedOptions(shown, form);
  const readsAnew = Object.entries(options).some(([name, value]) => name !== "clue" && value !== shown[name]);
  const changes = typedChanges(before, fields);
  // Mending a word must not let its duplicate into a list unseen.
  const duplicates = before.lines.filter(({ skip }) => skip?.code === "duplicate" && !readsAnew && asksToSave(fields));
  const typed = { ...old, ...Object.fromEntries(duplicates.map(({ id }) => [`tick ${id}`, "off"])), ...changes };

  // A language that was seen and left stands, unless the words are now read in another way.
  const isChosen = language && (language !== before.language || !readsAnew);
  async function revised(draft: Draft): Promise<Preview> {
    const first = await sheetOf(source, draft, preferred);
    const final = isChosen ? withLanguage(draft, first.layout.word, language) : draft;
    const sheet = isChosen && first.language !== language ? await sheetOf(source, final) : first;
    const lostRow = losesRow(before, sheet, changes);
    const page = lostRow && sheet.lines.length > ROWS_ON_PAGE ? "flagged" : show;
    return { ...previewOf(sheet, source, final, page), source: field, lostRow };
  }
  return revised(withAdded({ ...typed, ...options }, more)).catch(async (error) => {
    if (!(error instanceof Problem)) throw error;
    return { ...(await revised(typed)), fault: error.fault };
  });
}
