import { parse } from "csv-parse/sync";
import { Problem } from "../../codes.ts";
import { hasLetter, isCapitalised, splitClue, withoutMarker, wordCount } from "../cell.ts";
import { knownHeader, namesAList } from "../headings.ts";
import type { ReadOptions } from "../reading.ts";
import { glanceAt, isWide, type Row, rowOf, sampleOf, share, type Table, withCluesJoined } from "../table.ts";
import { dividedLines, linesOf } from "./lines.ts";

/** Small enough for its rows to be collected young, which keeps the peak of memory down. */
const USUAL_BLOCK = 4096;
/** A quote that is not closed this soon is a stray one, and must not swallow the rows below it. */
const LARGEST_BLOCK = 32_768;

/** Blocks of whole lines, which do not end inside quotes. */
function* blocksOf(text: string): Generator<string> {
  for (let at = 0, end = 0; at < text.length; at = end) {
    for (let quoted = false; end < text.length && end - at < (quoted ? LARGEST_BLOCK : USUAL_BLOCK); ) {
      const next = text.indexOf("\n", end) + 1 || text.length;
      if (text.slice(end, next).split('"').length % 2 === 0) quoted = !quoted;
      end = next;
    }
    yield text.slice(at, end).replace(/\r|\n$/g, "");
  }
}

/** Where quotes are out of place, as Quizlet writes them, each line is read alone, and then its quotes as text. */
function recordsIn(block: string, delimiter: string): string[][] {
  const lines = block.split("\n");
  // With nothing quoted there is nothing to parse, and a million rows split several times faster.
  if (!block.includes('"')) return lines.map((line) => line.split(delimiter));
  // Two stray quotes, rows apart, make one cell of all the rows between them.
  const holdsRows = (cell: string): boolean =>
    cell.includes("\n") && cell.split("\n").every((line, at) => at === 0 || /^\S/.test(line.split(delimiter)[1] ?? ""));
  try {
    const options = { delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true };
    const records: string[][] = parse(`${block}\n`, { ...options, ltrim: /\S/.test(delimiter) });
    if (!records.flat().some(holdsRows)) return records;
  } catch {}
  return lines.length > 1 ? lines.flatMap((line) => recordsIn(line, delimiter)) : [block.split(delimiter)];
}

export function* rowsOf(text: string, separator: string, line = 1): Generator<Row> {
  for (const block of blocksOf(text)) {
    for (const cells of recordsIn(block, separator)) {
      const row = rowOf(line, cells);
      if (row) yield row;
      line += cells.some((cell) => cell.includes("\n")) ? cells.join().split("\n").length : 1;
    }
  }
}

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", "\\t": "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":", none: "" }),
);
const SNIFFED_LENGTH = 200_000;

/** The character that a name stands for, or "" for none. */
export function parseSeparator(name: string): string {
  const separator = SEPARATORS.get(name.toLowerCase()) ?? (/^[^"\r\n]$/.test(name) ? name : undefined);
  if (separator !== undefined) return separator;
  throw new Problem({ code: "invalid-request/separator", name });
}

/** The separator in a line. Programs put no space after theirs, as people do between words and inside clues. */
function separatorIn(line: string, isSheet: boolean): string | undefined {
  const unquoted = withoutMarker(line).replace(/"[^"]*"|&#?\w+;/g, "x");
  const found =
    /\t/.exec(unquoted) ?? /\||[,;](?=[,;]*[^\s,;])/.exec(unquoted) ?? (isSheet ? /[,;]/.exec(unquoted) : null);
  const isInClue = found?.[0] !== "\t" && splitClue(unquoted.slice(0, found?.index));
  return hasLetter(line) && !isInClue ? found?.[0] : undefined;
}

function sniff(start: string, isSheet: boolean): string | undefined {
  const marks = sampleOf(linesOf(start)).map((row) => separatorIn(glanceAt(row), isSheet));
  const shareOf = (separator: string): number => share(marks, (mark) => mark === separator);
  const tries = ["\t", ";", "|", ","].filter((each) => start.includes(each)).sort((a, b) => shareOf(b) - shareOf(a));
  const [likeliest = ""] = tries;
  // A card's definition may run over many lines.
  const enough = isSheet ? 0 : likeliest === "\t" && marks[0] === "\t" ? 0.2 : 0.49;
  const fits = shareOf(likeliest) > enough && (marks.length > 1 || likeliest === "\t");
  return tries.find((each) => knownHeader(sampleOf(rowsOf(start, each)))) ?? (fits ? likeliest : undefined);
}

/** Quizlet can put all cards on one line, with a separator of its own between them. */
function cardPerLine(text: string): string {
  if (text.length > SNIFFED_LENGTH || text.trim().includes("\n")) return text;
  const ways = [";", "|", ","].map((end) => text.split(end).filter((card) => card.trim()));
  const arePairs = (cards: string[]): boolean =>
    cards.length > 1 && ["\t", ",", " - ", ":"].some((mark) => cards.every((card) => card.includes(mark)));
  return ways.find(arePairs)?.join("\n") ?? text;
}

/** A line with no separator goes on with the clue above it, unless it could be a word or a heading. */
function goesOn(row: Row, above: Row): boolean {
  if (row.cells.length > 1 || !isWide(above)) return false;
  const text = glanceAt(row);
  const isHeading = namesAList(text) || (isCapitalised(text) && row.line > above.line + 1 && !/[:.]/.test(text));
  return !isHeading && (/^[-•*(]|: ./.test(text) || wordCount(text) > 2);
}

/** Mends what Quizlet and people leave unquoted: a clue that runs over several lines, or that holds the separator. */
function delimited(text: string, separator: string): Table {
  const header = knownHeader(sampleOf(rowsOf(text, separator)));
  const isPair = (row: Row): boolean => glanceAt(row).replaceAll(`${separator} `, "").split(separator).length === 2;
  const isCards = !header && (separator === "\t" || share(sampleOf(linesOf(text)), isPair) > 0.6);
  const width = separator === "\t" ? undefined : isCards ? 2 : header?.cells.length;
  function* rows(): Generator<Row> {
    for (const row of isCards ? withCluesJoined(rowsOf(text, separator), goesOn) : rowsOf(text, separator)) {
      if (width && row.cells.length > width) row.cells.push(row.cells.splice(width - 1).join(`${separator} `));
      yield row;
    }
  }
  return { rows };
}

/** The header of a list's download, in each language. Files outlive a catalogue's wording, so only add to it. */
const OWN_HEADER =
  /^(Word,Clue(,Say as)?|Palabra,Pista(,Se dice así)?|Mot,Définition(,Se prononce)?|Wort,Hinweis(,Gesprochen wie)?|Palavra,Pista(,Fala-se)?|Parola,Indizio(,Si pronuncia)?)(,Emoji)?\r\n/;

/** Text that declares no format: a table if it has columns, else lines as people write them. */
export function textTable(whole: string, { separator: named, column, filename }: ReadOptions, marked: boolean): Table {
  if (marked && !named && OWN_HEADER.test(whole)) return { rows: () => rowsOf(whole, ","), verbatim: true };
  const declared = /^"?sep=(.)"?[,;\t\r]*(?=\n)/i.exec(whole.slice(0, 200));
  const text = declared ? whole.slice(declared[0].length) : named ? whole : cardPerLine(whole);
  const isSheet = Boolean(column) || /\.[ct]sv$/i.test(filename ?? "");
  const separator = named ? parseSeparator(named) : (declared?.[1] ?? sniff(text.slice(0, SNIFFED_LENGTH), isSheet));
  if (separator === undefined) return dividedLines(() => linesOf(text));
  if (separator === "") return { rows: () => linesOf(text), headings: [], verbatim: true };
  if (separator === " " && !column) return dividedLines(() => linesOf(text.replaceAll(" ", ",")));
  return delimited(text, separator);
}
