import type { Vocabulary } from "../../coach/vocabulary.ts";
import { CommandError, wrongCall } from "../../command-error.ts";
import { capitals } from "../../engine/alphabet.ts";
import { reviewLines } from "../../terminal/review.ts";
import { localCatalogue } from "../../terminal/sitting.ts";
import { answer, BUDGET_MS, fitText, loadWords, type SolveFlags, withheldText } from "../../terminal/solving.ts";
import { paintFor, progressMeter } from "../../terminal/style.ts";
import { reviewRows, type WordGuessReview } from "./review.ts";
import { LONGEST_WORD, MAX_GUESSES, type Mode } from "./rules.ts";
import { allowedAfter, contradiction, fitting, type MarkedRow, marksOf } from "./solver/rows.ts";
import { advise, bestTree, type Tree } from "./solver/strategy.ts";

interface WordGuessFlags extends SolveFlags {
  answers?: string;
  guesses?: string;
  length?: number;
  mode: Mode;
  opener?: string;
  tree?: boolean;
  review?: boolean;
}

/** The lists cut to one length, and the board so far. */
interface Given {
  answers: string[];
  guesses: string[];
  rows: MarkedRow[];
  /** The dictionary's words that were not asked for. They are reckoned with, and never named. */
  unread: string[];
  language: string;
  vocabulary: Vocabulary;
}

/** `crane=wmwwc`. In a review the marks may be left out, and the last word is then the answer. */
function parseRows(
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

async function loadGiven(typed: readonly string[], flags: WordGuessFlags): Promise<Given> {
  const { words, language, vocabulary } = await loadWords(flags.answers, flags);
  const rows = parseRows(typed, vocabulary, flags.review);
  const listed = vocabulary.learn(words);
  const oneLength = listed.every((word) => word.length === listed[0]?.length) ? listed[0]?.length : undefined;
  const length = rows[0]?.word.length || vocabulary.encode(flags.opener ?? "").length || flags.length || oneLength || 5;
  if (length > LONGEST_WORD) throw wrongCall(`Word Guess has at most ${LONGEST_WORD} letters.`);
  const blamed = contradiction(rows).map((row) => row.typed);
  if (blamed.length === 1) throw new CommandError("contradiction", `No word could be marked ${blamed[0]}.`);
  if (blamed.length > 1) throw new CommandError("contradiction", `${blamed.join(" and ")} contradict each other.`);

  const answers = listed.filter((word) => word.length === length);
  if (flags.answers && answers.length === 0)
    throw new CommandError("no-playable-word", `${flags.answers} has no word of ${length} letters.`);
  const allowed =
    flags.guesses === undefined ? undefined : vocabulary.learn((await loadWords(flags.guesses, { language })).words);
  const named = allowed?.filter((word) => word.length === length) ?? vocabulary.everyday(length);
  const known = new Set([...answers, ...named]);
  const rarer = allowed ? [] : vocabulary.dictionary(length).filter((word) => !known.has(word));
  const [asked, unread] = flags.dictionary ? [rarer, []] : [[], rarer];
  return { answers, guesses: [...answers, ...named, ...asked], unread, rows, language, vocabulary };
}

/** A board from elsewhere may have an answer that is not among ours, so the dictionary stands behind them. */
function likelyAnswers({ answers, guesses, unread, rows }: Given, flags: WordGuessFlags): string[] {
  return flags.answers || fitting(answers, rows).length > 0 ? answers : [...new Set([...guesses, ...unread])];
}

function treeLines({ guess, next = {} }: Tree, indent = ""): string[] {
  const branches = Object.entries(next).flatMap(([marks, tree]) => {
    const [first, ...rest] = treeLines(tree, `${indent}  `);
    return [`${indent}  ${marks} ${first}`, ...rest];
  });
  return [guess, ...branches];
}

function printTree(given: Given, flags: WordGuessFlags): void {
  const { rows, vocabulary } = given;
  // A tree names every answer.
  const answers = fitting(likelyAnswers({ ...given, unread: [] }, flags), rows);
  const [opener] = flags.opener === undefined ? [] : vocabulary.learn([flags.opener]);
  if (answers.length === 0) throw new CommandError("no-playable-word", "No word fits these marks.");
  if (opener !== undefined && opener.length !== answers[0]?.length)
    throw wrongCall(`The opener needs ${answers[0]?.length} letters.`);
  const guesses = allowedAfter(given.guesses, rows, flags.mode);
  const progress = progressMeter(opener ? "Searching" : "Trying every opener");
  const found = bestTree({
    answers,
    guesses,
    opener,
    mode: flags.mode,
    guessesLeft: MAX_GUESSES - rows.length,
    onProgress: progress.update,
  });
  progress.finish();
  if (!found)
    throw new CommandError(
      "no-strategy",
      `No strategy${flags.opener ? ` that opens with ${flags.opener}` : ""} finds every answer within six guesses.`,
    );

  const spelled = ({ guess, next }: Tree): Tree => ({
    guess: vocabulary.spelling(guess),
    ...(next && { next: Object.fromEntries(Object.entries(next).map(([marks, tree]) => [marks, spelled(tree)])) }),
  });
  const [total, tree] = [found.total, spelled(found.tree)];
  const summary = `${total} guesses for ${answers.length} answers, ${(total / answers.length).toFixed(4)} each: proven the least.`;
  answer(flags, { total, proven: true, tree }, () => [...treeLines(tree), summary].join("\n"));
}

async function printReview(given: Given, flags: WordGuessFlags): Promise<void> {
  const { rows, vocabulary, language } = given;
  const answers = likelyAnswers(given, flags);
  if (rows.length === 0 || rows.length > MAX_GUESSES) throw wrongCall("Give the game's one to six guesses, in order.");
  if (fitting(answers, rows).length === 0)
    throw new CommandError("no-playable-word", "No word among the answers fits these marks.");
  const guesses = vocabulary.polite(given.guesses);
  const familiar = new Set([...guesses, ...vocabulary.polite(rows.map(({ word }) => word))]);
  const turns = reviewRows(rows, { answers, guesses, familiar, mode: flags.mode, budgetMs: BUDGET_MS }).map(
    ({ guess, best, ...figures }) => {
      const value = best.value && familiar.has(best.value) ? vocabulary.spelling(best.value) : null;
      return { guess: vocabulary.spelling(guess), ...figures, best: { ...best, value } };
    },
  );
  const source = flags.answers ? "list" : answers === given.answers ? "built-in" : "dictionary";
  const review: WordGuessReview = { game: "wordguess", source, turns };
  const say = await localCatalogue();
  answer(flags, review, () =>
    reviewLines(say, review, { language, alphabet: vocabulary.alphabet }, paintFor(process.stdout)).join("\n"),
  );
}

function printAdvice(given: Given, flags: WordGuessFlags): void {
  const { rows, vocabulary, language } = given;
  const familiar = new Set(vocabulary.polite(given.guesses));
  const likely = vocabulary.polite(fitting(likelyAnswers(given, flags), rows));
  const all = [...new Set([...likely, ...(flags.answers ? [] : fitting([...familiar, ...given.unread], rows))])];
  const words = all.filter((word) => familiar.has(word)).map((word) => vocabulary.spelling(word));
  const guesses = rows.length < MAX_GUESSES - 1 ? allowedAfter([...familiar], rows, flags.mode) : [];
  const advice =
    likely.length > 0
      ? advise({ answers: likely, guesses, familiar, mode: flags.mode, budgetMs: BUDGET_MS })
      : undefined;
  const best =
    advice && familiar.has(advice.best) ? { value: vocabulary.spelling(advice.best), exact: advice.exact } : null;
  answer(flags, { words, best }, () => {
    const among = likely.length < words.length ? `, taking the answer to be among the first ${likely.length}` : "";
    return (
      fitText(words) +
      withheldText(all.length - words.length) +
      (best
        ? `\n\nGuess ${capitals(best.value, language)} (${best.exact ? "proven best" : "an estimate"}${among}).`
        : "")
    );
  });
}

export async function solveWordGuess(typed: string[], flags: WordGuessFlags): Promise<void> {
  if (flags.opener !== undefined && !flags.tree) throw wrongCall("--opener goes with --tree.");
  const given = await loadGiven(typed, flags);
  if (flags.tree) printTree(given, flags);
  else if (flags.review) await printReview(given, flags);
  else printAdvice(given, flags);
}
