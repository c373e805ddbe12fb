import { buffer } from "node:stream/consumers";
import { characters } from "../engine/alphabet.ts";
import { MAX_CLUE_LENGTH, tidy } from "../engine/entry.ts";
import type { WordList } from "../engine/lists.ts";
import type { Random } from "../engine/random.ts";
import { gameTitle } from "../messages/play.ts";
import { problem } from "../messages/problem.ts";
import { answerBlocks, questionRows } from "./blocks.ts";
import { MAX_VERSIONS, type Paper, type PrintGame } from "./choices.ts";
import { drawSections } from "./pages.ts";
import { type Block, checkPrintable, newPdf, type Pdf } from "./pen.ts";
import { type Question, setQuestions } from "./questions.ts";

export interface WorksheetOptions {
  game: PrintGame;
  paper: Paper;
  versions: number;
}

const MAX_WORDS = 500;
/** These two count every version. */
const MAX_QUESTIONS = 2000;
const MAX_CHARACTERS = 32_000;

const WORDING: Record<PrintGame, { kind: string; instruction: string }> = {
  anagram: { kind: "Anagrams", instruction: "Put the letters in the right order. Write each answer on the lines." },
  hangman: { kind: "Missing letters", instruction: "Write one letter on each line to finish the words." },
};

function checkSize({ entries }: WordList, versions: number): void {
  const words = entries.length;
  if (!Number.isInteger(versions) || versions < 1 || versions > MAX_VERSIONS) {
    throw problem("invalid-request", `The number of versions must be a whole number from 1 to ${MAX_VERSIONS}.`);
  }
  if (words > MAX_WORDS) {
    throw problem("worksheet-too-large", `A worksheet takes at most ${MAX_WORDS} words, and this list has ${words}.`);
  }
  const length = entries.reduce((sum, { word }) => sum + word.length, 0);
  const most = Math.max(1, Math.floor(Math.min(MAX_QUESTIONS / words, MAX_CHARACTERS / length)));
  if (versions > most) {
    const allowed = most === 1 ? "one version" : `${most} versions`;
    throw problem("worksheet-too-large", `A list as long as this can be printed in at most ${allowed}.`);
  }
}

function checkText(pdf: Pdf, title: string, questions: Question[], language: string): void {
  for (const { word, clue = "" } of questions) {
    checkPrintable(pdf, word + characters(word, language).join(""), `the word “${word}”`);
    checkPrintable(pdf, clue, `the clue for “${word}”`);
  }
  checkPrintable(pdf, title, `the title “${title}”`, true);
}

/** The pupils' sheets, version after version, and then the answer key. */
export async function worksheet(
  list: WordList,
  options: WorksheetOptions,
  random: Random,
): Promise<{ pdf: Buffer; leftOut: string[] }> {
  const { game, paper } = options;
  checkSize(list, options.versions);
  const { versions, leftOut } = await setQuestions(list, game, options.versions, random);
  const [questions = []] = versions;
  if (questions.length === 0) {
    throw problem("no-playable-word", `The list “${list.title}” has no word that suits ${gameTitle(game)}.`);
  }

  const { kind, instruction } = WORDING[game];
  // No more than this could show, and measuring the rest would be unbounded work.
  const title = [...tidy(list.title)].slice(0, MAX_CLUE_LENGTH).join("") || kind;
  const pdf = newPdf(paper, `${title} – ${kind}`, list.language);
  checkText(pdf, title, questions, list.language);

  const label = (index: number): string | undefined => (versions.length > 1 ? `Version ${index + 1}` : undefined);
  function* answers(): Generator<Block> {
    for (const [index, version] of versions.entries()) yield* answerBlocks(pdf, version, label(index));
  }
  const sheets = versions.map((version, index) => ({
    kind,
    title,
    instruction,
    version: label(index),
    blocks: questionRows(pdf, version),
  }));
  await drawSections(pdf, [...sheets, { kind: `Answer key · ${kind}`, title, blocks: answers() }]);
  pdf.end();
  return { pdf: await buffer(pdf), leftOut };
}
