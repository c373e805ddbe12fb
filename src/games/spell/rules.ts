import { type Alphabet, characters, isLetter, keyOf, lettersOf } from "../../engine/alphabet.ts";
import { alphabetOf } from "../../engine/alphabets.ts";
import { type Marked, markEdits } from "../../engine/edits.ts";
import { type CommonView, gaveUp, hasClue, type Status } from "../../engine/game.ts";
import {
  defineGame,
  guessesOf,
  hintedPattern,
  unhintedPlaces,
  type WordPuzzle,
  type WordState,
} from "../../engine/one-word.ts";

export const PROMPTS = ["hear", "clue", "look"] as const;
export const ATTEMPTS = 2;

type Prompt = (typeof PROMPTS)[number];

export interface SpellOptions {
  prompt?: Prompt;
}

interface SpellDeal {
  prompt: Prompt;
  spoken?: string;
  showClue?: boolean;
}

export interface Attempt {
  /** As it was typed. */
  text: string;
  marks: Marked[];
}

export interface SpellView extends CommonView<"spell"> {
  prompt: Prompt;
  attempts: Attempt[];
  attemptsLeft: number;
  /** With `hear`: the word as a voice should read it, and the clue or sentence to follow it. */
  say?: string;
  sentence?: string;
  /** With `hear`, until the first attempt: the word to show where there is no voice, if that is not `say`. */
  spelling?: string;
  /** With `look`, until the first attempt. */
  show?: string;
  /** The start of the word, as far as hints have given it. */
  given?: string;
  /** Once it is over: whether the first attempt was right, with no hint. */
  known?: boolean;
}

export interface SpellTypes {
  options: SpellOptions;
  deal: SpellDeal;
  view: SpellView;
  refusal: never;
}

/** What must be right. Other punctuation, such as a full stop, may be typed or not. */
function spelt(text: string, alphabet: Alphabet): string[] {
  const plain = text.replace(/[’‘ʼ`´]/g, "'").replace(/[\u2010-\u2013]/g, "-");
  const counted = characters(plain, alphabet).filter((place) => isLetter(place) || /^[\p{N}' -]/u.test(place));
  // What was left out may have stood between two spaces, or after the last.
  return characters(counted.join(""), alphabet);
}

function marked(text: string, puzzle: WordPuzzle): Marked[] {
  const alphabet = alphabetOf(puzzle);
  const same = (a: string, b: string): boolean => keyOf(a, alphabet) === keyOf(b, alphabet);
  return markEdits(spelt(text, alphabet), spelt(puzzle.word, alphabet), same);
}

function status(state: WordState): Status {
  const guesses = guessesOf(state);
  if (guesses.at(-1)?.wins) return "won";
  return guesses.length < ATTEMPTS ? "playing" : "lost";
}

function promptOf({ puzzle }: WordState<SpellDeal>, attempted: boolean): Partial<SpellView> {
  const { prompt, word, written = word, spoken, clue } = puzzle;
  if (prompt !== "hear") return prompt === "look" && !attempted ? { show: written } : {};
  // A voice reads a word in capitals letter by letter.
  const say = spoken ?? (written === written.toUpperCase() ? word : written);
  return { say, ...(clue && { sentence: clue }), ...(!attempted && say !== written && { spelling: written }) };
}

export const spell = /* @__PURE__ */ defineGame<SpellTypes>({
  name: "spell",
  options: ["prompt"],
  accents: "exact",
  drills: true,
  builtInLengths: [3, 9],
  topicLengths: [2, 20],

  suits: (word, alphabet) => lettersOf(word, alphabet).length > 0,
  needsClue: ({ prompt }) => prompt === "clue",

  deal(puzzle, { prompt = "hear", entries: [entry] }) {
    if (!PROMPTS.includes(prompt)) throw new RangeError(`prompt must be one of ${PROMPTS.join(", ")}`);
    if (prompt === "clue" && !hasClue(puzzle)) return undefined;
    return { prompt, ...(entry?.spoken && { spoken: entry.spoken }), ...(prompt !== "look" && { showClue: true }) };
  },

  interpret({ puzzle }, _typed, _lexicon, typed) {
    const text = typed.trim().replace(/\s+/g, " ").normalize();
    const wins = marked(text, puzzle).every(({ mark }) => mark === "right");
    return wins ? { type: "guess", text, wins } : { type: "guess", text };
  },

  hiddenPlaces: unhintedPlaces,

  status,

  board(state) {
    const { puzzle, moves } = state;
    const attempts = guessesOf(state).map(({ text }) => ({ text, marks: marked(text, puzzle) }));
    const isOver = status(state) !== "playing" || gaveUp(state);
    const hinted = moves.flatMap((move) => (move.type === "hint" ? (move.place ?? []) : []));
    const given = hintedPattern(state).slice(0, (hinted.at(-1) ?? -1) + 1);
    return {
      prompt: puzzle.prompt,
      attempts,
      attemptsLeft: ATTEMPTS - attempts.length,
      ...promptOf(state, isOver || attempts.length > 0),
      ...(given.length > 0 && { given: given.join("") }),
      ...(isOver && { known: status(state) === "won" && moves.length === 1 }),
    };
  },

  score: ({ moves }) => moves.length,
  bestScore: 1,
  scorePerHint: 1,
});
