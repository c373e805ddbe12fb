import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { keysFrom, recall, remember } from "../browser/storage.ts";
import type { Entry } from "../engine/game.ts";
import { faultIn, MAX_CLUE_LENGTH, tidy, tidyTitle, type WordList } from "../engine/lists.ts";
import { seededRandom } from "../engine/random.ts";
import { OTHER_PICTURES } from "../games/rules.ts";
import { LINKED, type LinkedList, listKey } from "./dealer.ts";

// A list inside an address: `1.`, then JSON, deflated, in base64url, then `z`. Links are kept for good, so it may only gain fields.

/** Some mail programs cut a longer one, and its QR code would be too fine to scan. */
export const MAX_LINK_LENGTH = 2000;

const VERSION = "1.";
/** A chat app would take a last `-` or `_` for punctuation. */
const END = "z";

type Head = Pick<WordList, "title" | "language" | "accents" | "showClues" | "lowerCase" | "alphabetical" | "picture">;
type Row = [word: string, clue?: string, spoken?: string, emoji?: string];

export const isLink = (part: string): boolean => part.startsWith(VERSION);

export function linkTo(head: Head, entries: readonly Entry[]): string {
  const rows = entries.map(({ word, clue, spoken, emoji }) => [word, clue, spoken, emoji].join("\t").trimEnd());
  const bytes = deflateSync(strToU8(JSON.stringify([head, rows.join("\n")])), { level: 9 });
  return VERSION + btoa(strFromU8(bytes, true)).replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_") + END;
}

function entryIn(line: string): Entry {
  const [word, clue, spoken, emoji] = line.split("\t").map((cell) => tidy(cell.slice(0, MAX_CLUE_LENGTH))) as Row;
  if (faultIn(word)) throw new RangeError(word);
  return { word, ...(clue && { clue }), ...(spoken && { spoken }), ...(emoji && { emoji }) };
}

/** Anyone can write a link, so it is taken field by field. */
function listIn(link: string): LinkedList {
  const text = atob(
    link
      .slice(VERSION.length, Math.min(link.lastIndexOf(END), MAX_LINK_LENGTH))
      .replace(/-/g, "+")
      .replace(/_/g, "/"),
  );
  const [head, rows]: [Head, string] = JSON.parse(strFromU8(inflateSync(strToU8(text, true))));
  const random = seededRandom(link);
  return {
    id: `${LINKED}${[random(), random()].map((part) => part.toString(36).slice(2, 8)).join("")}x`,
    kind: "own",
    link,
    title: tidyTitle(head.title),
    language: new Intl.Locale(head.language).toString(),
    accents: head.accents && "exact",
    showClues: !!head.showClues,
    lowerCase: !!head.lowerCase,
    alphabetical: !!head.alphabetical,
    picture: OTHER_PICTURES.find(({ picture }) => picture === head.picture)?.picture,
    entries: rows.split("\n").map(entryIn),
  };
}

/** Keeps a link's list in this browser, so that its games can be taken up again. Nothing, if the link is damaged. */
export function keepLinked(link: string): LinkedList | undefined {
  try {
    const list = listIn(link);
    remember(listKey(list.id), { ...list, opened: Date.now() });
    return list;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function linkedLists(): LinkedList[] {
  return keysFrom(listKey())
    .flatMap((key) => recall<LinkedList & { opened: number }>(key) ?? [])
    .sort((a, b) => b.opened - a.opened);
}
