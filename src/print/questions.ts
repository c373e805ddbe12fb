import { withoutAnswer } from "../engine/clue.ts";
import { type Entry, hasClue, type Lexicon } from "../engine/game.ts";
import { lexiconFor, type WordList } from "../engine/lists.ts";
import { type Random, shuffled } from "../engine/random.ts";
import { PACKS } from "../languages/installed.ts";
import { answerBlocks, questionRows, wordBank } from "./blocks.ts";
import { checkEntries } from "./pen.ts";
import type { Copy, MakeSheet, PrintJob } from "./sheet.ts";

/** A word, a character to a place, with `null` where the pupil writes. */
export type Pattern = (string | null)[];

export interface Question extends Entry {
  scramble?: string[];
  pattern: Pattern;
}

/** A game's questions. For each entry it sets up to `count` different questions, or none if the entry does not suit. */
type SetQuestions = (list: WordList, lexicon: Lexicon, random: Random) => (entry: Entry, count: number) => Question[];

const ORDER_ATTEMPTS = 50;

function unusedOrder(length: number, used: Set<string>, random: Random): number[] {
  let order = Array.from({ length }, (_, index) => index);
  for (let attempt = 0; attempt < ORDER_ATTEMPTS; attempt++) {
    order = shuffled(order, random);
    if (!used.has(order.join())) break;
  }
  used.add(order.join());
  return order;
}

/** A sheet of numbered questions. An order, a scramble or a pattern comes again only when no new one is found. */
export function questionSheet(setQuestions: SetQuestions): MakeSheet {
  return (job) => {
    const { pdf, list, random, versions } = job;
    const { language } = list;
    const set = setQuestions(list, lexiconFor(PACKS, language, list), random);
    const byEntry = list.entries.map((entry) => {
      const clue = entry.clue || PACKS.meaningOf(entry.word, language);
      return set({ ...entry, clue: clue && withoutAnswer(clue, entry.word, language) }, versions);
    });
    const suited = byEntry.filter((questions) => questions.length > 0);
    const firsts = suited.map(([first]) => first as Question);
    checkEntries(pdf, firsts, language);

    const clueless = firsts.filter((question) => !hasClue(question) && !question.scramble).map(({ word }) => word);
    // A pack is printed unseen, so it must be ready to hand out.
    const hasBank = job.wordBank || (job.game === "pack" && clueless.length > 0);
    const orders = new Set<string>();
    const copies = Array.from({ length: suited.length > 0 ? versions : 0 }, (_, version) => {
      const chosen = suited.map((questions) => questions[version % questions.length]);
      return copyOf(
        { ...job, wordBank: hasBank },
        unusedOrder(chosen.length, orders, random).map((index) => chosen[index] as Question),
      );
    });
    return {
      copies,
      leftOut: list.entries.filter((_, index) => byEntry[index]?.length === 0).map(({ word }) => word),
      clueless: hasBank ? [] : clueless,
    };
  };
}

function copyOf({ say, pdf, list, wordBank: hasBank }: PrintJob, questions: Question[]): Copy {
  const words = questions.map(({ word }) => word);
  function* blocks(): Copy["blocks"] {
    if (hasBank) yield* wordBank(pdf, say.worksheet.wordBank, words, list.language);
    yield* questionRows(pdf, questions);
  }
  return { blocks: blocks(), key: (heading) => answerBlocks(pdf, questions, heading) };
}
