import sax from "sax";
import { Problem } from "../codes.ts";
import { type Collector, excerpt } from "./collector.ts";

const DEEPEST = 100;

interface Side {
  text: string;
  comment: string;
}

/** Reads KDE's vocabulary files, versions 1 and 2. `column` picks which language gives the words. */
export function readKvtml(xml: string, column: string | undefined, list: Collector): void {
  if (column && !/^[1-9]\d*$/.test(column)) {
    throw new Problem({ code: "invalid-request/kvtml-column" });
  }
  const chosen = Number(column ?? 1) - 1;
  // sax knows only XML's own five entities: it never reads a DTD, and any other entity is an error.
  const parser = sax.parser(true, { position: true, strictEntities: true } as sax.SAXOptions);
  const path: string[] = [];
  const locales: string[] = [];
  let sides = new Map<number, Side>();
  let side: Side = { text: "", comment: "" };
  let line = 0;

  const isEntry = (): boolean => /^(kvtml\/e|kvtml\/entries\/entry)$/.test(path.join("/"));
  parser.onerror = ({ message }) => {
    const cause = excerpt(message.split("\n", 1).join()).toLowerCase();
    throw new Problem({ code: "unreadable-list/kvtml", cause, line: parser.line + 1 });
  };
  parser.onopentag = ({ name, attributes }) => {
    const { id, title, l: locale } = attributes as Record<string, string>;
    if (path.push(name.slice(0, 30)) > DEEPEST)
      throw new Problem({ code: "unreadable-list/kvtml-depth", line: parser.line + 1 });
    if (name === "kvtml" && title) list.title = excerpt(title);
    if (isEntry()) {
      sides = new Map();
      line = parser.line + 1;
    } else if (name === "translation" || (path.at(-2) === "e" && (name === "o" || name === "t"))) {
      side = { text: "", comment: "" };
      if (locale) locales[sides.size] ??= locale;
      sides.set(id === undefined ? sides.size : Number(id), side);
    }
  };
  parser.ontext = (text) => {
    const place = path.slice(-2).join("/");
    if (place === "translation/text" || place === "e/o" || place === "e/t") side.text += text;
    else if (place === "translation/comment") side.comment += text;
    else if (place === "information/title") list.title = excerpt(text);
    else if (place === "identifier/locale") locales.push(text);
  };
  parser.oncdata = parser.ontext;
  parser.onclosetag = () => {
    if (isEntry()) {
      const own = sides.get(chosen);
      const other = [...sides.values()].find((each) => each !== own && each.text.trim());
      list.add(line, own?.text ?? "", own?.comment.trim() || other?.text);
    }
    path.pop();
  };
  parser.write(xml.trimEnd()).close();
  list.language = locales[chosen];
  if (!column && new Set(locales).size > 1) list.note({ code: "first-language", option: "column" });
}
