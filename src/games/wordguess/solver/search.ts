import type { Mark } from "../../../engine/marks.ts";
import { findBreach, type Mode } from "../rules.ts";
import { type MarksTable, marksText } from "./marks-table.ts";
import { RepeatCounter } from "./repeats.ts";

const BITS_SET = Uint8Array.from({ length: 4096 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

/** The guesses that a mode allows at some point of a game. They are listed only if somebody asks. */
export class Allowed {
  private listed?: Int32Array;
  private readonly children = new Map<number, Allowed>();

  private constructor(
    private readonly table: MarksTable,
    private readonly mode: Mode,
    /** Points of a game that allow the same guesses share one of these, and so share their searches. */
    private readonly known: Map<string, Allowed>,
    private readonly demands: string[],
    private readonly list: () => Int32Array,
    readonly id = known.size,
  ) {}

  static atStart(table: MarksTable, mode: Mode): Allowed {
    const known = new Map<string, Allowed>();
    const start = new Allowed(table, mode, known, [], () => Int32Array.from(table.guesses.keys()));
    known.set("", start);
    return start;
  }

  get guesses(): Int32Array {
    this.listed ??= this.list();
    return this.listed;
  }

  after(guess: number, code: number): Allowed {
    const { table, mode, known, children } = this;
    if (mode === "normal") return this;
    const step = guess * (table.won + 1) + code;
    let child = children.get(step);
    if (child) return child;

    const keys = [...(table.guesses[guess] as string)];
    const marks = [...marksText(code, table.length)] as Mark[];
    const added = mode === "hard" ? hardDemands(keys, marks) : [`${step}`];
    const demands = [...new Set([...this.demands, ...added])].sort();
    const list = (): Int32Array =>
      mode === "hard"
        ? added.reduce((guesses, demand) => this.meeting(guesses, demand), this.guesses)
        : this.guesses.filter((other) => !findBreach([...(table.guesses[other] as string)], { keys, marks }, true));
    child = known.get(demands.join()) ?? new Allowed(table, mode, known, demands, list);
    known.set(demands.join(), child);
    children.set(step, child);
    return child;
  }

  private meeting(guesses: Int32Array, demand: string): Int32Array {
    if (this.demands.includes(demand)) return guesses;
    const places = this.table.places.get(demand.charAt(0)) as Uint16Array;
    const number = Number(demand.slice(2));
    const byPlace = demand[1] === "@";
    const kept = new Int32Array(guesses.length);
    let count = 0;
    for (let at = 0; at < guesses.length; at++) {
      const guess = guesses[at] as number;
      const mask = places[guess] as number;
      if (byPlace ? mask & (1 << number) : (BITS_SET[mask] as number) >= number) kept[count++] = guess;
    }
    return kept.slice(0, count);
  }
}

/** What a row asks of later guesses in hard mode: `e@4` for a letter in its place, `e*2` for a second copy. */
function hardDemands(keys: readonly string[], marks: readonly Mark[]): string[] {
  const found: string[] = [];
  return keys.flatMap((key, place) => {
    if (marks[place] === "w") return [];
    found.push(key);
    const copy = `${key}*${found.filter((other) => other === key).length}`;
    return marks[place] === "c" ? [`${key}@${place}`, copy] : [copy];
  });
}

/** The cost of a position that cannot be won in the guesses left. Whole, so that sums stay exact. */
export const IMPOSSIBLE = 10_000_000;
/** Forgetting costs only time, and keeps a search of hours within memory. */
const MAX_POSITIONS = 400_000;

/** More than there can be guesses. */
const RANK = 2 ** 24;

/** A point in a game. Its cost is the least total of guesses, from here on, over all its answers. */
export interface Position {
  readonly answers: readonly number[];
  readonly guessesLeft: number;
  readonly allowed: Allowed;
  /** The cost is at least this, and is exactly this once `best` is known. */
  bound: number;
  best: number | undefined;
  /** The fewest repeats of any answer used as a guess, until all guesses have been counted. */
  answerRepeats: number | undefined;
}

/**
 * Finds exact strategies by branch and bound. Guessing one of n answers and then each of the others costs
 * 2n − 1. Every repeat adds at least one, and so does a guess that cannot be the answer.
 */
export class Search {
  private readonly counter: RepeatCounter;
  private readonly positions = new Map<string, Position>();

  /** `onWork` is called often, to show progress or to stop the search by throwing. */
  constructor(
    private readonly table: MarksTable,
    private readonly onWork: () => void,
  ) {
    this.counter = new RepeatCounter(table);
  }

  /** The position, with the bound that its own answers give as guesses. For most, that settles it. */
  position(answers: readonly number[], guessesLeft: number, allowed: Allowed): Position {
    const { length } = answers;
    const name =
      length > 3 ? `${guessesLeft} ${allowed.id} ${String.fromCharCode.apply(null, answers as number[])}` : "";
    const known = name && this.positions.get(name);
    if (known) return known;

    let best = answers[0] as number;
    let fewest = length > 2 ? length : 0;
    for (let at = 0; at < length && fewest > 0; at++) {
      const repeats = this.counter.countOne(answers, answers[at] as number);
      if (repeats < fewest) [fewest, best] = [repeats, answers[at] as number];
    }
    const position: Position = {
      answers,
      guessesLeft,
      allowed,
      bound: 2 * length - 1 + Math.min(fewest, 1),
      best: undefined,
      answerRepeats: fewest,
    };
    if (guessesLeft < Math.min(length, 2)) position.bound = IMPOSSIBLE;
    else if (fewest === 0 || (fewest === 1 && guessesLeft > 2)) position.best = best;

    if (this.positions.size >= MAX_POSITIONS) this.positions.clear();
    if (name) this.positions.set(name, position);
    return position;
  }

  /** The positions that a guess leads to, by its marks. */
  after({ answers, guessesLeft, allowed }: Position, guess: number): Map<number, Position> {
    const groups = [...this.table.split(answers, guess)];
    return new Map(
      groups.map(([code, group]) => [code, this.position(group, guessesLeft - 1, allowed.after(guess, code))]),
    );
  }

  /** The position's cost if that is below `limit`. Otherwise some bound that is not. */
  cost(position: Position, limit = IMPOSSIBLE): number {
    if (position.bound < limit) this.tighten(position);
    if (position.best !== undefined || position.bound >= limit) return position.bound;

    const { best, cost } = this.bestAmong(position, position.allowed.guesses, limit);
    position.bound = cost;
    position.best = best;
    return cost;
  }

  /** The best of some guesses, given in rising order, if any costs less than `limit`. */
  bestAmong(position: Position, guesses: Int32Array, limit = IMPOSSIBLE): { best?: number; cost: number } {
    const floor = 2 * position.answers.length - 1;
    let least = limit;
    let best: number | undefined;
    for (const ranked of this.ranked(position.answers, guesses, limit - floor)) {
      if (floor + Math.floor(ranked / RANK) >= least || least === position.bound) break;
      const cost = this.costOf(position, ranked % RANK, least);
      if (cost < least) [least, best] = [cost, ranked % RANK];
    }
    return { best, cost: least };
  }

  /** Like `cost`, but with the next guess given. */
  costOf({ answers, guessesLeft, allowed }: Position, guess: number, limit = IMPOSSIBLE): number {
    let total = answers.length;
    const open: Position[] = [];
    for (const [code, group] of this.table.split(answers, guess)) {
      if (group.length <= 2 && group.length < guessesLeft) total += 2 * group.length - 1;
      else {
        const next = this.position(group, guessesLeft - 1, allowed.after(guess, code));
        total += next.bound;
        if (next.best === undefined) open.push(next);
      }
    }
    // Cheap bounds first: most guesses are out of the running before any search.
    open.sort((a, b) => b.answers.length - a.answers.length);
    for (const next of open) {
      if (total >= limit) return total;
      total -= next.bound;
      this.tighten(next);
      total += next.bound;
    }
    for (const next of open.reverse()) {
      if (total >= limit) return total;
      total -= next.bound;
      total += this.cost(next, limit - total);
    }
    return total;
  }

  /** Raises a bound to what the best split of any allowed guess gives. */
  private tighten(position: Position): void {
    const { answers, guessesLeft, allowed, answerRepeats } = position;
    if (position.best !== undefined || answerRepeats === undefined || position.bound === IMPOSSIBLE) return;
    this.onWork();
    position.answerRepeats = undefined;
    const fewest = this.counter.countAll(answers, allowed.guesses);
    if (fewest > 0 && guessesLeft === 2) position.bound = IMPOSSIBLE;
    else {
      position.bound = 2 * answers.length + Math.min(fewest, Math.max(0, answerRepeats - 1));
      // With one repeat at most, every group is settled at once.
      if (fewest <= 1) position.best = this.counter.firstWith(fewest, allowed.guesses);
    }
  }

  /** The guesses whose bound exceeds 2n − 1 by less than `room`, best first, each as that excess times `RANK` plus its number. */
  private ranked(answers: readonly number[], guesses: Int32Array, room: number): Float64Array {
    this.onWork();
    this.counter.countAll(answers, guesses);
    const { counts } = this.counter;
    const found: number[] = [];
    let nextAnswer = 0;
    for (let at = 0; at < guesses.length; at++) {
      const guess = guesses[at] as number;
      // Both lists are in rising order.
      while (nextAnswer < answers.length - 1 && (answers[nextAnswer] as number) < guess) nextAnswer++;
      const isAnswer = guess === answers[nextAnswer];
      const repeats = counts[guess] as number;
      const excess = isAnswer ? repeats : repeats + 1;
      if (excess < room && repeats < answers.length - 1) found.push(excess * RANK + guess);
    }
    return Float64Array.from(found).sort();
  }
}
