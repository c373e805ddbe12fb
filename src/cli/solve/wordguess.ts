import { polite } from "../../coach/vocabulary.ts";
import { reviewRows } from "../../coach/wordguess-review.ts";
import { CommandError, wrongCall } from "../../command-error.ts";
import { capitals } from "../../engine/alphabet.ts";
import type { WordGuessReview } from "../../engine/reviews.ts";
import { MAX_GUESSES } from "../../games/wordguess/rules.ts";
import { allowedAfter, fitting } from "../../games/wordguess/solver/rows.ts";
import { advise, bestTree, type Tree } from "../../games/wordguess/solver/strategy.ts";
import { PACKS } from "../../languages/installed.ts";
import { reviewLines } from "../../terminal/reports.ts";
import { paintFor, progressMeter } from "../../terminal/style.ts";
import { type Board, likelyAnswers, loadBoard, type WordGuessFlags } from "./board.ts";
import { answer, fitText } from "./common.ts";

const BUDGET_MS = 5000;

function treeLines({ guess, next = {} }: Tree, indent = ""): string[] {
  const branches = Object.entries(next).flatMap(([marks, tree]) => {
    const [first, ...rest] = treeLines(tree, `${indent}  `);
    return [`${indent}  ${marks} ${first}`, ...rest];
  });
  return [guess, ...branches];
}

function printTree(board: Board, flags: WordGuessFlags): void {
  const { clues, vocabulary } = board;
  const answers = fitting(likelyAnswers(board, flags), clues);
  const [opener] = flags.opener === undefined ? [] : vocabulary.learn([flags.opener]);
  if (answers.length === 0) throw new CommandError("no-playable-word", "No word fits these marks.");
  if (opener !== undefined && opener.length !== answers[0]?.length)
    throw wrongCall(`The opener needs ${answers[0]?.length} letters.`);
  const guesses = allowedAfter(board.guesses, clues, flags.mode);
  const progress = progressMeter(opener ? "Searching" : "Trying every opener");
  const found = bestTree({
    answers,
    guesses,
    opener,
    mode: flags.mode,
    guessesLeft: MAX_GUESSES - clues.length,
    onProgress: progress.update,
  });
  progress.finish();
  if (!found)
    throw new CommandError(
      "no-strategy",
      `No strategy${flags.opener ? ` that opens with ${flags.opener}` : ""} finds every answer within six guesses.`,
    );

  const spelled = ({ guess, next }: Tree): Tree => ({
    guess: vocabulary.spell(guess),
    ...(next && { next: Object.fromEntries(Object.entries(next).map(([marks, tree]) => [marks, spelled(tree)])) }),
  });
  const [total, tree] = [found.total, spelled(found.tree)];
  const summary = `${total} guesses for ${answers.length} answers, ${(total / answers.length).toFixed(4)} each: proven the least.`;
  answer(flags, { total, proven: true, tree }, () => [...treeLines(tree), summary].join("\n"));
}

function printReview(board: Board, flags: WordGuessFlags): void {
  const { clues, vocabulary, language } = board;
  const answers = likelyAnswers(board, flags);
  if (clues.length === 0 || clues.length > MAX_GUESSES)
    throw wrongCall("Give the game's one to six guesses, in order.");
  if (fitting(answers, clues).length === 0)
    throw new CommandError("no-playable-word", "No word among the answers fits these marks.");
  const guesses = polite(board.guesses);
  const turns = reviewRows(clues, { answers, guesses, mode: flags.mode, budgetMs: BUDGET_MS }).map(
    ({ guess, best, ...figures }) => {
      const value = best.value && !PACKS.usual.isOffensive(best.value) ? vocabulary.spell(best.value) : null;
      return { guess: vocabulary.spell(guess), ...figures, best: { ...best, value } };
    },
  );
  const source = flags.answers ? "list" : answers === board.answers ? "built-in" : "dictionary";
  const review: WordGuessReview = { game: "wordguess", source, turns };
  answer(flags, review, () => reviewLines(review, language, paintFor(process.stdout)).join("\n"));
}

function printAdvice(board: Board, flags: WordGuessFlags): void {
  const { clues, vocabulary, language } = board;
  const likely = polite(fitting(likelyAnswers(board, flags), clues));
  const words = [...new Set([...likely, ...(flags.answers ? [] : polite(fitting(board.guesses, clues)))])].map((word) =>
    vocabulary.spell(word),
  );
  const guesses = clues.length < MAX_GUESSES - 1 ? polite(allowedAfter(board.guesses, clues, flags.mode)) : [];
  const advice =
    likely.length > 0 ? advise({ answers: likely, guesses, mode: flags.mode, budgetMs: BUDGET_MS }) : undefined;
  const best = advice ? { value: vocabulary.spell(advice.best), exact: advice.exact } : null;
  answer(flags, { words, best }, () => {
    const among = likely.length < words.length ? `, taking the answer to be among the first ${likely.length}` : "";
    return (
      fitText(words) +
      (best
        ? `\n\nGuess ${capitals(best.value, language)} (${best.exact ? "proven best" : "an estimate"}${among}).`
        : "")
    );
  });
}

export async function solveWordGuess(typed: string[], flags: WordGuessFlags): Promise<void> {
  if (flags.opener !== undefined && !flags.tree) throw wrongCall("--opener goes with --tree.");
  const board = await loadBoard(typed, flags);
  if (flags.tree) printTree(board, flags);
  else if (flags.review) printReview(board, flags);
  else printAdvice(board, flags);
}
