import type { WordList } from "../engine/lists.ts";
import type { Random } from "../engine/random.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import type { PrintOptions } from "./options.ts";
import type { Block, Pdf } from "./pen.ts";

export interface PrintJob extends PrintOptions {
  say: Catalogue;
  pdf: Pdf;
  /** Its clues hold no emoji. */
  list: WordList;
  random: Random;
}

/** One version of a sheet: what the pupil is given, and its answers. */
export interface Copy {
  blocks: Iterable<Block>;
  key?(heading?: string): Iterable<Block>;
}

export interface Sheet {
  /** None, if no word suits it. */
  copies: Copy[];
  leftOut?: string[];
  /** The words that nothing on the sheet points to. */
  clueless?: string[];
}

export type MakeSheet = (job: PrintJob) => Sheet;
