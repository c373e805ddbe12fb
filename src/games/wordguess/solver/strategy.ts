import { withinBudget } from "../../../coach/budget.ts";
import { CommandError } from "../../../command-error.ts";
import type { Mode } from "../rules.ts";
import { bytesPerCell, MarksTable, marksText } from "./marks-table.ts";
import { RepeatCounter } from "./repeats.ts";
import { Allowed, IMPOSSIBLE, type Position, Search } from "./search.ts";

const MOST_FOR_EXACT = 700;
const MAX_TABLE_BYTES = 32 * 2 ** 20;
/** How many of the guesses that split best are weighed in an estimate. */
const SHORTLIST = 60;

export interface Situation {
  /** The words that are still possible, and the words that may be guessed. */
  answers: readonly string[];
  guesses: readonly string[];
  mode: Mode;
  /** A guess to compare with the best. */
  played?: string;
  /** The best is chosen from these, where any of them helps. */
  familiar?: ReadonlySet<string>;
  budgetMs: number;
}

export interface Advice {
  best: string;
  /** How many more guesses `played` needs than `best`, on average. */
  extraGuesses: number;
  exact: boolean;
}

interface Costs {
  best: number;
  bestCost: number;
  playedCost: number;
}

/** A rough curve for the cost of a position, from its size alone. */
function estimatedCost(size: number): number {
  return size <= 2 ? 2 * size - 1 : Math.max(2 * size - 1, size * (1.5 + 0.225 * Math.log(size)));
}

function estimate(table: MarksTable, played: number, preferred?: Int32Array): Costs {
  const answers = [...table.answers.keys()];
  const counter = new RepeatCounter(table);
  const guesses = preferred?.length ? preferred : Int32Array.from(table.guesses.keys());
  counter.countAll(answers, guesses);
  const excess = (guess: number): number => (counter.counts[guess] as number) - Number(guess < answers.length);
  const costOf = (guess: number): number =>
    [...table.split(answers, guess).values()].reduce((sum, { length }) => sum + estimatedCost(length), answers.length);

  const shortlist = [...guesses].sort((a, b) => excess(a) - excess(b)).slice(0, SHORTLIST);
  const costs = shortlist.map(costOf);
  const bestCost = Math.min(...costs);
  const best = shortlist[costs.indexOf(bestCost)] as number;
  return { best, bestCost, playedCost: played < 0 ? bestCost : costOf(played) };
}

function solve(table: MarksTable, played: number, mode: Mode, check: () => void, preferred?: Int32Array): Costs {
  const search = new Search(table, check);
  const start = search.position([...table.answers.keys()], Number.POSITIVE_INFINITY, Allowed.atStart(table, mode));
  const among = preferred && search.bestAmong(start, preferred);
  const bestCost = among?.best === undefined ? search.cost(start) : among.cost;
  const best = among?.best ?? (start.best as number);
  return { best, bestCost, playedCost: played < 0 ? bestCost : search.costOf(start, played) };
}

/** The guess that finds the answer in the fewest guesses on average: proven where time allows, else estimated. */
export function advise({ answers, guesses, mode, played, familiar, budgetMs }: Situation): Advice {
  const columnBytes = (guesses.length + answers.length) * bytesPerCell(answers[0]?.length ?? 0);
  const step = Math.ceil(answers.length / Math.max(SHORTLIST, Math.floor(MAX_TABLE_BYTES / columnBytes)));
  const sample = answers.filter((_, index) => index % step === 0);
  const table = new MarksTable(sample, played ? [...guesses, played] : guesses);
  const playedIndex = table.guesses.indexOf(played ?? "");
  const preferred =
    familiar && Int32Array.from(table.guesses.keys()).filter((guess) => familiar.has(table.guesses[guess] as string));

  const solvable = step === 1 && answers.length <= MOST_FOR_EXACT;
  const proven = solvable
    ? withinBudget(budgetMs, (check) => solve(table, playedIndex, mode, check, preferred))
    : undefined;
  const { best, bestCost, playedCost } = proven ?? estimate(table, playedIndex, preferred);
  return {
    best: played && playedCost <= bestCost ? played : (table.guesses[best] as string),
    extraGuesses: Math.max(0, playedCost - bestCost) / sample.length,
    exact: proven !== undefined,
  };
}

const MAX_TREE_TABLE_BYTES = 2e9;

export interface Tree {
  guess: string;
  next?: Record<string, Tree>;
}

interface TreeRequest {
  answers: readonly string[];
  guesses: readonly string[];
  mode: Mode;
  /** Without one, every opener is tried. */
  opener?: string;
  guessesLeft: number;
  /** Called often, with the share of the answers that is settled. */
  onProgress?(share: number): void;
}

/** The strategy with the least total of guesses, or nothing if some answer cannot be reached in time. */
export function bestTree(request: TreeRequest): { total: number; tree: Tree } | undefined {
  const { answers, guesses, mode, opener, guessesLeft } = request;
  if (
    answers.length > 0xffff ||
    answers.length * guesses.length * bytesPerCell(answers[0]?.length ?? 0) > MAX_TREE_TABLE_BYTES
  ) {
    throw new CommandError(
      "list-too-large",
      "The list is over the limit of 65,535 answers and 2 GB of marks in an exact search. Split it into smaller ones.",
    );
  }
  if (guessesLeft < 1) return undefined;
  const table = new MarksTable(answers, opener ? [...guesses, opener] : guesses);
  let settled = 0;
  const search = new Search(table, () => request.onProgress?.(settled / answers.length));

  function treeOf(position: Position, guess: number): Tree {
    const branches = [...search.after(position, guess)].map(([code, next]) => {
      search.cost(next);
      return [marksText(code, table.length), treeOf(next, next.best as number)];
    });
    return {
      guess: table.guesses[guess] as string,
      ...(branches.length > 0 && { next: Object.fromEntries(branches) }),
    };
  }

  const start = search.position([...answers.keys()], guessesLeft, Allowed.atStart(table, mode));
  if (!opener && search.cost(start) >= IMPOSSIBLE) return undefined;
  const first = opener ? table.guesses.indexOf(opener) : (start.best as number);
  let total = answers.length;
  for (const next of search.after(start, first).values()) {
    total += search.cost(next);
    settled += next.answers.length;
    if (total >= IMPOSSIBLE) return undefined;
  }
  return { total, tree: treeOf(start, first) };
}
