import { Problem } from "../codes.ts";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { PACKS } from "../languages/installed.ts";

/** The letters beyond a–z that each language is written with. Where two fit, the earlier wins. */
const LETTERS: Record<string, string> = {
  es: "áéíóúüñ",
  fr: "àâæçéèêëîïôœùûüÿ",
  de: "äöüß",
  it: "àèéìòù",
  pt: "áâãàçéêíóôõú",
  sv: "åäöé",
  nb: "åæøé",
  tr: "çğıöşüâîû",
  hu: "áéíóöőúüű",
  pl: "ąćęłńóśźż",
  cs: "áčďéěíňóřšťúůýž",
  ro: "ăâîșțşţ",
  el: "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
  ru: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
};
/** Articles, endings and runs of letters that are common in a language and rarer in its neighbours. */
const SPELLINGS: Record<string, RegExp> = {
  es: /^(el|los|las) |^[^kw]*([ao]s?|ón|dad|[aeií]z|ol|[aei]r)$|^ll|ue[lnrsv]/,
  fr: /^(le|les|une?) |^l['’]|eau|ou|oi|ai[nrst]|eu[rx]|ée|^é|(é|ien|on|et|ier|at|in|[lmnrst]{2}e|[cg]h?e)$/,
  de: /^(der|die|das|eine?) |sch|tz|pf|ck|ei|au[fmst]|[aeouäöü]h[lmnr]|(ung|chen|en|e[lr]|nd|[cs]ht?|ze|se|[bdgt]e)$/,
  tr: /^k[aeiouöü]|[aeouöü]y[aeu]|[aeiuü]k$|(l[ae]r|m[ae]k|[aeuü][nzçş]|ap)$|[öü].{1,2}[üe]/,
  it: /^(il|lo|gli) |(cc|tt|zz|ll|ss|gn|gli|cch)[aeio]{1,2}$|zione$|[^aeiou][ie]$|tà$/,
  pt: /^(o|os|as) |ão|[ln]h[ao]|(em|ei[rj][ao])$/,
};
const SAMPLE_SIZE = 2000;

export function parseLanguage(tag: string): string {
  try {
    const [canonical] = Intl.getCanonicalLocales(tag.trim().replace("_", "-"));
    if (canonical && /^[a-z]{2,3}(-|$)/.test(canonical) && canonical.length <= 35) return canonical;
  } catch {
    // Reported below, in plainer words than Intl's.
  }
  throw new Problem({ code: "invalid-request/language", tag });
}

function isEnglishWord(word: string): boolean {
  return /^[a-z]+(n['’]t|['’](ll|re|ve))$/.test(word) || PACKS.usual.inDictionary(word.replace(/['’]s$/, ""));
}

/** The likeliest language of some words, from their letters and spelling. In doubt, the Latin alphabet is English. */
export function guessLanguage(words: readonly string[]): string {
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  const sample = words.filter((_, index) => index % step === 0);
  const lower = sample.map((word) => word.replaceAll("İ", "ı").toLowerCase());
  const text = lower.join(" ");
  const special = (/[^ -~]/.test(text) && text.match(/(?![a-z\u02bc])\p{L}/gu)) || [];
  const foreign = lower.filter((word) => !word.split(/[ -]/).every(isEnglishWord));
  // A few of any language's short words are in so large a dictionary, but English has no ñ, ß or ı.
  if (
    foreign.length <= sample.length * (/[ñßığş]/.test(text) ? 0.1 : 0.35) &&
    (sample.length > 2 || !/[ñßığş]/.test(text))
  )
    return "en";
  const spelling = (language: string): number =>
    lower.filter((word) => SPELLINGS[language]?.test(word)).length / lower.length;

  if (special.length === 0) {
    // Names end in a and o in any language.
    const names = sample.every((word) => /^[A-Z][a-z]/.test(word));
    const [likeliest = "en"] = (names ? ["de"] : ["es", "fr", "de", "tr", "it"]).sort(
      (a, b) => spelling(b) - spelling(a),
    );
    return sample.length > 2 && spelling(likeliest) >= 0.5 ? likeliest : "en";
  }
  let best = { language: /[a-z]/.test(text) ? "en" : UNKNOWN_LANGUAGE, score: special.length / 2 };
  for (const [language, letters] of Object.entries(LETTERS)) {
    const known = special.filter((letter) => letters.includes(letter)).length;
    // Spelling adds less than one letter does, so it only settles ties.
    const score = known + spelling(language) / 2;
    if (known > special.length / 2 && score > best.score) best = { language, score };
  }
  return best.language;
}
