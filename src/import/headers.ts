import type { Row } from "./reading.ts";

function plain(text: string): string {
  return text
    .slice(0, 60)
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|\(.*\)/gu, "")
    .replace(/[^\p{L}#]+/gu, " ")
    .trim();
}

const names = (list: string): Set<string> => new Set(list.split(/,\s*/).map(plain));

const WORD = names(`word, words, term, terms, vocabulary, vocab, spelling, spellings, spelling word, spelling words,
  vocabulary word, vocab word, key word, keyword, key term, target word, headword, lemma, word list, mot, mots, terme,
  vocabulaire, wort, wörter, begriff, vokabel, vokabeln, lernwort, palabra, palabras, término, vocabulario, parola,
  parole, termine, vocabolo, palavra, palavras, termo, woord, woorden, begrip, ord, sana, sanat, słowo, słówko, wyraz,
  hasło, slovo, slovíčko, szó, cuvânt, kelime, sözcük, λέξη, λέξεις, слово, слова, термин`);
/** These name the word's column only where no better name does. */
const WORD_AT_A_PINCH = names(`front, answer, solution, phrase, expression, entry, name, text, recto, réponse,
  vorderseite, antwort, lösung, respuesta, risposta, resposta, antwoord`);
const CLUE = names(`clue, clues, hint, hints, definition, definitions, def, meaning, meanings, translation, description,
  explanation, back, question, indice, sens, signification, traduction, verso, hinweis, tipp, bedeutung, erklärung,
  beschreibung, übersetzung, rückseite, frage, pista, definición, significado, traducción, descripción, pregunta,
  indizio, definizione, significato, traduzione, dica, definição, tradução, betekenis, omschrijving, vertaling,
  definitie, aanwijzing, ledtråd, betydelse, förklaring, betydning, forklaring, vihje, merkitys, selitys, definicja,
  znaczenie, podpowiedź, tłumaczenie, význam, nápověda, překlad, jelentés, definiție, indiciu, anlam, anlamı, ipucu,
  tanım, ορισμός, σημασία, μετάφραση, значение, подсказка, определение, перевод, значення, підказка, переклад`);
const LANGUAGE = names(`english, spanish, french, german, italian, portuguese, dutch, russian, greek, turkish, polish,
  latin, anglais, français, espagnol, allemand, englisch, deutsch, französisch, spanisch, inglés, español, francés,
  italiano, inglese, português, nederlands, engels, türkçe, русский, английский`);
const OTHER = names(`#, no, nr, n, num, number, id, week, unit, level, lesson, category, topic, tags, type, notes, note,
  example, sentence, example sentence, part of speech, pos, date, difficulty, frequency, count, length, grade`);

export type Role = "word" | "maybe-word" | "clue" | "language" | "other";

export function roleOf(cell: string): Role | undefined {
  const name = plain(cell);
  if (WORD.has(name)) return "word";
  if (CLUE.has(name)) return "clue";
  if (WORD_AT_A_PINCH.has(name)) return "maybe-word";
  if (LANGUAGE.has(name)) return "language";
  if (OTHER.has(name)) return "other";
  // As in “Spanish word” and “Clue/Definition”.
  const [first = "", second = "", third] = name.split(" ");
  if (third || !second) return undefined;
  const roles = [roleOf(first), roleOf(second)];
  return roles.includes(undefined) ? undefined : (["clue", "word"] as const).find((role) => roles.includes(role));
}

/** The row that names the columns. Only titles and remarks, never words with their clues, may stand above it. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const width = ({ cells }: Row): number => cells.filter(Boolean).length;
  const first = rows.find((row) => width(row) > 1);
  return rows.slice(0, 20).find((row, index) => {
    if (width(row) < 2 || row.cells.length > 200) return false;
    const roles = row.cells.map(roleOf).filter(Boolean);
    const namesWord = roles.includes("word");
    if (namesWord && roles.includes("clue")) return index < 8 || row === first;
    if (row !== first) return false;
    if (roles.length >= 2 && roles.length >= width(row) / 2) return rows.length > index + 1;
    // “word, a unit of language” is an entry, and “word, work, world” is three.
    const labels = row.cells.every((cell) => cell.split(" ", 3).length < 3 && !/^\p{Ll}/u.test(cell));
    return labels && (namesWord || roles.includes("clue")) && rows.length > index + 1;
  });
}
