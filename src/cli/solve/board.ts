import { politeDictionary, type Vocabulary } from "../../coach/vocabulary.ts";
import { CommandError, wrongCall } from "../../command-error.ts";
import type { Mode } from "../../games/wordguess/rules.ts";
import { LONGEST_WORD } from "../../games/wordguess/rules.ts";
import { contradiction, fitting, type MarkedRow, marksOf } from "../../games/wordguess/solver/rows.ts";
import { PACKS } from "../../languages/installed.ts";
import { loadWords, type SolveFlags } from "./common.ts";

export interface WordGuessFlags extends SolveFlags {
  answers?: string;
  guesses?: string;
  length?: number;
  mode: Mode;
  opener?: string;
  tree?: boolean;
  review?: boolean;
}

/** The lists cut to one length, and the board so far. */
export interface Board {
  answers: string[];
  guesses: string[];
  clues: MarkedRow[];
  language: string;
  vocabulary: Vocabulary;
}

/** `crane=wmwwc`. In a review the marks may be left out, and the last word is then the answer. */
function parseClues(
  typed: readonly string[],
  vocabulary: Vocabulary,
  review?: boolean,
): (MarkedRow & { typed: string })[] {
  const wordOf = (text = ""): string => vocabulary.learn([text.split("=")[0] ?? ""])[0] ?? "";
  return typed.map((text) => {
    const word = wordOf(text);
    if (word.length !== wordOf(typed[0]).length) throw wrongCall(`${typed[0]} and ${text} have different lengths.`);
    const marks = text.split("=")[1]?.toLowerCase() ?? (review ? marksOf(word, wordOf(typed.at(-1))) : "");
    if (word && marks.length === word.length && /^[cmw]+$/.test(marks)) return { word, marks, typed: text };
    throw wrongCall(`“${text}” needs a mark for each letter, as in crane=wmwwc: c correct, m misplaced, w wrong.`);
  });
}

export async function loadBoard(typed: readonly string[], flags: WordGuessFlags): Promise<Board> {
  const { words, language, vocabulary } = await loadWords(flags.answers, flags);
  const clues = parseClues(typed, vocabulary, flags.review);
  const listed = vocabulary.learn(words);
  const oneLength = listed.every((word) => word.length === listed[0]?.length) ? listed[0]?.length : undefined;
  const length =
    clues[0]?.word.length || vocabulary.encode(flags.opener ?? "").length || flags.length || oneLength || 5;
  if (length > LONGEST_WORD) throw wrongCall(`Word Guess has at most ${LONGEST_WORD} letters.`);
  const blamed = contradiction(clues).map((clue) => clue.typed);
  if (blamed.length === 1) throw new CommandError("contradiction", `No word could be marked ${blamed[0]}.`);
  if (blamed.length > 1) throw new CommandError("contradiction", `${blamed.join(" and ")} contradict each other.`);

  const answers = listed.filter((word) => word.length === length);
  if (flags.answers && answers.length === 0)
    throw new CommandError("no-playable-word", `${flags.answers} has no word of ${length} letters.`);
  const given =
    flags.guesses === undefined ? undefined : vocabulary.learn((await loadWords(flags.guesses, { language })).words);
  const guesses =
    given?.filter((word) => word.length === length) ?? (PACKS.of(language) ? politeDictionary(length) : []);
  return { answers, guesses: [...answers, ...guesses], clues, language, vocabulary };
}

/** A board from elsewhere may have an answer that is not among ours, so the dictionary stands behind them. */
export function likelyAnswers({ answers, guesses, clues }: Board, flags: WordGuessFlags): string[] {
  return flags.answers || fitting(answers, clues).length > 0 ? answers : [...new Set(guesses)];
}
