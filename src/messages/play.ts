import { capitals, characters, fold, keyOf, keysOf } from "../engine/alphabet.ts";
import type { Mark } from "../engine/marks.ts";
import type { Tally } from "../engine/run.ts";
import type { AnagramView } from "../games/anagram/rules.ts";
import type { HangmanView } from "../games/hangman/rules.ts";
import type { GameName, Refusal, View, ViewOf } from "../games/rules.ts";
import type { Breach, WordGuessView } from "../games/wordguess/rules.ts";

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const MARK_NAMES: Record<Mark, string> = { c: "right place", m: "wrong place", w: "not in the word" };

interface GameWording<V> {
  title: string;
  dailyTitle: string;
  /** What to do, said before the first move. */
  opening(view: V): string;
  /** The outcome of a guess that did not win. */
  guessed(view: V, text: string): string;
  /** How a win was reached. */
  feat(view: V): string;
  /** What a move changed on the board, for those who cannot see it. */
  spoken?(view: V): string;
}

const hangman: GameWording<HangmanView> = {
  title: "Hangman",
  dailyTitle: "Daily Hangman",
  opening: () => "Guess a letter, or the whole word.",
  spoken: ({ pattern, language }) => `The word: ${patternText(pattern, language)}.`,
  guessed({ language, hits, pattern, livesLeft }, text) {
    const keys = keysOf(text, language);
    const guess = capitals(text, language);
    const lives = `${plural(livesLeft, "life", "lives")} left.`;
    if (keys.length > 1) return `It is not ${guess}. ${lives}`;
    if (!hits.includes(keys.join(""))) return `No ${guess}. ${lives}`;
    const count = pattern.filter((place) => place && keyOf(place, language) === keys[0]).length;
    return `Yes, ${guess} is there ${times(count)}.`;
  },
  feat: ({ lives, livesLeft }) =>
    lives === livesLeft ? "without a miss" : `with ${plural(livesLeft, "life", "lives")} left`,
};

const wordguess: GameWording<WordGuessView> = {
  title: "Word Guess",
  dailyTitle: "Daily Word",
  opening: ({ length, mode }) =>
    `Guess the ${length}-letter word.${mode === "normal" ? "" : ` You are in ${mode} mode.`}`,
  guessed: (view) => `${explainRepeat(view)}${plural(view.guessesLeft, "guess", "guesses")} left.`,
  spoken({ rows, last, language, pattern }) {
    const row = rows.at(-1);
    if (last?.letter) return `Known: ${patternText(pattern, language)}.`;
    return row && last?.type === "guess" ? rowText(row, language) : "";
  },
  feat: ({ rows, mode }) =>
    `in ${plural(rows.length, "guess", "guesses")}${mode === "normal" ? "" : ` in ${mode} mode`}`,
};

const anagram: GameWording<AnagramView> = {
  title: "Anagram",
  dailyTitle: "Daily Anagram",
  opening: () => "Use all the letters to make a word.",
  guessed: ({ language }, text) => `It is not ${capitals(text, language)}. Try again.`,
  feat: ({ tries }) => (tries.length === 0 ? "first time" : `in ${tries.length + 1} tries`),
};

const WORDING: { [Name in GameName]: GameWording<ViewOf<Name>> } = { hangman, wordguess, anagram };

export function gameTitle(game: GameName, daily?: unknown): string {
  return daily ? WORDING[game].dailyTitle : WORDING[game].title;
}

function times(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}

/** Why one copy of a letter is marked wrong while another is not. */
function explainRepeat({ rows, language }: WordGuessView): string {
  const { word = "", marks = "" } = rows.at(-1) ?? {};
  const keys = keysOf(word, language);
  const found = keys.filter((_, place) => marks[place] !== "w");
  const surplus = keys.find((key, place) => marks[place] === "w" && found.includes(key));
  if (!surplus) return "";
  const count = found.filter((key) => key === surplus).length;
  return `The word has ${capitals(surplus, language)} only ${times(count)}. `;
}

/** A marked row in words, for those who cannot see its shapes. */
export function rowText({ word, marks }: WordGuessView["rows"][number], language: string): string {
  const parts = characters(word, language).map((letter, place) => {
    const mark = marks[place] as Mark;
    const surplus =
      mark === "w" && characters(word, language).some((other, at) => other === letter && marks[at] !== "w");
    return `${capitals(letter, language)} ${surplus ? "one too many" : MARK_NAMES[mark]}`;
  });
  return `${word}: ${parts.join(", ")}.`;
}

export function patternText(pattern: readonly (string | null)[], language: string): string {
  return pattern.map((place) => (place === " " ? "space" : capitals(place ?? "", language) || "blank")).join(", ");
}

/** How the game stands after its latest move, as a sentence or two. */
export function statusText(view: View): string {
  const wording = WORDING[view.game] as GameWording<View>;
  const { last, language, status } = view;
  const answer = capitals(view.answer ?? "", language);
  const hints = view.hintsUsed > 0 ? ` You used ${plural(view.hintsUsed, "hint")}.` : "";
  if (status === "lost") return `${last?.type === "give-up" ? "" : "Not this time. "}The word was ${answer}.${hints}`;
  if (status === "won") {
    const typed = last?.type === "guess" ? last.text : "";
    const another = keysOf(typed, language).length > 1 && fold(typed, language) !== fold(answer, language);
    if (another) return `${capitals(typed, language)} works! The word we had in mind was ${answer}.${hints}`;
    return `You got ${answer} ${wording.feat(view)}!${hints}`;
  }
  if (last?.type === "guess") return wording.guessed(view, last.text);
  if (last?.letter) return `Hint: letter ${(last.place ?? 0) + 1} is ${capitals(last.letter, language)}.`;
  return last ? "Here is the clue." : wording.opening(view);
}

export function spokenBoard(view: View): string {
  const wording = WORDING[view.game] as GameWording<View>;
  return (view.status === "playing" && view.last && wording.spoken?.(view)) || "";
}

/** How a game went, in a few words that give nothing away. */
export function resultText(view: View): string {
  const hints = view.hintsUsed > 0 ? `, using ${plural(view.hintsUsed, "hint")}` : "";
  if (view.status === "playing") return view.turn > 0 ? "Under way" : "Not started";
  if (view.status === "lost") return `${view.last?.type === "give-up" ? "Gave up" : "Not solved"}${hints}`;
  return `Solved ${(WORDING[view.game] as GameWording<View>).feat(view)}${hints}`;
}

function breachText(breach: Breach, language: string): string {
  const letter = capitals(breach.letter, language);
  switch (breach.rule) {
    case "keep":
      return `Letter ${breach.place + 1} must be ${letter}.`;
    case "move":
      return `Letter ${breach.place + 1} cannot be ${letter}.`;
    case "at-least":
      return `Your guess must use ${letter}${breach.count > 1 ? ` ${times(breach.count)}` : ""}.`;
    case "at-most":
      return breach.count ? `The word has ${letter} only ${times(breach.count)}.` : `The word has no ${letter}.`;
  }
}

export function refusalText(refusal: Refusal, language: string): string {
  switch (refusal.refused) {
    case "game-over":
      return "This game is over.";
    case "not-letters":
      return "Use letters only.";
    case "wrong-letters":
      return "Use exactly the letters shown.";
    case "no-hint":
      return "No more hints: the last letter is yours to find.";
    case "no-playable-word":
      return "That word cannot be played in this game.";
    case "already-tried":
      return `You have already tried ${capitals(refusal.text, language)}.`;
    case "not-a-word":
      return `${capitals(refusal.text, language)} is not in our dictionary.`;
    case "wrong-length":
      return `The word has ${refusal.length} letters.`;
    case "hard-mode":
      return breachText(refusal, language);
  }
}

export function tallyText({ solved, failed, total }: Tally): string {
  return `Solved ${solved}, failed ${failed}, out of ${plural(total, "word")}`;
}

/** The row that is being typed, in words. */
export function draftText(pattern: readonly (string | null)[], typed: readonly string[], language: string): string {
  const known = pattern.some(Boolean) ? ` Known: ${patternText(pattern, language)}.` : "";
  return `Your guess: ${patternText(typed, language) || "empty"}.${known}`;
}

export function shortTally({ solved, failed, total }: Tally): string {
  return `${solved} solved, ${failed} failed, of ${total}`;
}

export const CONNECTION_LOST = "No connection. Your move is kept, and will be sent as soon as it can be.";
export const MOVED_ELSEWHERE = "That page was out of date. This is the game as it stands.";
export const COOKIES_NEEDED = "Wordnook needs a cookie to remember your game. Allow it, then reload.";
