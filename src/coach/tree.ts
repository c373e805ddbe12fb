import type { Mode } from "../engine/types.ts";
import { MAX_GUESSES } from "../engine/wordguess.ts";
import { problem } from "../messages/problem.ts";
import { Allowed } from "./allowed.ts";
import { bytesPerCell, MarksTable, marksText } from "./marks-table.ts";
import { IMPOSSIBLE, type Position, Search } from "./search.ts";

const MAX_TABLE_BYTES = 2e9;

export interface Tree {
  guess: string;
  next?: Record<string, Tree>;
}

export interface TreeRequest {
  answers: readonly string[];
  guesses: readonly string[];
  mode: Mode;
  /** Without one, every opener is tried. */
  opener?: string;
  guessesLeft?: number;
  /** Called often, with the share of the answers that is settled. */
  onProgress?(share: number): void;
}

/** The strategy with the least total of guesses, or nothing if some answer cannot be reached in time. */
export function bestTree(request: TreeRequest): { total: number; tree: Tree } | undefined {
  const { answers, guesses, mode, opener, guessesLeft = MAX_GUESSES } = request;
  if (
    answers.length > 0xffff ||
    answers.length * guesses.length * bytesPerCell(answers[0]?.length ?? 0) > MAX_TABLE_BYTES
  ) {
    throw problem("list-too-large", "65,535 answers and 2 GB of marks in an exact search");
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
