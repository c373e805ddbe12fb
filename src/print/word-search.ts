import { keyOf, lettersOf } from "../engine/alphabet.ts";
import { alphabetFor } from "../engine/alphabets.ts";
import { keyboardRows } from "../engine/keyboards.ts";
import { PACKS } from "../languages/installed.ts";
import { keyHeading, wordBank } from "./blocks.ts";
import { type Grid, hideWords, MOST_ACROSS } from "./letter-grid.ts";
import { bodyWidth, MARGIN } from "./pages.ts";
import { type Block, checkEntries, INK, type Pdf, SOFT_INK, write } from "./pen.ts";
import type { Copy, MakeSheet, PrintJob } from "./sheet.ts";

/** More than this make a second grid. */
const MOST = { words: 20, letters: 160 };
const PUZZLE = { side: 430, cell: 40 };
const KEY = { side: 270, cell: 18 };
const PADDING = 8;
/** For a grid and its words, on the smaller paper under the tallest title. */
const ROOM = 500;

interface Search {
  grid: Grid;
  /** Those that it hides. */
  words: string[];
}

function drawGrid(
  pdf: Pdf,
  { size, letters, places }: Grid,
  left: number,
  top: number,
  cell: number,
  ringed: boolean,
): void {
  const centre = (at: number): [number, number] => [
    left + PADDING + ((at % size) + 0.5) * cell,
    top + PADDING + (Math.floor(at / size) + 0.5) * cell,
  ];
  pdf
    .roundedRect(left, top, size * cell + 2 * PADDING, size * cell + 2 * PADDING, 10)
    .lineWidth(1.2)
    .stroke(INK);
  for (const cells of ringed ? places : []) {
    if (!cells) continue;
    const [[x, y], [endX, endY]] = [centre(cells[0] as number), centre(cells.at(-1) as number)];
    const radius = cell * 0.43;
    pdf.save().rotate((Math.atan2(endY - y, endX - x) * 180) / Math.PI, { origin: [x, y] });
    pdf.roundedRect(x - radius, y - radius, Math.hypot(endX - x, endY - y) + 2 * radius, 2 * radius, radius);
    pdf.lineWidth(0.8).stroke(SOFT_INK).restore();
  }
  const found = new Set(ringed ? places.flat() : []);
  for (const [at, letter] of letters.entries()) {
    const [x, y] = centre(at);
    write(pdf, letter, x, y + cell * 0.18, { size: cell * 0.58, bold: found.has(at) }, "middle");
  }
}

/** A grid, kept on one page with what stands above and below it. */
function gridBlock(pdf: Pdf, grid: Grid, isKey: boolean, above: Block, below: Block[] = []): Block {
  const most = isKey ? KEY : PUZZLE;
  const belowHeight = below.reduce((sum, { height }) => sum + height, 0);
  // Long phrases take a row each, and the grid gives way to them.
  const cell = Math.min(most.cell, Math.min(most.side, ROOM - belowHeight) / grid.size);
  const side = cell * grid.size + 2 * PADDING;
  return {
    height: above.height + side + belowHeight + 4,
    draw(top) {
      above.draw(top);
      drawGrid(pdf, grid, MARGIN + (isKey ? 0 : (bodyWidth(pdf) - side) / 2), top + above.height, cell, isKey);
      let next = top + above.height + side;
      for (const block of below) {
        block.draw(next);
        next += block.height;
      }
    },
  };
}

function searchesOf({ list, level = "easy", random }: PrintJob, words: string[]): Search[] {
  const alphabet = alphabetFor({ language: list.language });
  const lettersIn = (word: string): string[] => lettersOf(word, alphabet);
  const { isOffensive } = PACKS.lexicon(list.language);
  const count = Math.ceil(Math.max(words.length / MOST.words, words.flatMap(lettersIn).length / MOST.letters));
  return Array.from({ length: count }, (_, part) => words.filter((_, index) => index % count === part)).flatMap(
    (some) => {
      const hidden = some.map(lettersIn);
      // The words' own letters are among the filler, or an accent would show where its word is.
      const filler = [...hidden.flat(), ...keyboardRows(alphabet).flat()];
      const grid = hideWords(hidden, {
        level,
        random,
        filler,
        isOffensive,
        keyOf: (letter) => keyOf(letter, alphabet),
      });
      return grid?.places.some(Boolean) ? { grid, words: some.filter((_, index) => grid.places[index]) } : [];
    },
  );
}

function copyOf({ say, pdf, list }: PrintJob, searches: Search[]): Copy {
  const bank = (words: string[]): Block[] => [...wordBank(pdf, say.worksheet.wordsToFind, words, list.language)];
  const gap = keyHeading(pdf, undefined);
  return {
    blocks: searches.map(({ grid, words }) => gridBlock(pdf, grid, false, gap, bank(words))),
    key: (heading) => searches.map(({ grid }) => gridBlock(pdf, grid, true, keyHeading(pdf, heading))),
  };
}

export const wordSearch: MakeSheet = (job) => {
  const { pdf, list, versions } = job;
  const all = list.entries.map(({ word }) => word);
  const alphabet = alphabetFor(list);
  const words = all.filter((word) => {
    const { length } = lettersOf(word, alphabet);
    return length > 1 && length <= MOST_ACROSS;
  });
  checkEntries(
    pdf,
    words.map((word) => ({ word })),
    list.language,
  );
  const byVersion = Array.from({ length: versions }, () => searchesOf(job, words));
  const isHidden = (word: string): boolean =>
    byVersion.every((searches) => searches.some((search) => search.words.includes(word)));
  return {
    copies: byVersion.filter(({ length }) => length > 0).map((searches) => copyOf(job, searches)),
    leftOut: all.filter((word) => !isHidden(word)),
  };
};
