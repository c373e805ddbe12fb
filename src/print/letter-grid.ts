import type { Level } from "../engine/game.ts";
import { type Random, shuffled } from "../engine/random.ts";

// Hides words in a square of letters.

type Step = readonly [across: number, down: number];

const AXES: readonly Step[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const STEPS: Record<Level, readonly Step[]> = {
  easy: AXES.slice(0, 2),
  medium: AXES,
  hard: [...AXES, ...AXES.map(([across, down]): Step => [-across, -down])],
};

export const MOST_ACROSS = 20;
const LEAST_ACROSS = 8;
/** Cells for each letter of the words. */
const ROOMINESS = 2;
const TRIES_AT_A_SIZE = 6;
/** Nothing that is blocked is longer, but for words that hold a shorter one. */
const LONGEST_BLOCKED = 12;

interface GridRules {
  level: Level;
  /** Letters with the same key count as the same, so that a word does not seem to be there twice. */
  keyOf(letter: string): string;
  isOffensive(keys: string): boolean;
  /** The letters that fill the rest, the commonest most often. */
  filler: readonly string[];
  random: Random;
}

export interface Grid {
  size: number;
  /** Row by row. */
  letters: string[];
  /** The cells of each word, or nothing for one that could not be hidden just once. */
  places: (number[] | undefined)[];
}

class Square {
  readonly letters: string[];
  private readonly placed: number[][] = [];
  private readonly words: Set<string>;
  private readonly reach: number;

  constructor(
    readonly size: number,
    words: readonly string[][],
    private readonly rules: GridRules,
  ) {
    this.letters = Array(size * size).fill("");
    this.words = new Set(words.map((word) => word.map(rules.keyOf).join("")));
    this.reach = Math.max(LONGEST_BLOCKED, ...words.map(({ length }) => length));
  }

  /** Up to `length` cells from `start`, as far as the edge. */
  private line(start: number, [across, down]: Step, length: number): number[] {
    const cells: number[] = [];
    const isInside = (at: number): boolean => at >= 0 && at < this.size;
    let [x, y] = [start % this.size, Math.floor(start / this.size)];
    for (; cells.length < length && isInside(x) && isInside(y); x += across, y += down) cells.push(y * this.size + x);
    return cells;
  }

  private filledFrom(start: number, step: Step): number[] {
    const cells = this.line(start, step, this.reach);
    const end = cells.findIndex((cell) => !this.letters[cell]);
    return end < 0 ? cells : cells.slice(0, end);
  }

  /** Whether anything through a cell reads, in any direction, as one of the words or a blocked one. A word's own letters do not count. */
  private spoils(cell: number): boolean {
    const { keyOf, isOffensive } = this.rules;
    return STEPS.hard.some(([across, down]) =>
      this.filledFrom(cell, [-across, -down]).some((start, back) => {
        let keys = "";
        return this.filledFrom(start, [across, down]).some((end, length) => {
          keys += keyOf(this.letters[end] as string);
          if (length < Math.max(1, back) || !(this.words.has(keys) || isOffensive(keys))) return false;
          return !this.placed.some((cells) => cells.includes(start) && cells.includes(end));
        });
      }),
    );
  }

  /** Writes letters into cells, unless they would spoil the grid. */
  private tryWriting(cells: number[], letters: readonly string[]): boolean {
    const empty = cells.filter((cell) => !this.letters[cell]);
    for (const [at, cell] of cells.entries()) this.letters[cell] = letters[at] as string;
    if (!empty.some((cell) => this.spoils(cell))) return true;
    for (const cell of empty) this.letters[cell] = "";
    return false;
  }

  hide(word: readonly string[]): number[] | undefined {
    const { level, random } = this.rules;
    for (const step of shuffled(STEPS[level], random)) {
      for (const start of shuffled([...this.letters.keys()], random)) {
        const cells = this.line(start, step, word.length);
        const shared = cells.filter((cell) => this.letters[cell]);
        // Words may cross, but one that ran along another would be hard to ring.
        if (cells.length < word.length || shared.length > 1) continue;
        if (shared.some((cell) => this.letters[cell] !== word[cells.indexOf(cell)])) continue;
        this.placed.push(cells);
        if (this.tryWriting(cells, word)) return cells;
        this.placed.pop();
      }
    }
    return undefined;
  }

  fill(): boolean {
    const { filler, random } = this.rules;
    return this.letters.every(
      (letter, cell) =>
        letter || [...new Set(shuffled(filler, random))].some((each) => this.tryWriting([cell], [each])),
    );
  }

  /** Where a word can be read already, as part of those that are hidden, in a direction that the level uses. */
  within(word: readonly string[]): number[][] {
    const { level } = this.rules;
    const found = this.placed.flatMap((cells) =>
      cells.flatMap((start) => STEPS[level].map((step) => this.line(start, step, word.length))),
    );
    const matches = found.filter((cells) => `${cells.map((cell) => this.letters[cell])}` === `${word}`);
    // A palindrome is the same cells both ways.
    return [...new Map(matches.map((cells) => [cells.toSorted().join(), cells])).values()];
  }
}

function attempt(words: readonly string[][], size: number, rules: GridRules): Grid | undefined {
  const square = new Square(size, words, rules);
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  // A word that is part of another, as cat is of cattle, is to be found there.
  for (const word of longestFirst) if (square.within(word).length === 0 && !square.hide(word)) return undefined;
  if (!square.fill()) return undefined;
  const places = words.map((word) => {
    const [cells, another] = square.within(word);
    return another ? undefined : cells;
  });
  return { size, letters: square.letters, places };
}

/** The smallest roomy square that holds the words. Each is its letters, from 2 to `MOST_ACROSS` of them. */
export function hideWords(words: readonly string[][], rules: GridRules): Grid | undefined {
  const roomy = Math.ceil(Math.sqrt(ROOMINESS * words.flat().length));
  const least = Math.min(MOST_ACROSS, Math.max(LEAST_ACROSS, roomy, ...words.map(({ length }) => length)));
  for (let size = least; size <= MOST_ACROSS; size++) {
    for (let tries = 0; tries < TRIES_AT_A_SIZE; tries++) {
      const grid = attempt(words, size, rules);
      if (grid) return grid;
    }
  }
  return undefined;
}
