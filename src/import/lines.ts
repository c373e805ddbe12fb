import type { Line } from "./reading.ts";

/** How many lines or rows are looked at to see a list's shape. */
const SAMPLE_SIZE = 200;

/** Makes every line end in LF or CR LF. Most text does already, and is spared a copy. */
export function withUsualEndings(text: string): string {
  if (!/\r(?!\n)|[\u0085\u2028\u2029]/.test(text)) return text;
  // Splitting a huge text at once would need many times its size.
  const parts: string[] = [];
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = at + 65_536 + (text[at + 65_535] === "\r" && text[at + 65_536] === "\n" ? 1 : 0);
    parts.push(
      text
        .slice(at, end)
        .split(/\r\n?|[\u0085\u2028\u2029]/)
        .join("\n"),
    );
  }
  return parts.join("");
}

/** The lines that are not blank. */
export function* linesOf(text: string): Generator<Line> {
  for (let at = 0, line = 1; at < text.length; line++) {
    const found = text.indexOf("\n", at);
    const end = found < 0 ? text.length : found;
    const content = text.slice(at, text[end - 1] === "\r" ? end - 1 : end);
    if (content.trim()) yield { line, text: content };
    at = end + 1;
  }
}

export function sampleOf<T>(items: Iterable<T>, size = SAMPLE_SIZE): T[] {
  const sample: T[] = [];
  for (const item of items) if (sample.push(item) === size) break;
  return sample;
}

/** The part of `items`, from 0 to 1, that passes a test. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Counts up to 20, which is enough to tell a word from a sentence. */
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^[¡¿]?\p{Lu}/u.test(text);

const anyOf = (words: string): string => `(?:${words.split(/,\s*/).join("|")})(?!\\p{L})`;

const GREETING = new RegExp(
  `^${anyOf(`dear, hi, hello, hey, good morning, good afternoon, good evening, morning, greetings, bonjour, chers?,
  chères?, hallo, liebe[rs]?, sehr geehrter?, guten tag, ¡?hola, (?:estimad|querid)[oa]s?, buenos días, ciao, car[ie],
  gentil[ei], olá, beste, merhaba, sayın, sevgili, здравствуйте, уважаемые, дорогие, αγαπητοί`)}`,
  "iu",
);
const FAREWELL = new RegExp(
  `^${anyOf(`thanks, thank you, many thanks, (?:(?:best|kind|kindest|warm|with best) )?(?:regards|wishes), best, cheers,
  all the best, sincerely, yours, warmly, love, take care, sent from, merci, (?:bien )?cordialement, danke, vielen dank,
  (?:viele|liebe|beste|herzliche|mit freundlichen) grü(?:ß|ss)en?, gracias, (?:un )?saludos?, atentamente, grazie,
  (?:cordiali )?saluti, obrigad[oa], met vriendelijke groet, groet(?:en|jes), teşekkürler, спасибо, с уважением`)}`,
  "iu",
);
/** Words that hold sentences together and seldom stand in a list's phrases. */
const GRAMMAR = new RegExp(
  `(?<![\\p{L}-])${anyOf(`is, are, was, will, please, we, you, your, our, this, these, them, they, have, here, that, i,
  est, sont, nous, vous, voici, ist, sind, bitte, wir, son, están, por favor, esta, sono`)}`,
  "iu",
);
const LIST_NOUN = anyOf(`words, spellings?, vocabulary, vocab, word ?list, mots, vocabulaire, dictée, \\p{L}*wörter,
  vokabeln, wortschatz, palabras, vocabulario, parole, palavras, woorden, kelimeler, слова, λέξεις`);
const PERIOD = anyOf(`week, wk, unit, list, lesson, chapter, term, year, grade, set, group, level, page, part, semaine,
  liste, leçon, unité, woche, lektion, semana, unidad, lista, tema, settimana, hafta, урок`);
const HEADING = new RegExp(`(?<!\\p{L})(?:${LIST_NOUN}|${PERIOD} ?#?(?:\\d|of\\b|one\\b|two\\b|[a-d]$))`, "iu");
const MARKER =
  /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►→✓✔☐☑★\uf0a7\uf0b7]\s*|[-–—*+](?:\s+|$)|[-*](?=\p{L}[^*]*$)|o\t|\[[ x]\]\s|[(#]?\d{1,7}(?:[.)](?!\d)|\s?[-–:]\s|\t|\s\s)\s*|\(?(?:[a-z]|[ivx]{2,4})[.)]\s+|[A-Z]\)\s+)/u;
const WORD_CLASS = / ?[([](?:n|v|vb|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|preposition|pronoun)\.?[)\]]/;
const CLASS_AT_END = new RegExp(`(?<=[\\p{L}*_])${WORD_CLASS.source}$`, "iu");
const CLASS_BEFORE_CLUE = new RegExp(`^([^(,;]{1,64}?)${WORD_CLASS.source} +(?=\\p{L})`, "iu");
const ABBREVIATED = /\b(?:Jr|Sr|[A-Z]\.[A-Z])\.$/;

/** What stands between a word and its clue. A hyphen needs a space beside it, or it belongs to the word. */
export const CLUE_MARK =
  /\t|\s(?:--?>?|=>|→|\|)\s|(?<=\p{L})-\s|\s-(?=\p{L})|\s[–—]|[–—]\s|(?<!\d)[–—]|::+|:(?!\/\/|\d)|=+|(?<=\p{L}) ?(?:##+|@@+|~+)/u;

export const withoutMarker = (text: string): string => text.replace(MARKER, "").replace(MARKER, "");
export const withoutWordClass = (word: string): string => (/[)\]]$/.test(word) ? word.replace(CLASS_AT_END, "") : word);
export const endsSentence = (text: string): boolean => /[.!?…]["”)]?$/.test(text) && !ABBREVIATED.test(text);
export const isTitledName = (text: string): boolean => /^(Mrs?|Ms|Miss|Dr|Mme|Frau|Herr|Sra?)\.? \p{Lu}/u.test(text);
export const isFormField = (text: string): boolean =>
  /^(Name|Date|Class|Score|Nom|Prénom|Nombre|Fecha|Datum|Klasse) ?:? *(_{3}|\.{4})/i.test(text) && isCapitalised(text);
export const hasGrammar = (text: string): boolean => wordCount(text) > 1 && GRAMMAR.test(text);
export const isAddress = (text: string): boolean => /\w@\w|:\/\/|\bwww\./.test(text);
export const isMailField = (text: string): boolean =>
  /^(From|To|Cc|Bcc|Sent|Date|Subject|Reply-To|De|À|Objet|Von|An|Betreff|Gesendet|Para|Asunto) ?:/.test(text);

/** In “orbit (n.) a path”, only the part of speech divides word from clue, so a dash takes its place. */
export function withClueMarked(text: string): string {
  return CLASS_AT_END.test(text) ? text : text.replace(CLASS_BEFORE_CLUE, "$1 - ");
}

export function isGreeting(text: string): boolean {
  return isCapitalised(text) && GREETING.test(text) && wordCount(text) <= 6 && !/[,:=\t]./.test(text);
}

export function isFarewell(text: string): boolean {
  return isCapitalised(text) && FAREWELL.test(text) && wordCount(text) <= 5 && !CLUE_MARK.test(text);
}

export function isHeading(text: string): boolean {
  return /[\s\d]/.test(text) && (isCapitalised(text) || /\d/.test(text)) && HEADING.test(text);
}

export function isSentence(text: string): boolean {
  const words = wordCount(text);
  return words > 5 || (words > 2 && endsSentence(text)) || (words > 3 && hasGrammar(text));
}
