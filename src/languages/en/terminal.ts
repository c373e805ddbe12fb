import { format, plural } from "./grammar.ts";

export const terminal = {
  commands: "Type a guess and press Enter, or  :hint  :give-up  :quit",
  afterwards: "Once it is over, :review shows what the coach makes of it.",
  unknownCommand: (text: string) => `There is no command ${text}.`,
  chooseWord: "Player one: type a word while player two looks away. It will not be shown.",
  chooseClue: "Add a clue if you like. Player two gets it as their first hint.",
  wordPrompt: "Word:",
  cluePrompt: "Clue:",
  nextPrompt: "Enter for the next word, or  :review  :quit  >",
  /** What else a player may type there to stop, in lower case. */
  stopWords: ["q", "quit", "n", "no"],
  leavePrompt: "Enter to leave, or  :review  >",
  finishYesterday: (command: string) => `Yesterday’s puzzle is not finished. To go on with it: ${command}`,
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Score: solved ${solved}, failed ${failed}, out of ${solved + failed} played.`,
};

export const menu = {
  keys: [
    { key: "↑/↓", does: "to navigate" },
    { key: "Enter:", does: "confirm" },
  ],
  question: "What would you like to do?",
  play: "Play",
  level: (level: string) => `Level: ${level}`,
  words: (title: string) => `Word file or topic: ${title}`,
  quit: "Quit",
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
  leftOut: (game: string, words: string[]) => `Left out, as they do not suit ${game}: ${format.list(words)}.`,
  wrote: (path: string) => `Wrote ${path}.`,
};
