import { lettersOfLanguage } from "../engine/keyboards.ts";
import type { Pack } from "../engine/pack.ts";
import { PACKS } from "./installed.ts";

// Which language some words are in, for a list or a challenge that names none.

const SAMPLE_SIZE = 400;
/** The part of the words that a dictionary must know. The large ones know a third of any language's short words. */
const ENOUGH = 0.6;
/** With fewer words than this, another language may fit as well by chance. */
const MANY_WORDS = 20;
/** The few that English writes with their accents. */
const LOANWORDS = /^(café|naïve|fiancée?|cliché|résumé|déjà|façade|piñata|jalapeño|décor|sauté|purée)$/;
/** English gives them capitals, so its dictionary leaves them out. */
const DAYS_AND_MONTHS = /^(\w{3,6}day|(jan|febr)uary|april|june|july|(sept|nov|dec)ember|october)$/;

function spread(words: readonly string[], size = SAMPLE_SIZE): string[] {
  const step = Math.ceil(words.length / size);
  return words.filter((_, index) => index % step === 0).map((word) => word.toLowerCase());
}

/** Every dictionary has words up to this long. */
const STARTS_SHORT = /^\S{1,9}(?:\s|$)/;

/** A long list is judged by its short words, since a German one is mostly compounds. */
const tokensOf = (words: readonly string[]): string[] =>
  spread(words.length > SAMPLE_SIZE ? spread(words, 10 * SAMPLE_SIZE).filter((word) => STARTS_SHORT.test(word)) : words)
    .flatMap((word) => word.replace(/n?['’](?:t|s|ll|re|ve|d|m)\b/g, "").match(/[\p{L}\p{M}]+/gu) ?? [])
    .slice(0, 2 * SAMPLE_SIZE);

/** The part of the words that a pack knows. One of a length that its dictionary lacks counts for half. */
function fitOf(pack: Pack, tokens: string[]): number {
  const letters = lettersOfLanguage(pack.language);
  const scoreOf = (token: string): number => {
    if (![...token].every((letter) => letters.includes(letter)) && !LOANWORDS.test(token)) return 0;
    if (pack.inDictionary(token) || (pack === PACKS.usual && DAYS_AND_MONTHS.test(token))) return 1;
    return token.length < 3 || !pack.hasLength(token.length) ? 0.5 : 0;
  };
  return tokens.reduce((sum, token) => sum + scoreOf(token), 0) / (tokens.length || 1);
}

const everydayShare = (pack: Pack, tokens: string[]): number =>
  tokens.filter((token) => pack.findAnswer(token)).length / tokens.length;

type Known = { language: string; sure: boolean };

/** The language whose dictionary knows the words best, if one knows enough. `preferred` wins a draw. */
export function dictionaryLanguage(words: readonly string[], preferred = ""): Known | undefined {
  const [tokens, first] = [tokensOf(words), PACKS.orUsual(preferred)];
  if (tokens.length >= MANY_WORDS && fitOf(first, tokens) > 0.95) return { language: first.language, sure: true };
  const packs = [...new Set([first, ...PACKS.languages.map((tag) => PACKS.orUsual(tag))])];
  const fits = packs.map((pack) => fitOf(pack, tokens));
  const best = Math.max(...fits);
  const level = packs.filter((_, index) => fits[index] === best);
  const isLone = tokens.length === 1;
  const [pack = first, rival] = isLone
    ? level
    : level.sort((a, b) => everydayShare(b, tokens) - everydayShare(a, tokens));
  const everyday = (): number => everydayShare(pack, tokens);
  // Rare words are often another language's too, so a few words that fit loosely need some that are in everyday use.
  const fitsWell = best >= 0.75 || (best >= ENOUGH && (tokens.length >= MANY_WORDS || everyday() > 0.1));
  // Dictionaries are kept without their accents, so the French zoé would vouch for Zoë.
  const mayBeName = isLone && /^\p{Lu}\p{Ll}*[^\P{Ll}a-z]|ë/u.test(words.join()) && everyday() === 0;
  const sure = best >= 0.9 && (!rival || isLone || everyday() > everydayShare(rival, tokens));
  return fitsWell && !mayBeName ? { language: pack.language, sure } : undefined;
}

/** Letters that one language has and its neighbours lack. The first that fits wins. */
const TELLTALES = `ur:ٹڈڑںے fa:پچژگکی uk:ґєії sr:ђћџ vi:ơưạ-ỹ ro:ășț tr:ığş pl:łńśź cs:ěřů hu:őű
  es:ñ¿¡ de:ß pt:ã fr:œ`.split(/\s+/);
/** Scripts with one usual language, which `Intl` knows. Japanese has Han characters too. */
const SCRIPTS = "Hira Kana Hang Hani Arab Cyrl Grek Hebr Deva Beng Taml Telu Gujr Guru Thai Khmr Armn Geor".split(" ");

export function scriptLanguage(words: readonly string[]): string | undefined {
  const sample = spread(words);
  const latin = sample.filter((word) => /\p{sc=Latin}/u.test(word));
  const text = latin.length >= sample.length / 2 ? latin.join().replace(/\P{sc=Latin}/gu, "") : sample.join();
  const telling = TELLTALES.find((letters) => new RegExp(`[${letters.slice(3)}]`).test(text))?.slice(0, 2);
  const script = SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, "u").test(text));
  if (/å/.test(text) && /[äö]/.test(text)) return "sv";
  return telling ?? (script && new Intl.Locale(`und-${script}`).maximize().language);
}

/** The language of some words, from the words alone. */
export function languageOfWords(words: readonly string[], preferred?: string): string | undefined {
  return dictionaryLanguage(words, preferred)?.language ?? scriptLanguage(words);
}

/** With no dictionary of its own, a language is contradicted only by plain words of the usual one. */
export function contradicts(words: readonly string[], language: string): boolean {
  const tokens = tokensOf(words);
  const pack = PACKS.of(language);
  if (tokens.length <= 3) return false;
  return pack
    ? fitOf(pack, tokens) < 0.5
    : fitOf(PACKS.usual, tokens) > 0.95 && everydayShare(PACKS.usual, tokens) > 0.4;
}
