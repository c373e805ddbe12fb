import type { Refusals, Wording } from "../wording.ts";
import { form, format, plural, times, usingHints } from "./grammar.ts";

/** What every game's page says. It goes to the browser, with one game's `board`. */
export const play = {
  hint: "Hint",
  giveUp: "Give up",
  showWord: "Show the word",
  guess: "Guess",
  enter: "Enter",
  delete: "Delete",
  keyboard: "Keyboard",
  marks: { c: "right place", m: "wrong place", w: "not in the word" },
  surplus: "one too many",
  clue: (clue: string) => `Clue: ${clue}`,
  numbered: (number: number) => `#${number}`,
  /** Where a game stands in a run: of one word, and of several. */
  wordOf: (place: number, total: number) => `Word ${place} of ${total}`,
  puzzleOf: (place: number, total: number) => `Puzzle ${place} of ${total}`,

  // For those who cannot see the board.
  blank: "blank",
  space: "space",
  known: (places: string) => `Known: ${places}.`,
  draft: (letters: string) => `Your guess: ${letters}.`,
  emptyDraft: "Your guess: empty.",

  hereIsClue: "Here is the clue.",
  hintedLetter: (place: number, letter: string) => `Hint: letter ${place} is ${letter}.`,
  wellDone: "Well done!",
  notThisTime: "Not this time.",
  wordWas: (answer: string) => `The word was ${answer}.`,
  anotherAnswer: (typed: string, answer: string) => `${typed} works! The word we had in mind was ${answer}.`,
  hintsUsed: (hints: number) => `You used ${plural(hints, "hint")}.`,

  // How a game went, in a few words.
  notStarted: "Not started",
  underWay: "Under way",
  gaveUp: (hints: number) => `Gave up${usingHints(hints)}`,
  notSolved: (hints: number) => `Not solved${usingHints(hints)}`,

  share: "Share",
  copied: "Copied",
  textToCopy: "Text to copy",
  newPuzzlesReady: "New puzzles are ready",
  newPuzzlesIn: (hours: number, minutes: number) => `New puzzles in ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  connectionLost: "No connection. Your move is kept, and will be sent as soon as it can be.",
  waiting: "No connection. Your game is saved.",
  movedElsewhere: "That page was out of date. This is the game as it stands.",
  cookiesNeeded: "Wordnook needs a cookie to remember your game. Allow it, then reload.",
  readClue: "Read the clue aloud",
};

/** What follows a finished game. */
export const ending = {
  streak: (days: number) => form(days, "day in a row", "days in a row"),
  newStreak: "Win tomorrow to start a streak",
  today: "Today",
  thisGame: "This one",
  next: (dailyTitle: string) => `Next: ${dailyTitle}`,
  got: (solved: number, played: number) => `All done! You got ${solved} of ${played}.`,
  gotAll: (solved: number) => (solved > 1 ? `You got all ${solved}. Well done!` : "All done. Well played!"),
  soFar: (solved: number, played: number) => `So far, you have got ${solved} of ${played}.`,
  keepGoing: "Those were tricky. Have another go!",
  toPractise: "To practise",
  solved: "Solved",
  andMore: (words: number) => `and ${format.number(words)} more`,
  retry: "Retry these",
  playAgain: "Play again",
  summary: "How am I doing?",
};

/** Letters come in capitals. The library says these too. */
export const refusals: Wording<Refusals> = {
  "game-over": "This game is over.",
  "not-letters": "Use letters only.",
  "no-hint": ({ onLastLife }) =>
    onLastLife ? "A hint costs a life, and this is your last." : "No more hints: the last letter is yours to find.",
  "no-playable-word": "That word cannot be played in this game.",
  "already-tried": ({ text }) => `You have already tried ${text}.`,
  "not-a-word": ({ text }) => `${text} is not in our dictionary.`,
  "wrong-length": ({ length }) => `The word has ${length} letters.`,
  "wrong-letters": "Use exactly the letters shown.",
  "another-word": "That is a word, but not this one. Try again.",
  "hard-mode": (breach) => {
    const { letter } = breach;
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
  },
};

const narrowing = (guess: string, before: number, after: number) =>
  `${guess} took ${format.number(before)} possible words down to ${format.number(after)}.`;

/** What the coach says of any game. */
export const coach = {
  title: (game: string) => `Your ${game} review`,
  back: "Back to the game",
  none: "This game has no review.",
  noGuesses: "There were no guesses to review.",
  sources: {
    "built-in": "The coach counts Wordnook’s own words, and knows only what you knew at each turn.",
    list: "The coach counts the words of this list, and knows only what you knew at each turn.",
    dictionary: "The coach counts every word in the dictionary, and knows only what you knew at each turn.",
    unknown: "The coach has no words in this language to compare your guesses with.",
  },
  estimates: "A figure with ~ is an estimate. All others are exact.",
  guess: "Guess",
  wordsBefore: "Words before",
  wordsLeft: "Words left",
  /** By how well the whole game was played. Each names the guess that told the most. */
  verdicts: {
    sharp: (guess: string, before: number, after: number) => `Sharp play: ${narrowing(guess, before, after)}`,
    sound: (guess: string, before: number, after: number) => `Sound play: ${narrowing(guess, before, after)}`,
    bold: (guess: string, before: number, after: number) => `Bold play: ${narrowing(guess, before, after)}`,
  },
  stillFitting: (words: number) => `The ${format.number(words)} words that still fitted`,
  onlyOne: "Only one word fitted.",
  foundOnlyOne: "Only one word fitted, and you found it.",
  pickedOut: (words: number) => `You picked it out of ${format.number(words)} words.`,
  narrowed: (before: number, after: number) =>
    `${format.number(before)} words fitted before, and ${format.number(after)} after.`,
};
