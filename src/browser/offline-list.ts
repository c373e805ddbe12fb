import type { Puzzle } from "../engine/game.ts";
import type { GameName } from "../games/rules.ts";

/** What an offline file holds. It has no dictionary, so its puzzles were dealt when it was made. */
export interface OfflineList {
  id: string;
  title: string;
  picture?: string;
  cluesIn?: string;
  lowerCase?: boolean;
  alphabetical?: boolean;
  puzzles: Partial<Record<GameName, Puzzle[]>>;
  /** Folded: the list's words, and the dictionary's other words of the same letters. */
  words: string[];
}

/** Each game has a puzzle of every word, and these fields of it are mostly the same in all. The file has them once. */
const SHARED = ["written", "language", "alphabet", "clue", "emoji"];

type Fields = Record<string, unknown>;

/** As JSON that can stand in a script element. */
export function packList(list: OfflineList): string {
  const shared = new Map<string, Fields>();
  const rest = JSON.stringify(list, (_, value) => {
    if (typeof value?.word !== "string") return value;
    const first = shared.get(value.word) ?? Object.fromEntries(SHARED.map((field) => [field, value[field]]));
    shared.set(value.word, first);
    return Object.fromEntries(Object.entries(value).filter(([field, own]) => own !== first[field]));
  });
  return `[${JSON.stringify([...shared])},${rest}]`.replaceAll("<", "\\u003c");
}

export function unpackList(json: string): OfflineList {
  const shared = new Map<string, Fields>(JSON.parse(json)[0]);
  return JSON.parse(json, (_, value) => (value?.word ? { ...shared.get(value.word), ...value } : value))[1];
}
