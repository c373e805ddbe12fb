import { type Mark, markGuess } from "../../../engine/marks.ts";
import { findBreach, type Mode } from "../rules.ts";

/** A guess, one unit to a letter, with its marks. */
export interface MarkedRow {
  word: string;
  marks: string;
}

/** Stands for any letter that no row mentions. */
const OTHER = "?";

export function marksOf(guess: string, answer: string): string {
  return markGuess([...guess], [...answer]).join("");
}

export function fitting(words: readonly string[], rows: readonly MarkedRow[]): string[] {
  return words.filter((answer) => rows.every(({ word, marks }) => marksOf(word, answer) === marks));
}

export function allowedAfter(words: readonly string[], rows: readonly MarkedRow[], mode: Mode): readonly string[] {
  if (mode === "normal") return words;
  const marked = rows.map(({ word, marks }) => ({ keys: [...word], marks: [...marks] as Mark[] }));
  return words.filter((word) => !marked.some((row) => findBreach([...word], row, mode === "strict")));
}

/** Whether any letters at all, a word or not, could have earned these marks. */
function possible(rows: readonly MarkedRow[]): boolean {
  const places = Array.from({ length: rows[0]?.word.length ?? 0 }, (_, place) => {
    return rows.find(({ marks }) => marks[place] === "c")?.word[place] ?? OTHER;
  });
  const copiesIn = (letters: readonly string[], letter: string): number =>
    letters.filter((other) => other === letter).length;
  const found = rows.map(({ word, marks }) => [...word].filter((_, place) => marks[place] !== "w"));
  const unplaced = [...new Set(found.flat())].flatMap((letter) => {
    const needed = Math.max(...found.map((letters) => copiesIn(letters, letter))) - copiesIn(places, letter);
    return Array<string>(Math.max(0, needed)).fill(letter);
  });

  // Gives each letter a free place where it was never tried, moving earlier ones aside if need be.
  const holders: (string | undefined)[] = [];
  function seat(letter: string, visited: Set<number>): boolean {
    return places.some((known, place) => {
      if (known !== OTHER || visited.has(place) || rows.some(({ word }) => word[place] === letter)) return false;
      visited.add(place);
      const holder = holders[place];
      if (holder && !seat(holder, visited)) return false;
      holders[place] = letter;
      return true;
    });
  }
  if (!unplaced.every((letter) => seat(letter, new Set()))) return false;
  return fitting([places.map((known, place) => holders[place] ?? known).join("")], rows).length > 0;
}

/** Rows that cannot all be true, with none among them that is not to blame. Empty if there is no contradiction. */
export function contradiction<C extends MarkedRow>(rows: readonly C[]): C[] {
  if (possible(rows)) return [];
  return rows.reduceRight(
    (blamed, row) => {
      const others = blamed.filter((other) => other !== row);
      return possible(others) ? blamed : others;
    },
    [...rows],
  );
}
