import { Problem } from "../codes.ts";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { lettersOf } from "../engine/keyboards.ts";
import type { Pack } from "../engine/pack.ts";
import { PACKS } from "../languages/installed.ts";
import { excerpt } from "./cell.ts";
import type { Note } from "./reading.ts";
import { share } from "./table.ts";

function canonicalTag(tag: string): string | undefined {
  try {
    // KDE and Hunspell write `pt_BR` and `sr@latin`.
    const [canonical = ""] = Intl.getCanonicalLocales(tag.trim().replace(/@.*/, "").replace("_", "-"));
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

const SAMPLE_SIZE = 400;
/** The part of the words that a dictionary must know. The large ones know a third of any language's short words. */
const ENOUGH = 0.6;
/** With fewer words than this, another language may fit as well by chance. */
const MANY_WORDS = 20;
/** The few that English writes with their accents. */
const LOANWORDS = /^(café|naïve|fiancée?|cliché|résumé|déjà|façade|piñata|jalapeño|décor|sauté|purée)$/;

const spread = (words: readonly string[]): string[] => {
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  return words.filter((_, index) => index % step === 0).map((word) => word.toLowerCase());
};

const tokensOf = (words: readonly string[]): string[] =>
  spread(words)
    .flatMap((word) => word.replace(/n?['’](?:t|s|ll|re|ve|d|m)\b/g, "").match(/[\p{L}\p{M}]+/gu) ?? [])
    .slice(0, 2 * SAMPLE_SIZE);

/** The part of the words that a pack knows. One of a length that its dictionary lacks counts for half. */
function fitOf(pack: Pack, tokens: string[]): number {
  const letters = lettersOf(pack.language);
  const scoreOf = (token: string): number => {
    const isOwn = [...token].every((letter) => letters.includes(letter)) || LOANWORDS.test(token);
    if (!isOwn) return 0;
    return pack.inDictionary(token) ? 1 : token.length < 3 || !pack.hasLength(token.length) ? 0.5 : 0;
  };
  return tokens.reduce((sum, token) => sum + scoreOf(token), 0) / (tokens.length || 1);
}

/** The language whose dictionary knows the words best, if one knows enough. `preferred` wins a draw. */
export function dictionaryLanguage(
  words: readonly string[],
  preferred = "",
): { language: string; sure: boolean } | undefined {
  const tokens = tokensOf(words);
  const first = PACKS.orUsual(preferred);
  if (tokens.length >= MANY_WORDS && fitOf(first, tokens) > 0.95) return { language: first.language, sure: true };
  const packs = [...new Set([first, ...PACKS.languages.map((tag) => PACKS.orUsual(tag))])];
  const fits = packs.map((pack) => fitOf(pack, tokens));
  const best = Math.max(...fits);
  const level = packs.filter((_, index) => fits[index] === best);
  const everyday = (pack: Pack): number => (tokens.length > 2 ? share(tokens, (token) => pack.findAnswer(token)) : 0);
  const [pack] = level.length > 1 ? level.sort((a, b) => everyday(b) - everyday(a)) : level;
  return pack && best >= ENOUGH ? { language: pack.language, sure: level.length === 1 && best >= 0.9 } : undefined;
}

/** Letters that one language has and its neighbours lack. The first that fits wins. */
const TELLTALES = "ur:ٹڈڑںے fa:پچژگکی uk:ґєії sr:ђћџ vi:ơưạ-ỹ ro:ășț tr:ığş pl:łńśź cs:ěřů hu:őű".split(" ");
/** Scripts with one usual language, which `Intl` knows. Japanese has Han characters too. */
const SCRIPTS = "Hira Kana Hang Hani Arab Cyrl Grek Hebr Deva Beng Taml Telu Gujr Guru Thai Khmr Armn Geor".split(" ");

function scriptLanguage(words: readonly string[]): string | undefined {
  const sample = spread(words);
  const latin = sample.filter((word) => /\p{sc=Latin}/u.test(word));
  const text = latin.length > sample.length / 2 ? latin.join().replace(/\P{sc=Latin}/gu, "") : sample.join();
  const telling = TELLTALES.find((letters) => new RegExp(`[${letters.slice(3)}]`).test(text))?.slice(0, 2);
  const script = SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, "u").test(text));
  if (/å/.test(text) && /[äö]/.test(text)) return "sv";
  return telling ?? (script && new Intl.Locale(`und-${script}`).maximize().language);
}

/** The language of some words, from the words alone. */
export function languageOfWords(words: readonly string[], preferred?: string): string | undefined {
  return dictionaryLanguage(words, preferred)?.language ?? scriptLanguage(words);
}

function contradicts(words: readonly string[], language: string): boolean {
  const tokens = tokensOf(words);
  const pack = PACKS.of(language);
  return tokens.length > 3 && (pack ? fitOf(pack, tokens) < 0.5 : fitOf(PACKS.usual, tokens) > 0.95);
}

/** Goes by the file's tag, then the dictionaries, then the script. Whatever is not certain is noted. */
export function languageOf(
  words: readonly string[],
  tag?: string,
  preferred?: string,
): { language: string; notes: Note[] } {
  const option = "language";
  const declared = tag === undefined ? undefined : canonicalTag(tag);
  if (declared && !contradicts(words, declared)) return { language: declared, notes: [] };
  const known = dictionaryLanguage(words, preferred);
  const found = known?.language ?? scriptLanguage(words);
  const language = found ?? declared ?? UNKNOWN_LANGUAGE;

  const notes: Note[] = [];
  if (declared) notes.push({ code: "other-language", declared, option });
  else if (tag) notes.push({ code: "bad-language", tag: excerpt(tag), option });
  const isPlain = known?.sure && !tag && language === PACKS.orUsual(preferred).language;
  if (found && found !== declared && !isPlain) notes.push({ code: "language", language, option });
  if (language === UNKNOWN_LANGUAGE) notes.push({ code: "unknown-language", option });
  return { language, notes };
}
