import { plural } from "./grammar.ts";

// A player's pages.

export const site = {
  navigation: "Site",
  help: "How to play",
  stats: "Statistics",
  settings: "Settings",
  backToGames: "Back to the games",
  notFound: "Not found",
  failed: "That did not work",
};

export const forms = {
  game: "Game",
  language: "Language",
  anotherLanguage: "Another language",
  shareOrCopy: "Share or copy",
  qrCode: "The same link as a QR code",
  delete: "Delete",
  download: "Download",
};

export const cards = {
  play: "Play",
  continue: "Continue",
  result: "Result",
};

export const home = {
  title: "Word games",
  pitch: "New word puzzles every day, and games on your own words. No adverts, no accounts, no tracking.",
  today: "Today’s puzzles",
  pastDates: "Past dates",
  streak: (days: number) => `Streak ${days}`,
  finishYesterday: (dailyTitle: string) => `Finish yesterday’s ${dailyTitle}`,
  freePlay: "Free play",
  pickGame: "Pick a game",
  thenWords: "Then tap a level or a topic",
  moreChoices: "More choices",
  ownWords: "Turn this week’s spelling list into games, a worksheet or an offline file.",
  makeList: "Make a list",
  classroom: "In the classroom",
  challenge: "Choose the word yourself, send the link, and see how they did.",
  makeChallenge: "Make a challenge",
  promise: "No adverts, no accounts, no tracking.",
};

export const help = {
  play: (game: string) => `Play ${game}`,
  everyGame: "In every game",
  hints: "The first hint is a clue. Each later one gives a letter, but never the last.",
  dailies: "Each game but Spell has one puzzle a day, the same for everyone. Win on days in a row to build a streak.",
  typing: "You can type on your own keyboard, with Backspace and Enter.",
};

/** Where a game's word is from, and where to go afterwards. */
export const around = {
  challenge: "A friend’s challenge",
  preview: (source: string, summary: string) => `${source}. ${summary}`,
  deletedList: "A deleted list",
  nextPuzzle: "Next puzzle",
  nextWord: "Next word",
  playMore: "Play another",
  otherGames: "Other games",
  review: "Review",
  challengeBack: "Challenge them back",
};

export const challenges = {
  title: "Challenge a friend",
  word: "Your word",
  wordHelp: "Any word, name or short phrase.",
  clue: "A clue, if you like",
  clueHelp: "Your friend gets it as their first hint.",
  guessLanguage: "Tell from the word",
  make: "Make the link",
  earlier: "Your challenges",
  made: "Your challenge",
  yourWord: (game: string, word: string) => `Your word for ${game} is ${word}. The link gives nothing away.`,
  link: "Link to send",
  results: "How they did",
  nobodyYet: "Nobody has played yet. Look again later: this page is listed under your challenges.",
  attempt: (player: number, result: string) => `Player ${player}: ${result}`,
  sure: "Delete this challenge. Its link will stop working.",
  delete: "Delete the challenge",
};

export const stats = {
  dailies: "Daily puzzles",
  practice: "Practice",
  nothingYet: "Nothing played yet.",
  played: "Played",
  winRate: "Win rate",
  streak: "Streak",
  bestStreak: "Best streak",
  calendar: (dailyTitle: string) => `${dailyTitle} calendar`,
};

export const calendar = {
  statuses: { won: "solved", playing: "begun", lost: "not solved" },
  notPlayed: "not played",
  earlier: "Earlier",
  later: "Later",
  explanation: "Any past date can be played. Only a puzzle begun by its own date adds to a streak.",
};

export const settings = {
  saved: "Saved. A game that you have begun keeps its rules.",
  everyGame: "Every game",
  level: "Level",
  theme: "Theme",
  asDevice: "As the device",
  light: "Light",
  dark: "Dark",
  timeZone: "Time zone",
  timeZoneHelp: "New puzzles come at midnight here. Without JavaScript the device cannot tell us, so choose yours.",
  save: "Save settings",
  toData: "Move to a new device, download or delete your data",
};

export const languages = {
  words: "Language of the words",
  wordsNow: (language: string) => `Language of the words: ${language}`,
  clues: "Clues for a topic",
  cluesIn: (language: string) => `In ${language}`,
  pictures: "Pictures only",
};

export const languageSettings = {
  interface: "Language of the pages",
  asInterface: "As the pages",
  wordsHelp: "Each language has its own daily puzzles, streaks and statistics.",
  usualKeys: "My language’s",
  alphabetical: "A to Z",
  letters: "Letters",
  capitals: "Capitals",
  lowerCase: "Lower case",
};

export const data = {
  title: "Your data",
  deleted: "Your data has been deleted.",
  noAccount: "There is no account. A cookie on this device is all that ties you to your games.",
  move: "Move to a new device",
  useCode: (minutes: number) =>
    `On the new device, open Settings, then Your data, and enter this code within ${plural(minutes, "minute")}. It works once.`,
  onOldDevice: "On the old device, get a one-time code.",
  getCode: "Get a code",
  code: "On the new device, enter the code",
  codeHelp: "Both devices then share everything played on either. Only enter a code of your own.",
  bring: "Bring my games here",
  download: "Download my data, as JSON",
  sure: "Delete my games, statistics and everything I have made, on every device. A room keeps my results, without my name. This cannot be undone.",
  delete: "Delete my data",
};
