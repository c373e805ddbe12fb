import { MOST_COLUMNS } from "../headings.ts";
import type { ReadOptions } from "../reading.ts";
import type { Table } from "../table.ts";
import { parseSeparator, rowsOf } from "./delimited.ts";

export const isAnki = (start: string): boolean =>
  /^#(separator|html|columns|(guid|notetype|deck|tags)( column)?):/.test(start);

/** Anki's plain-text export, whose `#name:value` lines say which columns are not fields. */
export function ankiTable(text: string, options: ReadOptions): Table {
  const head = /^(?:\r?\n|#[a-z ]+:.*\r?\n?){0,40}/.exec(text)?.[0] ?? "";
  const settings = new Map([...head.matchAll(/^#([a-z ]+):(.*)/gm)].map(([, name = "", value = ""]) => [name, value]));
  const separator = parseSeparator(options.separator || settings.get("separator")?.trim() || "tab") || "\n";
  const reserved = [...settings].flatMap(([name, at]) => (name.endsWith(" column") ? Number.parseInt(at, 10) - 1 : []));
  // The semicolon that ends an HTML entity divides no columns, so a full-width one stands in for it.
  const body = text.slice(head.length).replace(/(&(?:nbsp|amp|lt|gt|quot|apos|#x?[\da-f]{1,6}));/g, "$1；");
  return {
    *rows() {
      for (const { line, cells } of rowsOf(body, separator, head.split("\n").length)) {
        yield { line, cells: cells.map((cell) => cell.replace(/(&#?\w{1,7})；/g, "$1;")), kind: "item" };
      }
    },
    title: settings.get("deck"),
    headings: settings.get("columns")?.split(separator) ?? [],
    columns: [...Array(MOST_COLUMNS).keys()].filter((index) => !reserved.includes(index)),
  };
}
