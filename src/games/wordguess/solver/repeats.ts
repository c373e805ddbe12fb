import { readFileSync } from "node:fs";
import { packageFile } from "../../../paths.ts";
import type { MarksTable } from "./marks-table.ts";

type Kernel = (columns: number, count: number, stride: number, out: number, scratch: number) => number;

/** The vector code compares every pair of answers, so past this many the plain loop is quicker. */
const MOST_FOR_VECTORS = 160;
/** About how many comparisons the vector code makes in the time of one step of the plain loop. */
const VECTOR_GAIN = 100;

let compiled: WebAssembly.Module | undefined;

/**
 * Counts how badly guesses split a set of answers: how many of its answers get marks that an earlier one got.
 * No repeats means that the guess tells them all apart. Nearly all of a search's time is spent here.
 */
export class RepeatCounter {
  /** By guess, after `countAll` and until the next call. */
  counts: Uint8Array | Uint16Array;
  private readonly plainCounts: Uint16Array;
  private readonly vectorCounts: Uint8Array;
  private readonly columns: Int32Array;
  private readonly kernel?: Kernel;
  /** When each code was last met, which saves clearing a table for each guess. */
  private readonly lastMet: Int32Array;
  private clock = 0;

  constructor(private readonly table: MarksTable) {
    const { memory, cells, stride } = table;
    this.lastMet = new Int32Array(table.won + 1);
    this.counts = this.plainCounts = new Uint16Array(stride);
    this.vectorCounts = new Uint8Array(memory.buffer, cells.byteLength, stride);
    this.columns = new Int32Array(memory.buffer, cells.byteLength + stride, MOST_FOR_VECTORS);
    if (cells.BYTES_PER_ELEMENT > 1) return;
    compiled ??= new WebAssembly.Module(readFileSync(packageFile("dist/repeats.wasm")));
    this.kernel = new WebAssembly.Instance(compiled, { table: { memory } }).exports.countRepeats as Kernel;
  }

  countOne(answers: readonly number[], guess: number): number {
    const { cells, stride } = this.table;
    const { lastMet } = this;
    if (this.clock === 2 ** 30) {
      lastMet.fill(0);
      this.clock = 0;
    }
    const now = ++this.clock;
    let repeats = 0;
    for (let at = 0; at < answers.length; at++) {
      const code = cells[(answers[at] as number) * stride + guess] as number;
      repeats += Number(lastMet[code] === now);
      lastMet[code] = now;
    }
    return repeats;
  }

  /** Fills `counts` for the given guesses, and returns the least of them. */
  countAll(answers: readonly number[], guesses: Int32Array): number {
    const { stride, guesses: everyGuess } = this.table;
    const { kernel, columns, vectorCounts, plainCounts } = this;
    const vectors =
      kernel && answers.length <= MOST_FOR_VECTORS && guesses.length * VECTOR_GAIN > (stride * answers.length) / 2;
    if (vectors) {
      for (let at = 0; at < answers.length; at++) columns[at] = (answers[at] as number) * stride;
      const least = kernel(
        columns.byteOffset,
        answers.length,
        stride,
        vectorCounts.byteOffset,
        columns.byteOffset + columns.byteLength,
      );
      this.counts = vectorCounts;
      return guesses.length === everyGuess.length ? least : leastOf(vectorCounts, guesses);
    }
    for (const guess of guesses) plainCounts[guess] = this.countOne(answers, guess);
    this.counts = plainCounts;
    return leastOf(plainCounts, guesses);
  }

  /** The first of the guesses just counted that has this many repeats. */
  firstWith(repeats: number, guesses: Int32Array): number | undefined {
    if (guesses.length === this.table.guesses.length) return this.counts.indexOf(repeats);
    return guesses.find((guess) => this.counts[guess] === repeats);
  }
}

function leastOf(counts: Uint8Array | Uint16Array, guesses: Int32Array): number {
  let least = 0xffff;
  for (let at = 0; at < guesses.length; at++) least = Math.min(least, counts[guesses[at] as number] as number);
  return least;
}
