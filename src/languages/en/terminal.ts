import type { Tally } from "../../engine/run.ts";
import { format, plural } from "./grammar.ts";

const someWords = (words: string[], more: number) => words.join(", ") + (more > 0 ? ` and ${more} more` : "");
const points = (first: number, second: number) => `Player 1 has ${first}, player 2 has ${second}.`;

export const terminal = {
  /** The line below a board or a result. */
  keys: {
    letter: "Press a letter",
    solve: "Tab to Solve",
    word: "Type, then Enter",
    shuffle: "Tab to shuffle",
    hint: "? or :hint",
    giveUp: ":give-up",
    quit: ":quit",
    review: ":review",
    leave: "Esc or :quit to leave",
    back: "Enter to go back",
    done: "Enter to leave",
    nextWord: "Enter for the next word",
    nextPuzzle: "Enter for the next puzzle",
    nextDaily: (dailyTitle: string) => `Enter for the ${dailyTitle}`,
    summary: "Enter to see how you did",
    retry: "Enter to retry these",
    again: "Enter to start again",
    tabAgain: "Tab to start again",
    swap: "Enter to swap roles",
  },
  solvePrompt: "The whole word (Esc to go back):",
  commands: "Press ? for a hint. Type :give-up to see the answer, or :quit to leave.",
  afterwards: "Once it is over, :review shows what the coach makes of it.",
  unknownCommand: (text: string) => `There is no command ${text}.`,
  notHere: (text: string) => `${text} does nothing here.`,
  finishYesterday: (command: string) => `Yesterday’s puzzle is not finished. To go on with it: ${command}`,
  streak: (days: number, best: number) => `Streak: ${plural(days, "day")}. Best streak: ${plural(best, "day")}.`,
  summary: {
    ended: (solved: number, played: number) => `That was the last one. You solved ${solved} of ${played}.`,
    solved: (words: string[], more: number) => `Solved: ${someWords(words, more)}`,
    missed: (words: string[], more: number) => `To practise: ${someWords(words, more)}`,
  },
  goodbye: (solved: number, played: number) =>
    solved > 0 ? `You solved ${solved} of ${played}. See you next time!` : "See you next time!",
};

export const twoPlayers = {
  chooseWord: (chooser: number, guesser: number) =>
    `Player ${chooser}: type a word while player ${guesser} looks away. It will not be shown.`,
  chooseClue: (guesser: number) => `Add a clue if you like. Player ${guesser} gets it as their first hint.`,
  wordPrompt: "Word:",
  cluePrompt: "Clue:",
  guessing: (guesser: number, first: number, second: number) =>
    `Player ${guesser} is guessing. ${points(first, second)}`,
  point: (guesser: number) => `A point for player ${guesser}!`,
  noPoint: "No point this time.",
  score: (first: number, second: number) => `Score: ${points(first, second)}`,
};

/** What only piped play says. Scripts read these, so they stay as they were released. */
export const piped = {
  tally: ({ solved, failed, total }: Tally) => `Solved ${solved}, failed ${failed}, out of ${plural(total, "word")}`,
  chooseWord: "Player one: type a word while player two looks away. It will not be shown.",
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Score: solved ${solved}, failed ${failed}, out of ${solved + failed} played.`,
};

/** The table of statistics. */
export const figures = {
  daily: "Daily",
  bestStreak: "Best",
  wins: (score: number, count: number) => `${score}: ${plural(count, "win")}`,
};

export const menu = {
  keys: [
    { key: "↑/↓", does: "to navigate" },
    { key: "Enter:", does: "confirm" },
  ],
  question: "What would you like to do?",
  today: (dailyTitle: string) => `Today’s ${dailyTitle}`,
  withStreak: (result: string, days: number) => `${result} (streak ${days})`,
  play: "Play",
  level: (level: string) => `Level: ${level}`,
  words: (title: string) => `Word file or topic: ${title}`,
  quit: "Quit",
  language: (language: string) => `Language of the words: ${language}`,
  whichGame: "Which game?",
  whichWay: "How would you like to play?",
  run: "One word after another",
  twoPlayers: "Two players at this keyboard",
  whichLevel: "Which level?",
  usualLevel: "Usual",
  usualLevelHint: "medium, or the whole of a file or topic",
  whichWords: "Which words?",
  ownFile: "A file of my own",
  builtIn: "Built-in words",
  whichFile: "Where is the file?",
};

/** What the commands say of a word file. */
export const files = {
  title: (title: string) => `Title: ${title}`,
  language: (name: string, tag: string) => `Language: ${name} (${tag})`,
  entries: (count: number) => `Entries (${count}):`,
  notFor: (games: string[]) => `(not for ${format.either(games)})`,
  games: "Games:",
  suited: (game: string, count: number, entries: number) => `${game}: ${count} of ${entries}`,
  skipped: (count: number) => `Skipped (${count}):`,
  skippedLine: (line: number, text: string, why: string) => `Line ${line}: “${text}” ${why}`,
  notes: "Notes:",
  toChange: (flag: string) => `To change that, use ${flag}.`,
  someSkipped: (lines: number, command: string) => `Skipped ${plural(lines, "line")}. To see why: ${command}`,
  wrote: (path: string) => `Wrote ${path}.`,
};
