import {
  isCapitalised,
  isNotation,
  isRun,
  splitClue,
  splitWords,
  withoutInflections,
  withoutMarker,
  wordCount,
} from "../cell.ts";
import { isFormField, knownHeader, namesAList, speaksOfWords } from "../headings.ts";
import { filledCells, glanceAt, isWide, type Row, sampleOf, share, type Table, withCluesJoined } from "../table.ts";

// Text as people write it, with no columns: each line becomes a word and its clue, or a row for each of its words.

/** The lines that are not blank. */
export function* linesOf(text: string): Generator<Row> {
  for (let at = 0, line = 1; at < text.length; line++) {
    const end = text.indexOf("\n", at) + 1 || text.length;
    const content = text.slice(at, end).trimEnd();
    if (content) yield { line, cells: [content] };
    at = end;
  }
}

/** The habits of a whole text, which settle what a single line leaves open. */
type Habits = Record<"phrases" | "numberedBare" | "clues" | "twoScripts", boolean>;

/** Where Latin letters turn to another script's, or the other way; else 0. */
function turnOfScript(text: string): number {
  const starts = [text.search(/\p{sc=Latin}/u), text.search(/[^\P{L}\p{sc=Latin}]/u)];
  return starts.includes(-1) ? 0 : Math.max(...starts);
}

function habitsOf(lines: string[]): Habits {
  const bare = lines.map(withoutMarker);
  return {
    phrases: lines.length > 2 && share(bare, (text) => text.includes(" ") && !/[,;:]\s*\S|\s\s/.test(text)) > 0.6,
    numberedBare: share(lines, (text) => /^\d+ \p{L}/u.test(text)) > 0.6,
    clues: bare.filter((text) => splitClue(text)?.clue).length > Math.max(1, lines.length / 3),
    twoScripts: share(bare, turnOfScript) > 0.6,
  };
}

type Part = Omit<Row, "line">;

const areWords = (items: string[]): boolean => share(items, (item) => wordCount(item) > 3) < 0.2;
const asItems = (words: string[]): Part[] =>
  words.map((word) => ({ cells: [word.trim().replace(/(?<=\p{Ll}{2})\.$/u, "")], kind: "item" }));
const WITH_BRACKETS = /^([^(（,;]{1,64}?)(?: \(|（)([^()（）]+)[)）](?: +(\p{L}.*[^)]))?$/u;

/** The cells of a line whose number or bullet is gone, or the rows of one that holds several words. */
function divide(text: string, marked: boolean, habits: Habits): string[] | { parts: Part[] } {
  const pair = splitClue(text);
  if (pair) {
    // `left: right` is a word and its clue, or a label and its words.
    const { word, mark, clue } = pair;
    const words = splitWords(clue);
    const named = namesAList(word) || (!habits.clues && isCapitalised(word) && speaksOfWords(word));
    const group = mark === ":" && isCapitalised(word) && words.length > 2 && !words.some((item) => /\S \S/.test(item));
    const listed = words.length > 1 ? areWords(words) : /^\p{Ll}+$/u.test(clue) && !marked && !/\d/.test(word);
    if (group || (named && listed)) return { parts: [{ cells: [word], kind: "heading" }, ...asItems(words)] };
    return !marked && (named || !clue) ? [text] : [word, clue];
  }
  // `orbit (n.) a path` and `orbit (a path)` have a clue, but not `orbit (n.)`.
  const [, word, inside = "", after] = WITH_BRACKETS.exec(text) ?? [];
  if (word && wordCount(word) < 5 && isNotation(inside) === (after !== undefined)) return [word, after ?? inside];
  const turn = habits.twoScripts ? turnOfScript(text) : 0;
  if (turn) return [text.slice(0, turn), text.slice(turn)];

  const words = splitWords(text);
  const [first = "", second = ""] = words;
  const isSpoken = isCapitalised(text) && /[.!?]$/.test(text) && share(words, (item) => wordCount(item) > 1) >= 0.5;
  if (isSpoken && !habits.clues && (wordCount(second) < 4 || wordCount(first) > 1)) return [text];
  if (wordCount(first) <= 2 && wordCount(second) > 2) return [first, text.slice(first.length + 1)];
  if (words.length > (habits.phrases ? 2 : 1) && areWords(words)) return { parts: asItems(words) };
  return !marked && !habits.phrases && isRun(text) ? { parts: asItems(splitWords(text, true)) } : [text];
}

function partsOf({ cells: [written = "", below], kind }: Row, habits: Habits): Part[] {
  const whole = written.replace(/^[>\s]+/, "").replace(/^"([^"]*)"[,;]*$/, "$1");
  const bare = withoutMarker(whole.replace(habits.numberedBare ? /^\d+ / : /^[-*](?=\p{L}[^*]*$)/u, ""));
  const marked = kind === "item" || bare !== whole;
  if (below) return [{ cells: [bare, withoutMarker(below)], kind: "item" }];
  if (/^(\/\/|```)/.test(bare)) return [{ cells: [bare], kind: "comment" }];
  if (kind === "heading" || !bare || bare.startsWith("#") || isFormField(bare)) return [{ cells: [whole], kind }];
  const cells = divide(withoutInflections(bare), marked, habits);
  return "parts" in cells ? cells.parts : [{ cells, text: whole, kind: marked ? "item" : undefined }];
}

const isNumbered = (text = ""): boolean => /^\d+[.)]\s*\p{L}/u.test(text);

/** Whether a line is the clue to the one above: under every number, or in strict turns, as copied flash cards are. */
function clueBelow(lines: string[], spaced: boolean): ((row: Row, above: Row) => boolean) | undefined {
  const under = lines.filter((_, index) => isNumbered(lines[index - 1]));
  if (under.length > 1 && share(under, (text) => !isNumbered(text) && text.includes(" ")) > 0.6) {
    return (row, above) => isNumbered(glanceAt(above)) && !isNumbered(glanceAt(row)) && !namesAList(glanceAt(row));
  }
  const isTerm = (text: string): boolean => wordCount(text.replace(/\(.*/, "")) <= 2 && !namesAList(text);
  const inTurns = lines.every((text, index) => (index % 2 === 0 ? isTerm(text) : /\p{L} \p{L}+ \p{L}/u.test(text)));
  const areCards = inTurns && lines.length % 2 === 0 && lines.length >= (spaced ? 4 : 6);
  return areCards ? (_, above) => !isWide(above) : undefined;
}

export function dividedLines(lines: Table["rows"]): Table {
  const sample = sampleOf(lines());
  const habits = habitsOf(sample.map(glanceAt));
  const spaced = (sample.at(-1)?.line ?? 0) > sample.length;
  const goesOn = habits.clues ? undefined : clueBelow(sample.map(glanceAt), spaced);
  function* rows(): Generator<Row> {
    for (const row of goesOn ? withCluesJoined(lines(), goesOn) : lines()) {
      if (/^[a-z]+$/.test(row.cells.join())) yield row;
      else for (const part of partsOf(row, habits)) yield { ...part, line: row.line };
    }
  }
  const divided = sampleOf(rows()).some(({ line }, index, all) => line === all[index + 1]?.line);
  const code = goesOn ? "stacked" : divided && "divided";
  return { rows, columns: [0, 1], notes: code ? [{ code, option: "separator" }] : [] };
}

/** A document or sheet that is mostly one column is read as pasted lines are. */
export function dividedIfNarrow(table: Table): Table {
  const sample = sampleOf(table.rows());
  if (share(sample, isWide) >= 1 / 3 || knownHeader(sample)) return table;
  const divided = dividedLines(function* () {
    for (const row of table.rows()) {
      for (const text of filledCells(row).join("\t").split("\n")) if (text.trim()) yield { ...row, cells: [text] };
    }
  });
  return { ...table, ...divided, notes: [...(table.notes ?? []), ...(divided.notes ?? [])] };
}
