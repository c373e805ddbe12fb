import { buffer } from "node:stream/consumers";
import { Problem } from "../codes.ts";
import { spellingOf } from "../engine/alphabet.ts";
import { MAX_CLUE_LENGTH, tidy, type WordList } from "../engine/lists.ts";
import type { Random } from "../engine/random.ts";
import { type PrintGame, WORKSHEETS } from "../games/worksheets.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { listTitle } from "../languages/wording.ts";
import { answerBlocks, questionRows } from "./blocks.ts";
import { drawSections } from "./pages.ts";
import { type Block, checkPrintable, newPdf, type Pdf } from "./pen.ts";
import { MAX_VERSIONS, type Paper, type Question, setQuestions } from "./questions.ts";

export interface WorksheetOptions {
  game: PrintGame;
  paper: Paper;
  versions: number;
}

const MAX_WORDS = 500;
/** These two count every version. */
const MAX_QUESTIONS = 2000;
const MAX_CHARACTERS = 32_000;

function checkSize({ entries }: WordList, versions: number): void {
  const words = entries.length;
  if (!Number.isInteger(versions) || versions < 1 || versions > MAX_VERSIONS) {
    throw new Problem({ code: "invalid-request/versions", most: MAX_VERSIONS });
  }
  if (words > MAX_WORDS) {
    throw new Problem({ code: "worksheet-too-large/words", most: MAX_WORDS, count: words });
  }
  const length = entries.reduce((sum, { word }) => sum + word.length, 0);
  const most = Math.max(1, Math.floor(Math.min(MAX_QUESTIONS / words, MAX_CHARACTERS / length)));
  if (versions > most) throw new Problem({ code: "worksheet-too-large/versions", most });
}

function checkText(pdf: Pdf, title: string, questions: Question[], language: string): void {
  for (const { word, clue = "" } of questions) {
    checkPrintable(pdf, word + spellingOf(word, language), { part: "word", text: word });
    checkPrintable(pdf, clue, { part: "clue", text: word });
  }
  checkPrintable(pdf, title, { part: "title", text: title });
}

/** The pupils' sheets, version after version, and then the answer key. */
export async function worksheet(
  say: Catalogue,
  list: WordList,
  options: WorksheetOptions,
  random: Random,
): Promise<{ pdf: Buffer; leftOut: string[] }> {
  const { game, paper } = options;
  checkSize(list, options.versions);
  const { versions, leftOut } = setQuestions(list, WORKSHEETS[game], options.versions, random);
  const [questions = []] = versions;
  if (questions.length === 0) {
    throw new Problem({ code: "no-playable-word/in-list", game, list: { id: list.id, title: list.title } });
  }

  const { kind, instruction } = say.games[game].worksheet;
  // No more than this could show, and measuring the rest would be unbounded work.
  const title = [...tidy(listTitle(say, list))].slice(0, MAX_CLUE_LENGTH).join("") || kind;
  const pdf = newPdf(paper, `${title} – ${kind}`, list.language);
  checkText(pdf, title, questions, list.language);

  const label = (index: number): string | undefined =>
    versions.length > 1 ? say.worksheet.version(index + 1) : undefined;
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
  drawSections(pdf, say.worksheet, [...sheets, { kind: say.worksheet.answerKey(kind), title, blocks: answers() }]);
  pdf.end();
  return { pdf: await buffer(pdf), leftOut };
}
