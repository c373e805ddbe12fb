import { Problem } from "../../codes.ts";
import { causeOf } from "../../command-error.ts";
import { excerpt } from "../cell.ts";
import { roleOf } from "../headings.ts";
import type { Row, Table } from "../table.ts";
import { linesOf } from "./lines.ts";

type Fields = Record<string, unknown>;
type NamedList = [name: string, items: unknown[]];

const isFields = (value: unknown): value is Fields => typeof value === "object" && !!value && !Array.isArray(value);
const cellText = (value: unknown): string => (typeof value === "object" ? "" : String(value ?? ""));

/** A comment or a Markdown fence, as around JSON that was copied from a chat. */
const WRAPPING = /^(?:\/\/|```).*/gm;

export function isJson(start: string): boolean {
  return /^(\[\s*["{[\]]|\[\s*(\d+|null)\s*,|\{\s*["}])/.test(start.replace(WRAPPING, "").trimStart());
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return Array.from(linesOf(text), (line) => JSON.parse(line.cells.join()));
    } catch {
      throw new Problem({ code: "unreadable-list/json", cause: excerpt(causeOf(error)) });
    }
  }
}

const MAX_DEPTH = 10;
const MOST_FIELDS = 50;

/** A table of lists, each under its name. An entry's place stands for its line. */
function tableOf(lists: NamedList[], language?: string): Table {
  const keys = new Set<string>();
  for (const [, items] of lists) {
    for (const item of items) if (isFields(item) && keys.size < MOST_FIELDS) for (const key in item) keys.add(key);
  }
  const headings = [...keys].slice(0, MOST_FIELDS);
  const wordAt = Math.max(0, headings.map(roleOf).indexOf("word"));
  const isRows = lists.every(([, items]) => items.every(Array.isArray));
  function* rows(): Generator<Row> {
    let line = 0;
    for (const [name, items] of lists) {
      if (name) yield { line: line + 1, cells: [name], kind: "heading" };
      for (const item of items) {
        const values = isFields(item) ? headings.map((key) => item[key]) : Array(wordAt).fill("").concat(item);
        yield { line: ++line, cells: values.map(cellText) };
      }
    }
  }
  const languages = [...Array(wordAt), language];
  return isRows ? { rows, languages } : { rows, languages, headings, verbatim: true };
}

/** A document is a list, or holds a list of words, lists by topic, or pairs of word and clue. */
function documentTable(value: unknown, depth = 0): Table {
  if (!isFields(value)) return tableOf([["", Array.isArray(value) ? value : []]]);
  const keys = Object.keys(value);
  const arrays = keys.filter((key) => Array.isArray(value[key]));
  if (arrays.length === 0) {
    if (typeof value.word === "string" && keys.some((key) => roleOf(key) === "clue")) return documentTable([value]);
    const inner = value.words ?? value.entries;
    if (isFields(inner) && depth < MAX_DEPTH) return documentTable(inner, depth + 1);
    const pairs = keys.map((word) => (isFields(value[word]) ? { word, ...value[word] } : { word, clue: value[word] }));
    return { ...documentTable(pairs), notes: [{ code: "json-pairs" }] };
  }
  const main = arrays.find((key) => key === "entries" || roleOf(key) === "word");
  const lists = (main ? [main] : arrays).map((key): NamedList => [main ? "" : key, value[key] as unknown[]]);
  const title = cellText(value.title ?? value.name) || undefined;
  return { ...tableOf(lists, cellText(value.language ?? value.lang) || undefined), title };
}

export const jsonTable = (text: string): Table => documentTable(parse(text.replace(WRAPPING, "")));
