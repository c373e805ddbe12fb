import { catalogue as english } from "./en/catalogue.ts";

/** Everything that a player or a teacher reads. English sets its shape, so the compiler finds what another lacks. */
export type Catalogue = typeof english;

/** For whoever asks for no other, and for what is only in English, such as `--help`. */
export const USUAL_CATALOGUE: Catalogue = english;

/** The registry of the other languages. Each is loaded when it is asked for, so that a terminal game starts quickly. */
const OTHERS: Record<string, () => Promise<{ catalogue: Catalogue }>> = {
  es: () => import("./es/catalogue.ts"),
  fr: () => import("./fr/catalogue.ts"),
  de: () => import("./de/catalogue.ts"),
  pt: () => import("./pt/catalogue.ts"),
  it: () => import("./it/catalogue.ts"),
};

export const OTHER_LANGUAGES = Object.keys(OTHERS);

/** The usual one first. */
export const LANGUAGES: readonly [string, ...string[]] = [english.tag, ...OTHER_LANGUAGES];

/** The catalogue for a tag such as `pt-BR`, or a locale such as `pt_BR.UTF-8`. */
export async function catalogueFor(wanted = ""): Promise<Catalogue> {
  const [language = ""] = wanted.toLowerCase().split(/[-_.@]/);
  return (Object.hasOwn(OTHERS, language) && (await OTHERS[language]?.())?.catalogue) || english;
}

export async function allCatalogues(): Promise<[Catalogue, ...Catalogue[]]> {
  return [english, ...(await Promise.all(OTHER_LANGUAGES.map(catalogueFor)))];
}
