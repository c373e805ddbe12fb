import sax from "sax";
import { Problem } from "../../codes.ts";
import { excerpt } from "../cell.ts";
import type { Table } from "../table.ts";

const DEEPEST = 100;
const MOST_LANGUAGES = 50;

type Side = Record<"text" | "comment", string>;

/** KDE's vocabulary files, versions 1 and 2: a column for each language, and one for the comments on the chosen one. */
export function kvtmlTable(xml: string, column = ""): Table {
  const chosen = /^[1-9]\d?$/.test(column) ? Number(column) - 1 : 0;
  // sax knows only XML's own five entities: it never reads a DTD, and any other entity is an error.
  const parser = sax.parser(true, { position: true, strictEntities: true } as sax.SAXOptions);
  const path: string[] = [];
  const locales: string[] = [];
  const entries: { line: number; sides: Side[] }[] = [];
  let sides: Side[] = [];
  let side: Side = { text: "", comment: "" };
  let title: string | undefined;

  const isEntry = (): boolean => /^(kvtml\/e|kvtml\/entries\/entry)$/.test(path.join("/"));
  parser.onerror = ({ message }) => {
    const cause = excerpt(message.split("\n", 1).join()).toLowerCase();
    throw new Problem({ code: "unreadable-list/kvtml", cause, line: parser.line + 1 });
  };
  parser.onopentag = ({ name, attributes }) => {
    const { id, title: named, l: locale } = attributes as Record<string, string>;
    if (path.push(name.slice(0, 30)) > DEEPEST)
      throw new Problem({ code: "unreadable-list/kvtml-depth", line: parser.line + 1 });
    if (name === "kvtml") title = named;
    if (isEntry()) {
      sides = [];
      entries.push({ line: parser.line + 1, sides });
    } else if (name === "translation" || (path.at(-2) === "e" && (name === "o" || name === "t"))) {
      side = { text: "", comment: "" };
      if (locale) locales[sides.length] ??= locale;
      const place = id === undefined ? sides.length : Number(id);
      if (place < MOST_LANGUAGES) sides[place] = side;
    }
  };
  parser.ontext = (text) => {
    const place = path.slice(-2).join("/");
    if (place === "translation/text" || place === "e/o" || place === "e/t") side.text += text;
    else if (place === "translation/comment") side.comment += text;
    else if (place === "information/title") title = text;
    else if (place === "identifier/locale") locales.push(text);
  };
  parser.oncdata = parser.ontext;
  parser.onclosetag = () => path.pop();
  parser.write(xml.trimEnd()).close();

  const languages = [...Array(entries.reduce((most, each) => Math.max(most, each.sides.length), 1)).keys()];
  const commented = entries.some((each) => each.sides[chosen]?.comment.trim());
  const rows = entries.map(({ line, sides: all }) => {
    const texts = languages.map((place) => all[place]?.text.trim() ?? "");
    const clue = all[chosen]?.comment.trim() || texts.find((text, place) => text && place !== chosen);
    return { line, cells: commented ? [...texts, clue ?? ""] : texts, kind: "item" as const };
  });
  const columns = [...new Set([chosen, ...(commented ? [languages.length] : []), ...languages])];
  return { rows: () => rows, title, languages: locales, headings: [], columns };
}
