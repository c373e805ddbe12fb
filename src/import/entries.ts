import { type Coded, Problem, type Skipped, type Skips } from "../codes.ts";
import { hasDotlessI, primaryLanguage } from "../engine/alphabet.ts";
import { firstEmoji } from "../engine/emoji.ts";
import type { Entry } from "../engine/game.ts";
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "../engine/lists.ts";
import { PACKS } from "../languages/installed.ts";
import { excerpt, isCapitalised, plainCell, shorten } from "./cell.ts";
import { type Layout, layoutOf } from "./columns.ts";
import { flagDuplicates } from "./duplicates.ts";
import { languageNamed } from "./headings.ts";
import { guessLanguage, parseLanguage } from "./language.ts";
import { type Limits, type Note, type Reading, type ReadOptions, tooLarge } from "./reading.ts";
import { headingIn, type Item, itemsOf } from "./rows.ts";
import { filledCells, share, type Table, textOf } from "./table.ts";

const DICTIONARY_SIZE = 5000;
const CAPITALISES_NOUNS = ["de", "lb"];
const DOUBTS_QUOTED = 3;

/** Fewer lists than this are offered, and each has two words on average. More are a column of something else. */
const MOST_LISTS = 200;

export const areSeveralLists = (lists: number, words: number): boolean =>
  lists > 1 && lists < MOST_LISTS && words >= 2 * lists;

export function entryOf({ word, clue, spoken, emoji }: Pick<Item, keyof Entry>): Entry {
  const entry: Entry = clue ? { word, clue: shorten(clue, MAX_CLUE_LENGTH) } : { word };
  const [voiced, picture] = [spoken && plainCell(spoken), firstEmoji(emoji)];
  if (voiced) entry.spoken = shorten(voiced, MAX_WORD_LENGTH);
  if (picture) entry.emoji = picture;
  return entry;
}

/** Words with the same key are duplicates. */
export function wordKeyIn(language: string): (word: string) => string {
  return hasDotlessI(language) ? (word) => word.toLocaleLowerCase("tr") : (word) => word.toLowerCase();
}

/** What a table's words show only when they are all known. `thinned` has why each is left out, if they are a dictionary. */
type Survey = Pick<Reading, "language" | "notes"> & { thinned?: (Coded<Skips> | undefined)[] };

export function survey(table: Table, layout: Layout, entries: readonly Entry[], options: ReadOptions): Survey {
  const words = entries.map(({ word }) => word);
  const [heading, tag] = layout.word === "all" ? [] : [layout.headings[layout.word], table.languages?.[layout.word]];
  const named = options.language ? parseLanguage(options.language) : heading && languageNamed(heading);
  const { language, notes } = named
    ? { language: named, notes: [] as Note[] }
    : guessLanguage(words, tag, options.preferred);

  const isChosen = layout.header || table.headings || table.sheets || entries.some(({ clue }) => clue);
  if (words.length <= DICTIONARY_SIZE || isChosen || share(words, isCapitalised) >= 0.5) return { language, notes };
  const { keepNames = false, keepOffensive } = options;
  const keptNames = keepNames || CAPITALISES_NOUNS.includes(primaryLanguage(language));
  const { isOffensive } = PACKS.lexicon(language);
  const thinned = words.map((word): Coded<Skips> | undefined => {
    if (!keepOffensive && !word.includes(" ") && isOffensive(word.replace(/['’]s$/, ""))) return { code: "offensive" };
    if (!keptNames && isCapitalised(word)) return { code: "name" };
    return !keepNames && /['’]s$/.test(word) ? { code: "possessive" } : undefined;
  });
  const count = thinned.filter(Boolean).length;
  if (count > 0) notes.push({ code: "dictionary", count, keptNames, option: keptNames ? undefined : "keepNames" });
  return { language, notes, thinned };
}

/** The heading above the first word, where the file has no title of its own. */
export function titleOf(table: Table, layout: Layout): string | undefined {
  for (const { row, skip } of table.title ? [] : itemsOf(table, layout)) {
    if (!skip) break;
    if (skip.code === "heading") return headingIn(filledCells(row).join(" "));
  }
  return table.title && excerpt(table.title);
}

/** A table's entries, and all that was skipped or assumed. */
export function readTable(table: Table, options: ReadOptions, limits: Limits): Reading {
  const layout = layoutOf(table, options);

  // A million items would not fit in memory, so only their entries and lines are kept.
  const [entries, lines]: [Entry[], number[]] = [[], []];
  const [skipped, doubts, lists]: [Skipped[], string[], Set<string>] = [[], [], new Set()];
  let longClues = false;
  for (const item of itemsOf(table, layout)) {
    const { row, word, skip } = item;
    if (skip)
      skipped.push({ line: row.line, text: excerpt(skip.code === "header" || !word ? textOf(row) : word), ...skip });
    else {
      entries.push(entryOf(item));
      lines.push(row.line);
      if (lists.size < MOST_LISTS) lists.add(item.list);
      if (item.doubtful) doubts.push(word);
      longClues ||= item.clue.length > MAX_CLUE_LENGTH;
    }
    if (Math.max(entries.length, skipped.length) > limits.entries) throw tooLarge("entries", limits);
  }

  const { language, thinned, notes: found } = survey(table, layout, entries, options);
  const keyOf = wordKeyIn(language);
  // The name Bill, which is left out, must not push out the word bill.
  const repeats = flagDuplicates(entries, ({ word }, index) => (thinned?.[index] ? "" : keyOf(word)));
  // In place, as a copy would pass the budget for memory.
  let size = 0;
  entries.forEach((entry, index) => {
    const reason = thinned?.[index] ?? (repeats[index] ? ({ code: "duplicate" } as const) : undefined);
    if (reason) skipped.push({ line: lines[index] ?? 0, text: entry.word, ...reason });
    else entries[size++] = entry;
  });
  entries.length = size;
  skipped.sort((a, b) => a.line - b.line);
  if (entries.length === 0) throw new Problem({ code: "unreadable-list/empty", first: skipped[0] });

  const notes = [...(table.notes ?? []), ...(layout.note ? [layout.note] : []), ...found];
  if (doubts.length > 0) notes.push({ code: "doubtful", count: doubts.length, first: doubts.slice(0, DOUBTS_QUOTED) });
  if (longClues) notes.push({ code: "long-clues", most: MAX_CLUE_LENGTH });
  if (areSeveralLists(lists.size, entries.length)) notes.push({ code: "several-lists", count: lists.size });
  const title = titleOf(table, layout);
  return { ...(title && { title }), language, entries, skipped, notes };
}
