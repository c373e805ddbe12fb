import { languagesWithLayouts } from "../engine/keyboards.ts";
import { onceEach } from "../engine/once-each.ts";
import { PACKS } from "../languages/installed.ts";
import { endsSentence, GLANCE, isCapitalised, wordCount } from "./cell.ts";
import { filledCells, glanceAt, isWide, type Row, share } from "./table.ts";

// The words that people put above a column or a list.

/** Folds case and accents, and `ue` with `ü`. */
function plain(text: string): string {
  return text
    .slice(0, 60)
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|(?<=[aou])e/gu, "")
    .replace(/[^\p{L}#]+/gu, " ")
    .trim();
}

const NAMES = {
  word: `word, words, term, terms, vocabulary, vocab, spelling, spellings, key word, keyword, key term, target word,
    headword, lemma, word list, mot, mots, terme, vocabulaire, wort, wörter, begriff, vokabel, vokabeln, lernwort,
    lernwörter, palabra, palabras, término, vocabulario, parola, parole, termine, vocabolo, vocaboli, palavra, palavras,
    termo, woord, woorden, begrip, ord, sana, sanat, słowo, słówko, wyraz, hasło, slovo, slovíčko, szó, cuvânt, kelime,
    sözcük, λέξη, λέξεις, слово, слова, термин`,
  /** These name the words' column only where no better name does. */
  "maybe-word": `front, answer, solution, phrase, expression, entry, name, text, recto, réponse, vorderseite, antwort,
    lösung, ausdruck, respuesta, expresión, risposta, espressione, resposta, expressão, antwoord`,
  clue: `clue, clues, hint, hints, definition, definitions, def, meaning, meanings, translation, description,
    explanation, back, question, indice, sens, signification, traduction, verso, hinweis, tipp, bedeutung, erklärung,
    beschreibung, übersetzung, rückseite, frage, pista, definición, significado, traducción, descripción, pregunta,
    indizio, definizione, significato, traduzione, dica, definição, tradução, betekenis, omschrijving, vertaling,
    definitie, aanwijzing, ledtråd, betydelse, förklaring, betydning, forklaring, vihje, merkitys, selitys, definicja,
    znaczenie, podpowiedź, tłumaczenie, význam, nápověda, překlad, jelentés, definiție, indiciu, anlam, anlamı, ipucu,
    tanım, ορισμός, σημασία, μετάφραση, значение, подсказка, определение, перевод, значення, підказка, переклад`,
  /** A clue, where there is no other. */
  example: "example, sentence, exemple, beispiel, beispielsatz, satz, ejemplo, oración, frase, esempio, exemplo",
  /** Another spelling, for a voice. */
  spoken: "spoken, say as, se dice así, se prononce, gesprochen wie, fala se, si pronuncia",
  emoji: "emoji",
  /** It says which list a row belongs to. */
  label: `week, wk, w c, unit, lesson, chapter, list, group, set, topic, category, theme, semaine, unité, leçon,
    chapitre, liste, groupe, catégorie, woche, kw, lektion, kapitel, gruppe, thema, kategorie, semana, unidad, lección,
    capítulo, lista, grupo, tema, categoría, settimana, unità, lezione, capitolo, gruppo, unidade, lição, hafta, урок`,
  other: `#, no, nr, n, num, number, nummer, numéro, id, level, tags, type, notes, note, part of speech, pos, date,
    beginning, commencing, difficulty, frequency, rank, count, length, grade, year, page, part, pattern, focus, rule,
    gender, article, plural, pronunciation, ipa, audio, image, niveau, genre, genus, artikel, wortart, seite, datum,
    nivel, género, fecha, notas, livello, genere, data`,
};

export type Role = keyof typeof NAMES | "language";

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(",").map((name) => [plain(name), role as Role])),
);

const MORE_LANGUAGES = "la zh ja ko hi ur bn vi th id sw cy ga gd ca eu gl hr sr sl bg is".split(" ");

const languagesByName = onceEach(({ languages: ours, usual }: typeof PACKS): Map<string, string> => {
  const tags = [...languagesWithLayouts(), ...MORE_LANGUAGES];
  const namesIn = (locale: string, some: string[]): [string, string][] => {
    const names = new Intl.DisplayNames(locale, { type: "language" });
    return some.map((tag) => [plain(names.of(tag) ?? tag), tag]);
  };
  return new Map([
    ...tags.flatMap((tag) => namesIn(tag, [tag, usual.language])),
    ...ours.flatMap((locale) => [...namesIn(locale, tags), [locale, locale] as const]),
    ...Object.entries({ castellano: "es", lateinisch: "la" }),
  ]);
});

/** The language that a heading names: in one of ours, in its own words, or by its tag. */
export function languageNamed(heading: string): string | undefined {
  // In “Palabra en francés” and “Mot de passe”, the short word is no tag.
  const words = plain(heading).split(" ");
  return words.flatMap((word) => ((word.length > 2 || !words[1]) && languagesByName(PACKS).get(word)) || [])[0];
}

const BY_WEIGHT = ["clue", "example", "word", "language", "label", "other"] as const;

export function roleOf(heading = ""): Role | undefined {
  const name = plain(heading);
  if (!heading || ROLES.has(name)) return ROLES.get(name);
  if (!name.includes(" ")) return languageNamed(name) ? "language" : undefined;
  // As in “Spanish word”, “Clue/Definition”, “Palabra en francés” and “Word (with article)”.
  const beforeBrackets = plain(heading.replace(/\(.*/s, ""));
  const words = beforeBrackets.split(" ").filter((word) => !/^(?:[ie]n|em|auf|the|d[eu]|[a-d])$/.test(word));
  const roles = words.map((word) => roleOf(word));
  return words.length > 3 || roles.includes(undefined) ? undefined : BY_WEIGHT.find((role) => roles.includes(role));
}

const PERIODS = `${NAMES.label}, term, year, grade, level, page, part`.split(/,\s*/).join("|");
const NUMBERED = new RegExp(
  `(?<!\\p{L})(?:${PERIODS}) ?#?(?:\\d|of\\b|(?:one|two|three|four|five|six)\\b|[a-d]$)`,
  "iu",
);
const LIST_NOUN =
  /(?<!\p{L})(?:words|spellings?|vocab(?:ulary|ulaire|ul[aá]rio)?|word ?list|mots|dictée|\p{L}*wörter|vokabeln|wortschatz|palabras|parole|palavras|woorden|kelimeler|слова|λέξεις)(?!\p{L})/iu;

/** As “Week 3” and “Group B” do. */
export const numbersAList = (text: string): boolean => NUMBERED.test(text.slice(0, GLANCE));
export const speaksOfWords = (text: string): boolean => LIST_NOUN.test(text.slice(0, GLANCE));

export function namesAList(text: string): boolean {
  const standsOut = /[\s\d]/.test(text) && (isCapitalised(text) || /\d/.test(text));
  return standsOut && !endsSentence(text) && (numbersAList(text) || speaksOfWords(text));
}

export const isFormField = (text: string): boolean =>
  /^(Name|Date|Class|Score|Nome?|Prénom|Nombre|Fecha|Datum|Data|Klasse) ?:?[ ,]*(_{3}|\.{4}|:$|: ?, Dat)/.test(text);

/** The dashes under a Markdown table's header, or under a title. */
export const isRule = (row?: Row): boolean =>
  row !== undefined && filledCells(row).every((cell) => /^:?[-=_]{2,}:?$/.test(cell));

export const MOST_COLUMNS = 200;
const ROWS_ABOVE_HEADER = 8;

const isLabel = (cell: string): boolean => wordCount(cell) <= 3 && !/^\p{Ll}/u.test(cell);
const isFigure = (cell: string): boolean => cell.length <= 12 && /\d/.test(cell);

/** The roles of a row's cells. `anglais, English` is an entry, so a language counts only if it is named once. */
function rolesIn(row: Row): Role[] {
  const cells = row.cells.length > MOST_COLUMNS ? [] : filledCells(row);
  const roles = cells.flatMap((cell) => roleOf(cell) ?? []);
  const languages = cells.filter((cell) => roleOf(cell) === "language").map(languageNamed);
  return new Set(languages).size < languages.length ? roles.filter((role) => role !== "language") : roles;
}

function namesColumns(row: Row, below: Row[]): boolean {
  const [cells, roles] = [filledCells(row), rolesIn(row)];
  const main = roles.filter((role) => role !== "label" && role !== "other");
  // “word, a unit of language” is an entry, “word, work, world” is three, and “mot, word” is a word and its meaning.
  const differ = new Set(roles).size > 1 || roles[0] === "language";
  if (roles.length >= 2 && differ && (main.length >= 2 || (main.length > 0 && roles.length >= cells.length / 2)))
    return true;
  if (cells.every(isLabel) && (roles.includes("word") || roles.includes("clue") || cells.every(numbersAList)))
    return true;
  const headsFigures = (cell: string, index: number): boolean => {
    const values = below.flatMap((other) => (isWide(other) && other.cells[index]) || []);
    return cell !== "" && !isFigure(cell) && values.length > (roleOf(cell) ? 0 : 2) && values.every(isFigure);
  };
  return cells.length > 2 && row.cells.slice(0, MOST_COLUMNS).some(headsFigures);
}

const firstWide = (rows: Row[]): number => rows.findIndex((row) => isWide(row) && !isFormField(glanceAt(row)));

/** The row that names the columns in words that are known. Only titles and remarks may stand above it. */
export function knownHeader(rows: Row[]): Row | undefined {
  const first = firstWide(rows);
  return rows.slice(0, 20).find((row, index) => {
    if (!isWide(row) || row.kind || index < first || (index > first && index >= ROWS_ABOVE_HEADER)) return false;
    const [roles, below] = [rolesIn(row), rows.slice(index + 1)];
    if (isRule(below[0]) || (roles.includes("word") && roles.includes("clue"))) return true;
    const outgrows = rows.slice(0, index).every((above) => filledCells(above).length < filledCells(row).length);
    return below.length > 0 && (index === first || (outgrows && roles.length > 1)) && namesColumns(row, below);
  });
}

/** A header in known words, or with the name that was asked for, or with capitals above a column that has none. */
export function headerIn(rows: Row[], wanted = ""): Row | undefined {
  const isWanted = (cell: string): boolean => /\D/.test(cell) && cell.toLowerCase() === wanted.toLowerCase();
  const named = knownHeader(rows) ?? rows.slice(0, 5).find(({ cells }) => wanted !== "all" && cells.some(isWanted));
  const isLone = share(rows, isWide) < 1 / 3 || rows.some(({ text }) => text);
  const at = isLone ? rows.findIndex((row) => row.kind !== "heading" && !namesAList(glanceAt(row))) : firstWide(rows);
  const [row, below] = [rows[at], rows.slice(at + 1)];
  if (named || !row || row.kind || !filledCells(row).every((cell) => isCapitalised(cell) && wordCount(cell) <= 2))
    return named;
  const standsOut = row.cells
    .slice(0, MOST_COLUMNS)
    .some((cell, index) => cell && below.every(({ cells }) => !isCapitalised(cells[index] ?? "")));
  // Above a lone column, only “Word” or a language is one: anything else may be a name.
  const role = isWide(row) || below.length === 0 ? undefined : roleOf(glanceAt(row));
  return role === "word" || (standsOut && (isLone ? role === "language" : below.length > 1)) ? row : undefined;
}
