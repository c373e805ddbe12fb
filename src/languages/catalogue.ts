import { catalogue as german } from "./de/catalogue.ts";
import { catalogue as english } from "./en/catalogue.ts";
import { catalogue as spanish } from "./es/catalogue.ts";
import { catalogue as french } from "./fr/catalogue.ts";
import { catalogue as italian } from "./it/catalogue.ts";
import { catalogue as portuguese } from "./pt/catalogue.ts";

/** Everything that a player or a teacher reads. English sets its shape, so the compiler finds what another lacks. */
export type Catalogue = typeof english;

/** The registry of languages. The first is for whoever asks for none of them. */
export const CATALOGUES: readonly [Catalogue, ...Catalogue[]] = [english, spanish, french, german, portuguese, italian];

/** The catalogue for a tag such as `pt-BR`, or a locale such as `pt_BR.UTF-8`. */
export function catalogueFor(wanted = "", [usual, ...others]: typeof CATALOGUES = CATALOGUES): Catalogue {
  const [language] = wanted.toLowerCase().split(/[-_.]/);
  return others.find(({ tag }) => tag === language) ?? usual;
}
