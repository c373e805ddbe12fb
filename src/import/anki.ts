import { decodeHTML } from "entities";
import { Problem } from "../codes.ts";
import type { Collector } from "./collector.ts";
import { parseSeparator, rowsOf } from "./delimited.ts";
import { roleOf } from "./headers.ts";
import type { ReadOptions } from "./reading.ts";

const MOST_FIELDS = 200;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/;

function withoutHtml(field: string): string {
  const text = field.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "");
  return decodeHTML(text);
}

/** Reads Anki's plain-text export, whose `#name:value` lines say which columns are not fields. */
export function readAnki(text: string, options: ReadOptions, list: Collector): void {
  const head = /^(?:\r?\n|#[a-z ]+:.*\r?\n?){0,40}/.exec(text)?.[0] ?? "";
  const settings = new Map([...head.matchAll(/^#([a-z ]+):(.*)/gm)].map(([, name = "", value = ""]) => [name, value]));
  const separator = parseSeparator(options.separator || settings.get("separator")?.trim() || "tab") || "\n";
  const reserved = [...settings]
    .filter(([name]) => name.endsWith(" column"))
    .map(([, at]) => Number.parseInt(at, 10) - 1);
  const fields = [...Array(MOST_FIELDS).keys()].filter((index) => !reserved.includes(index));
  const names = settings.get("columns")?.toLowerCase().split(separator) ?? [];

  const { column } = options;
  const chosen = column && (/^\d+$/.test(column) ? Number(column) - 1 : names.indexOf(column.toLowerCase()));
  if (column && chosen === -1) throw new Problem({ code: "invalid-request/column", name: column });
  const withRole = (role: string): number | undefined => fields.find((index) => roleOf(names[index] ?? "") === role);
  const word = typeof chosen === "number" ? chosen : (withRole("word") ?? fields[0] ?? 0);
  const clue = [withRole("clue"), ...fields].find((index) => index !== undefined && index !== word) ?? 1;
  if (!column) list.note({ code: "columns", word: word + 1, clue: clue + 1, option: "column" });
  list.title = settings.get("deck");

  // The semicolon that ends an HTML entity divides no columns, so a full-width one stands in for it.
  const body = text.slice(head.length).replace(/(&(?:nbsp|amp|lt|gt|quot|apos|#x?[\da-f]{1,6}));/g, "$1；");
  const plain = (field = ""): string => {
    const silent = field.replace(/(&#?\w{1,7})；/g, "$1;").replace(/\[sound:[^[\]]*\]/g, "");
    return settings.get("html")?.startsWith("false") ? silent : withoutHtml(silent);
  };
  for (const { line, cells } of rowsOf(body, separator, MOST_FIELDS, head.split("\n").length)) {
    const front = plain(cells[word]);
    const hidden = CLOZE.exec(front)?.[1];
    if (hidden) list.add(line, hidden, front.replace(CLOZE, "…").replace(new RegExp(CLOZE, "g"), "$1"));
    else list.add(line, front, plain(cells[clue]));
  }
}
