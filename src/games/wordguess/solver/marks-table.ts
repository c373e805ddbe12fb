type Cells = Uint8Array | Uint16Array | Uint32Array;

const VECTOR_BLOCK = 64;
const PAGE = 65_536;
/** Room after the table, for `repeats.ts` to work in, besides one more column. */
const WORKSPACE = PAGE;
const MAX_CACHED_BYTES = 16 * 2 ** 20;

/** A row of marks as a number in base 3, the first place lowest: wrong 0, misplaced 1, correct 2. */
export function marksText(code: number, length: number): string {
  return Array.from({ length }, (_, place) => "wmc"[Math.floor(code / 3 ** place) % 3]).join("");
}

/** What one letter adds to the code, given the places (as bits) where the guess and the answer have it. */
function codeOfLetter(inGuess: number, inAnswer: number): number {
  let spare = inAnswer & ~inGuess;
  let code = 0;
  for (let bit = 1, weight = 1; bit <= inGuess; bit <<= 1, weight *= 3) {
    if (inGuess & inAnswer & bit) code += 2 * weight;
    else if (inGuess & bit && spare) {
      code += weight;
      spare &= spare - 1;
    }
  }
  return code;
}

/** For each letter, the places where each word has it. */
function placesByLetter(words: readonly string[]): Map<string, Uint16Array> {
  const places = new Map<string, Uint16Array>();
  words.forEach((word, index) => {
    for (let place = 0; place < word.length; place++) {
      const letter = word.charAt(place);
      let masks = places.get(letter);
      if (!masks) {
        masks = new Uint16Array(words.length);
        places.set(letter, masks);
      }
      masks[index] = (masks[index] as number) | (1 << place);
    }
  });
  return places;
}

function addInto(sum: Int32Array, part: Int32Array): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + (part[at] as number);
}

export function bytesPerCell(length: number): number {
  return length <= 5 ? 1 : length <= 10 ? 2 : 4;
}

/** The marks of every guess against every answer. Words have one length, and one UTF-16 unit to a letter. */
export class MarksTable {
  /** The answers come first, so an answer's number is also its number as a guess. */
  readonly guesses: string[];
  readonly length: number;
  /** The code of a win, which is also the highest. */
  readonly won: number;
  /** Guess `g` against answer `a` is at `a * stride + g`. */
  readonly cells: Cells;
  readonly stride: number;
  readonly memory: WebAssembly.Memory;
  readonly places: Map<string, Uint16Array>;

  constructor(
    readonly answers: readonly string[],
    otherGuesses: readonly string[],
  ) {
    this.guesses = [...new Set([...answers, ...otherGuesses])];
    this.length = answers[0]?.length ?? 0;
    this.won = 3 ** this.length - 1;
    this.stride = Math.ceil(this.guesses.length / VECTOR_BLOCK) * VECTOR_BLOCK;
    this.places = placesByLetter(this.guesses);

    const width = bytesPerCell(this.length);
    const columnBytes = this.stride * width;
    this.memory = new WebAssembly.Memory({
      initial: Math.ceil(((answers.length + 1) * columnBytes + WORKSPACE) / PAGE),
    });
    const Column = width === 1 ? Uint8Array : width === 2 ? Uint16Array : Uint32Array;
    this.cells = new Column(this.memory.buffer, 0, answers.length * this.stride);

    // An answer's column is the sum of one part for each of its letters, and few parts are different.
    const parts = new Map<string, Int32Array>();
    answers.forEach((answer, index) => {
      const column = new Int32Array(this.memory.buffer, index * columnBytes, columnBytes / 4);
      for (const letter of new Set(answer)) {
        const masks = this.places.get(letter) as Uint16Array;
        const name = letter + masks[index];
        const part = parts.get(name) ?? partOf(masks, masks[index] as number, new Column(this.stride));
        if (parts.size * columnBytes < MAX_CACHED_BYTES) parts.set(name, part);
        // No sum outgrows its cell, so several cells are added as one number.
        addInto(column, part);
      }
    });
  }

  code(guess: number, answer: number): number {
    return this.cells[answer * this.stride + guess] as number;
  }

  /** The answers that a guess would leave, by its marks. The guess itself is in no group. */
  split(answers: readonly number[], guess: number): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const answer of answers) {
      if (answer === guess) continue;
      const code = this.code(guess, answer);
      const group = groups.get(code);
      if (group) group.push(answer);
      else groups.set(code, [answer]);
    }
    return groups;
  }
}

function partOf(masks: Uint16Array, inAnswer: number, part: Cells): Int32Array {
  for (let guess = 0; guess < masks.length; guess++) {
    const inGuess = masks[guess] as number;
    if (inGuess) part[guess] = codeOfLetter(inGuess, inAnswer);
  }
  return new Int32Array(part.buffer);
}
