import { form, format, plural } from "./grammar.ts";

// Lists, rooms, worksheets and the offline file.

export const teacherKey = {
  key: "Teacher key",
  help: "Only teachers can make lists and rooms here. Whoever runs this site has the key. This device will remember it.",
  enter: "Go on",
};

export const editor = {
  title: "Your own words",
  paste: "Paste your words",
  pasteHelp: "One a line, or with commas. For a clue, write: otter - a river animal",
  file: "or choose a file",
  fileHelp: "Text, CSV, Excel, Quizlet, Anki, KVTML, Hunspell or JSON. Up to 2 MB and 20,000 words.",
  options: "Reading options",
  overrides: {
    separator: { label: "Separator", help: "A character, or tab, comma, semicolon, space or none." },
    column: { label: "Column of the words", help: "Its heading, or its number." },
    sheet: { label: "Sheet of the workbook", help: "Its name, or its number." },
    encoding: { label: "Encoding", help: "Such as windows-1251, if the letters come out wrong." },
  },
  keepNames: "Keep the names in a dictionary",
  read: "Check my words",
  readAgain: "Read it again",
  saved: "Your lists",
  size: (words: number) => plural(words, "word"),

  check: "Check your words",
  changeThis: "Change this",
  found: (words: number, language: string) => `${plural(words, "word")}, in ${language}`,
  suited: (counts: { words: number; game: string }[]) =>
    `${format.list(counts.map(({ words, game }) => `${words} for ${game}`))}.`,
  firstShown: (count: number) => `The first ${count} are shown.`,
  table: "The words",
  headings: { word: "Word", clue: "Clue", games: "Games", line: "Line", text: "Text", why: "Why" },
  allGames: "All",
  skipped: (lines: number) => `${plural(lines, "line")} skipped`,
  skippedTable: "Skipped lines",
  misread: "Not read as you meant?",
  fileNotKept: "The file was not kept, so choose it again.",
  anotherWay: "Read it another way",

  correct: "Correct and save",
  name: "Title",
  nameHelp: "Players see this.",
  untitled: "My words",
  words: "Words",
  wordsHelp: "One a line. A clue goes after a bar: otter | a river animal",
  languageHelp: "Sets the keyboard, and which accents matter.",
  exactAccents: "Exact accents: é and e are different letters",
  showClues: "Show clues from the start",
  save: "Save list",
  checkAgain: "Check again",
  notSaved: "Not saved yet: some lines were skipped. Save again to go on without them.",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "word")}. Pick a game.`,
  summary: (words: number, language: string) => `${plural(words, "word")}, in ${language}.`,
  edit: "Edit the list",
  forPlayers: "For your players",
  playLink: "Play link",
  playLinkHelp: "It does not show the list.",
  print: "Print a worksheet",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  versions: "Different versions",
  versionsHelp: "The answer key comes on its own page.",
  downloadPdf: "Download the PDF",
  offlineFile: "Every game in one offline file",
  offlineHelp: "It plays from a disk or any web space, with no network.",
  csv: "The list, as CSV",
  forYou: "For you alone",
  editLink: "Private edit link",
  editLinkHelp: "It works on any device. Keep it now: it cannot be shown again, only replaced.",
  newEditLink: "Make a new edit link",
  sure: "Delete this list. Games under way can still be finished.",
  delete: "Delete the list",
};

export const rooms = {
  title: "Classroom rooms",
  open: "Open a room",
  words: "Words",
  makeList: "Make a list of your own",
  rounds: "Rounds",
  roundsHelp: "Everyone plays the same words, in an order of their own. A short list gives fewer rounds.",
  unsuitedIn: (title: string) => `Words of “${title}” that do not suit a game`,
  leavesOut: (game: string, words: number, first: string[]) =>
    `${game} leaves out ${plural(words, "word")}: ${first.join(", ")}${words > first.length ? "…" : "."}`,
  openIt: "Open the room",
  earlier: "Your rooms",
  states: { open: "open", locked: "locked", ended: "ended" },
  size: (players: number) => plural(players, "player"),
  room: (code: string) => `Room ${code}`,
  howToJoin: "How to join",
  goTo: (address: string) => `Go to ${address} and enter`,
  onlyThisComputer:
    "This address works only on this computer. To let other devices in, start Wordnook with --host 0.0.0.0.",
  playerRemoved: "The player was removed.",
  undo: "Undo",

  join: "Join a room",
  summary: (game: string, title: string, rounds: number) => `${game}: ${title}, ${plural(rounds, "round")}.`,
  code: "Room code",
  nickname: "Your nickname",
  nicknameHelp: "Everyone in the room will see it. A first name is plenty.",
  joinIt: "Join",
  carryOn: "Played on this device already?",
  carryOnAs: (name: string) => `Go on as ${name}`,
  tryAgain: "Try again",
  anotherCode: "Enter another code",
  nextPlayer: "Not you? Next player",
  backToRoom: "Back to your room",
  wellDone: (name: string) => `Well done, ${name}!`,
  thanks: (name: string) => `Thanks for playing, ${name}!`,
  score: (solved: number, rounds: number, points: number) =>
    `You solved ${solved} of ${plural(rounds, "puzzle")}, for ${plural(points, "point")}.`,
  hasEnded: "The room has ended.",
  playMore: "Play more games",
};

/** It goes to the host's browser. */
export const scoreboard = {
  states: { open: "Open to join.", locked: "Locked.", ended: "Ended." },
  present: (players: number, finished: number) => `${plural(players, "player")}, ${finished} finished.`,
  nameless: "No name",
  reconnecting: "Reconnecting…",
  /** Read out after the figure. */
  points: (points: number) => form(points, "point", "points"),
  progressOf: (name: string) => `Words finished by ${name}`,
  ready: "Ready",
  progress: (done: number, rounds: number) => `${done} of ${rounds}`,
  finished: "Finished",
  together: (solved: number, points: number) =>
    solved > 0
      ? `Together, the class solved ${plural(solved, "puzzle")} and scored ${plural(points, "point")}!`
      : "Thanks for playing, everyone!",
  podium: "Podium",
  hideScores: "Hide scores",
  showScores: "Show scores",
  lock: "Lock",
  unlock: "Unlock",
  end: "End",
  endForAll: "End the room for everyone",
  removePlayer: "Remove a player",
  remove: (name: string) => `Remove ${name}`,
  removeForSure: (name: string) => `Yes, remove ${name}`,
  refresh: "Refresh",
  results: "See the results",
  resultsSoFar: "Results (shows the words)",
};

export const results = {
  title: (list: string) => `Results: ${list}`,
  back: "Back to the board",
  csv: "Download as CSV",
  byWord: "Words, the most missed first",
  words: "Words",
  pupils: "Pupils",
  headings: {
    word: "Word",
    missed: "Missed",
    unfinished: "Of those, unfinished",
    typed: "Typed",
    solved: "Solved",
    hints: "Hints",
    result: "Result",
    guesses: "Guesses",
    pupil: "Pupil",
    points: "Points",
  },
  legend: "✓ is solved, with its points. – is not reached. A pupil with no name has deleted their data.",
  withTyped: (outcome: string, typed: string) => `${outcome}: ${typed}`,
  removed: "Removed",
  letBack: (name: string) => `Let ${name} back in`,
  outcomes: { solved: "solved", missed: "missed", unfinished: "unfinished", unreached: "not reached" },
  kept: (days: number) => `The room, its nicknames and its games are deleted ${days} days after it was opened.`,
  sure: "Delete them now",
  delete: "Delete the room",
};

export const worksheet = {
  name: "Name",
  date: "Date",
  version: (number: number) => `Version ${number}`,
  answerKey: (kind: string) => `Answer key · ${kind}`,
  page: (number: number, pages: number) => `Page ${number} of ${pages}`,
};

export const offline = {
  allGames: "All games",
  needsScript: "This page needs JavaScript. If you see it in a preview, open it in a browser.",
  noNetwork: "This page needs no network, and sends nothing anywhere.",
  wordsInside: "The words are inside the file, so anyone who has it can read them.",
};
