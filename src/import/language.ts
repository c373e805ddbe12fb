import { Problem } from "../codes.ts";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { tidy } from "../engine/lists.ts";
import { PACKS } from "../languages/installed.ts";
import { contradicts, dictionaryLanguage, scriptLanguage } from "../languages/recognise.ts";
import type { Note, Reading } from "./reading.ts";

function canonicalTag(tag: string): string | undefined {
  try {
    // KDE and Hunspell write `pt_BR` and `sr@latin`.
    const [canonical = ""] = Intl.getCanonicalLocales(tag.trim().replace(/@.*/, "").replaceAll("_", "-"));
    return /^[a-z]{2,3}(-|$)/.test(canonical) && canonical.length <= 35 ? canonical : undefined;
  } catch {
    return undefined;
  }
}

export function parseLanguage(tag: string): string {
  const canonical = canonicalTag(tag);
  if (!canonical) throw new Problem({ code: "invalid-request/language", tag });
  return canonical;
}

/** Goes by the file's tag, then the dictionaries, then the script. Whatever is not certain is noted. */
export function guessLanguage(words: string[], tag?: string, preferred?: string): Pick<Reading, "language" | "notes"> {
  const option = "language";
  const declared = tag === undefined ? undefined : canonicalTag(tag);
  if (declared && !contradicts(words, declared)) return { language: declared, notes: [] };
  const known = dictionaryLanguage(words, preferred);
  const found = known?.language ?? scriptLanguage(words);
  const language = found ?? declared ?? UNKNOWN_LANGUAGE;

  const notes: Note[] = [];
  if (declared) notes.push({ code: "other-language", declared, option });
  else if (tag) notes.push({ code: "bad-language", tag: tidy(tag.slice(0, 40)), option });
  const isPlain = known?.sure && !tag && language === PACKS.orUsual(preferred).language;
  if (found && found !== declared && !isPlain) notes.push({ code: "language", language, option });
  if (language === UNKNOWN_LANGUAGE) notes.push({ code: "unknown-language", option });
  return { language, notes };
}
