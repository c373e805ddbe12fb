import { DEFAULT_LANGUAGE } from "./alphabet.ts";
import { LEVELS, type Level } from "./game.ts";

/** In place of a language for a topic's clues. */
export const PICTURE_CLUES = "pictures";

/** What a built-in list's id says: `easy`, `es-animals`, `es-animals-en` or `animals-pictures`. */
interface BuiltIn {
  language?: string;
  /** A level or a topic. */
  name: string;
  /** For a topic: another language, or pictures. */
  clues?: string;
}

export function builtInId({ language = DEFAULT_LANGUAGE, name, clues }: BuiltIn): string {
  return [language !== DEFAULT_LANGUAGE && language, name, clues !== language && clues].filter(Boolean).join("-");
}

/** Any other id has no name that a pack knows. */
export function partsOfId(id: string): BuiltIn {
  const [, language, name = "", clues] = /^(?:([a-z]{2})-)?([a-z]+)(?:-([a-z]+))?$/.exec(id) ?? [];
  return { language, name, clues };
}

/** The level that a list is, if it is one. */
export function levelOfList(id: string): Level | undefined {
  const { name } = partsOfId(id);
  return LEVELS.find((level) => level === name);
}
