import { Problem } from "../codes.ts";
import { causeOf } from "../command-error.ts";
import { type Collector, excerpt } from "./collector.ts";
import { roleOf } from "./headers.ts";
import { linesOf } from "./lines.ts";
import { readTable } from "./table.ts";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === "object" && !!value && !Array.isArray(value);
const textOf = (value: unknown): string => (typeof value === "object" ? "" : String(value ?? ""));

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
      return Array.from(linesOf(text), (line) => JSON.parse(line.text));
    } catch {
      throw new Problem({ code: "unreadable-list/json", cause: excerpt(causeOf(error)) });
    }
  }
}

const MAX_DEPTH = 10;

/** The entries of a document: itself, its list of words, its lists by topic, or its pairs of word and clue. */
function itemsOf(value: unknown, list: Collector, depth = 0): unknown[] {
  if (!isFields(value)) return Array.isArray(value) ? value : [];
  const keys = Object.keys(value);
  const arrays = keys.filter((key) => Array.isArray(value[key]));
  if (arrays.length === 0) {
    if (typeof value.word === "string" && keys.some((key) => roleOf(key) === "clue")) return [value];
    const inner = value.words ?? value.entries;
    if (isFields(inner) && depth < MAX_DEPTH) return itemsOf(inner, list, depth + 1);
    list.note({ code: "json-pairs" });
    return keys.map((word) => (isFields(value[word]) ? { word, ...value[word] } : { word, clue: value[word] }));
  }
  list.title = excerpt(textOf(value.title ?? value.name)) || undefined;
  list.language = textOf(value.language ?? value.lang) || undefined;
  const main = arrays.find((key) => key === "entries" || roleOf(key) === "word");
  if (!main) list.note({ code: "json-lists", names: excerpt(arrays.join(", ")) });
  return (main ? [main] : arrays).flatMap((key) => value[key]);
}

/** In JSON, an entry's place in its list stands for its line. */
export function readJson(text: string, column: string | undefined, list: Collector): void {
  const items = itemsOf(parse(text.replace(WRAPPING, "")), list);
  list.checkRoom(items.length);
  if (items.length > 0 && items.every(Array.isArray)) {
    const rows = items.map((item, index) => ({ line: index + 1, cells: item.map(textOf) }));
    readTable(() => rows, column, list);
    return;
  }
  items.forEach((item, index) => {
    const line = index + 1;
    if (typeof item === "string") list.add(line, item);
    else if (Array.isArray(item)) list.add(line, textOf(item[0]), textOf(item[1]));
    else if (!isFields(item)) list.skip(line, String(item), { code: "not-text" });
    else if (!column && typeof item.word === "string" && (item.clue || Object.keys(item).length === 1)) {
      list.add(line, item.word, textOf(item.clue));
    } else readFields(line, item, column, list);
  });
}

function readFields(line: number, item: Fields, column: string | undefined, list: Collector): void {
  const keys = Object.keys(item);
  const withRole = (role: string): string | undefined => keys.find((key) => roleOf(key) === role);
  const word = column
    ? (keys.find((key) => key.toLowerCase() === column.toLowerCase()) ?? keys[Number(column) - 1])
    : (withRole("word") ?? withRole("maybe-word"));
  if (word === undefined) list.skip(line, keys.join(", "), { code: "no-field", name: column ?? "word" });
  else
    list.add(line, textOf(item[word]), textOf(item[keys.find((key) => key !== word && roleOf(key) === "clue") ?? ""]));
}
