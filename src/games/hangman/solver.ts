import { withinBudget } from "../../coach/budget.ts";
import type { Figure } from "../../coach/review.ts";

/** How many of the likeliest letters are tried at each turn. */
const USUAL_WIDTH = 3;

interface Outcome {
  /** Words lost from here: exact for `letter`, or a bound that is not below the limit if there is none. */
  lost: number;
  letter?: number;
}

/** Chooses Hangman letters, for words of one length with one UTF-16 unit to a letter, so as to lose the fewest. */
class HangmanSearch {
  readonly letters: string[] = [];
  /** For each letter and word, a number that names the places where the word has it. 0 is none. */
  private readonly places: Int32Array[] = [];
  /** Each word's different letters, run together, and where each word's begin. */
  private readonly present: number[] = [];
  private readonly starts: number[] = [0];
  private readonly outcomes = new Map<number, Outcome>();
  /** Scratch space, since the search is too hot to allocate it each time. */
  private readonly tally: Int32Array;
  private readonly groupOfPlaces: Int32Array;

  constructor(
    words: readonly string[],
    private readonly width = USUAL_WIDTH,
    private readonly onWork: () => void = () => {},
  ) {
    const numbers = new Map<string, number>();
    // A set of places is named by the set before its last place, so words of any length fit a number.
    const names = new Map<number, number>();
    words.forEach((word, index) => {
      for (let place = 0; place < word.length; place++) {
        let letter = numbers.get(word.charAt(place));
        if (letter === undefined) {
          letter = this.letters.push(word.charAt(place)) - 1;
          numbers.set(word.charAt(place), letter);
          this.places.push(new Int32Array(words.length));
        }
        const places = this.places[letter] as Int32Array;
        if (places[index] === 0) this.present.push(letter);
        const step = (places[index] as number) * word.length + place;
        if (!names.has(step)) names.set(step, names.size + 1);
        places[index] = names.get(step) as number;
      }
      this.starts.push(this.present.length);
    });
    this.tally = new Int32Array(this.letters.length);
    this.groupOfPlaces = new Int32Array(names.size + 1);
  }

  /** How many of the words have each letter, until the next call. */
  counts(set: readonly number[]): Int32Array {
    const { present, starts, tally } = this;
    for (let letter = 0; letter < tally.length; letter++) tally[letter] = 0;
    for (const word of set) {
      for (let at = starts[word] as number, end = starts[word + 1] as number; at < end; at++) {
        (tally[present[at] as number] as number)++;
      }
    }
    return tally;
  }

  /** The words by where they have a letter. The first group is those without it, and may be empty. */
  split(set: readonly number[], letter: number): number[][] {
    const { groupOfPlaces } = this;
    const places = this.places[letter] as Int32Array;
    const groups: number[][] = [[]];
    for (const word of set) {
      const where = places[word] as number;
      const group = groupOfPlaces[where] as number;
      if (where && !group) groupOfPlaces[where] = groups.push([word]) - 1;
      else (groups[group] as number[]).push(word);
    }
    for (let group = 1; group < groups.length; group++)
      groupOfPlaces[places[groups[group]?.[0] as number] as number] = 0;
    return groups;
  }

  /** The letter to guess among two or more words, and how many of them are lost if play goes on so. */
  choose(set: readonly number[], lives: number): { letter: number; lost: number } {
    const safe = set.length <= lives || this.width === 1;
    const { lost, letter } = safe
      ? { lost: 0, letter: this.likeliest(set)[0] }
      : this.search(set, lives, set.length + 1);
    return { lost, letter: letter as number };
  }

  /** The commonest letters that tell some of the words apart. One that all have costs nothing, so has no rival. */
  private likeliest(set: readonly number[]): number[] {
    const counts = this.counts(set);
    const chosen: number[] = [];
    while (chosen.length < this.width) {
      let letter = 0;
      for (let other = 1; other < counts.length; other++)
        if ((counts[other] as number) > (counts[letter] as number)) letter = other;
      const count = counts[letter];
      if (!count) break;
      counts[letter] = 0;
      if (count < set.length) chosen.push(letter);
      else if (this.tellsApart(set, letter)) return [letter];
    }
    return chosen;
  }

  private tellsApart(set: readonly number[], letter: number): boolean {
    const places = this.places[letter] as Int32Array;
    return set.some((word) => places[word] !== places[set[0] as number]);
  }

  private search(set: readonly number[], lives: number, limit: number): Outcome {
    const name = nameOf(set, lives);
    const known = this.outcomes.get(name);
    if (known && (known.letter !== undefined || known.lost >= limit)) return known;
    this.onWork();

    const outcome: Outcome = { lost: limit, letter: undefined };
    for (const letter of this.likeliest(set)) {
      const groups = this.split(set, letter);
      // The miss comes first, as it is where most is lost.
      let lost = 0;
      for (let group = 0; group < groups.length && lost < outcome.lost; group++) {
        lost += this.lost(groups[group] as number[], group ? lives : lives - 1, outcome.lost - lost);
      }
      if (lost < outcome.lost) {
        outcome.lost = lost;
        outcome.letter = letter;
      }
      if (outcome.lost === 0) break;
    }
    this.outcomes.set(name, outcome);
    return outcome;
  }

  private lost(set: readonly number[], lives: number, limit: number): number {
    if (lives === 0) return set.length;
    // Each miss rules out a word at least.
    return set.length <= lives ? 0 : this.search(set, lives, limit).lost;
  }
}

/** A hash, which is enough: a clash could only make one choice worse, and wins are counted by playing. */
function nameOf(set: readonly number[], lives: number): number {
  let low = Math.imul(lives, 0x632be5ab);
  let high = set.length;
  for (const word of set) {
    low = Math.imul(low ^ (low >>> 15) ^ word, 0x2c1b3c6d) + 1;
    high = Math.imul(high + word, 0x297a2d39) ^ (high >>> 13);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** What a Hangman board shows, one unit to a letter and without its punctuation. */
export interface Gallows {
  pattern: readonly (string | null)[];
  misses: readonly string[];
  wrongWords?: readonly string[];
  livesLeft: number;
}

export function wordsFitting(words: readonly string[], { pattern, misses, wrongWords = [] }: Gallows): string[] {
  // A letter that is shown is shown everywhere, so it is in no blank.
  const tried = new Set([...pattern, ...misses]);
  const fits = (word: string): boolean =>
    pattern.every((letter, place) => (letter ? word[place] === letter : !tried.has(word.charAt(place))));
  return words.filter((word) => word.length === pattern.length && fits(word) && !wrongWords.includes(word));
}

/** In per cent, and 0 or 100 only when it is certain. */
export function percentOf(part: number, whole: number): number {
  return part === 0 || part === whole
    ? (100 * part) / whole
    : Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}

export function chanceOf(letter: string, words: readonly string[]): number {
  return percentOf(words.filter((word) => word.includes(letter)).length, words.length);
}

/** The letter that loses fewest of `words`, which fit the board. Exact where no letter could lose fewer. */
export function bestLetter(
  words: readonly string[],
  { pattern, livesLeft }: Gallows,
  budgetMs: number,
): Figure<string> {
  const certain = [...(words[0] ?? "")].find((letter) => !pattern.includes(letter) && chanceOf(letter, words) === 100);
  if (certain) return { value: certain, exact: true };
  function choose(search: HangmanSearch): { value: string; lost: number } {
    const { letter, lost } = search.choose([...words.keys()], livesLeft);
    return { value: search.letters[letter] as string, lost };
  }
  const searched = withinBudget(budgetMs, (check) => choose(new HangmanSearch(words, undefined, check)));
  return { value: (searched ?? choose(new HangmanSearch(words, 1))).value, exact: searched?.lost === 0 };
}

interface PlayedWord {
  won: boolean;
  /** One unit to a letter, in the order guessed. */
  guesses: string;
}

/** Plays each of some different words of one length, knowing only the list and the board. A width of 1 is the plain method. */
export function playEveryWord(
  words: readonly string[],
  lives: number,
  width?: number,
  onWork?: () => void,
): PlayedWord[] {
  const search = new HangmanSearch(words, width, onWork);
  const played: PlayedWord[] = [];

  function playOn(set: readonly number[], livesLeft: number, guesses: string): void {
    if (livesLeft === 0) for (const word of set) played[word] = { won: false, guesses };
    else if (set.length === 1) {
      const word = set[0] as number;
      let all = guesses;
      for (const letter of words[word] as string) if (!all.includes(letter)) all += letter;
      played[word] = { won: true, guesses: all };
    } else {
      const { letter } = search.choose(set, livesLeft);
      for (const [index, group] of search.split(set, letter).entries()) {
        if (group.length > 0) playOn(group, index ? livesLeft : livesLeft - 1, guesses + search.letters[letter]);
      }
    }
  }
  playOn([...words.keys()], lives, "");
  return played;
}
