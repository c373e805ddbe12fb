import { form, format, plural } from "./grammar.ts";

// Lists, rooms, worksheets and the offline file.

export const teachers = {
  title: "For teachers",
  pitch: "Set a year’s homework and follow each pupil, or play together with a live board.",
  open: "Open the teacher’s page",
  rooms: "Everyone plays the same words on their own device, with a live board for the projector.",
  startMatch: "Start a match",
};

/** Lists that were saved together, as a term’s are. */
export const batches = {
  title: "Delete lists that were saved together",
  choice: (first: string, lists: number) => `${first} … (${plural(lists, "list")})`,
  sure: "Delete all of these lists. Homework that has been set keeps its words.",
  delete: "Delete the lists",
};

export const teacherKey = {
  key: "Teacher key",
  help: "Only teachers can make lists, rooms and classes here. Whoever runs this site has the key. This device will remember it.",
  enter: "Go on",
};

export const editor = {
  title: "Your own words",
  paste: "Paste your words",
  pasteHelp: "One a line, or with commas. For a clue, write: otter - a river animal",
  file: "or choose a file",
  fileHelp: "Word, Excel, CSV or text, or an export from Quizlet or Anki. Up to 2 MB and 20,000 words.",
  read: "Check my words",
  saved: "Your lists",
  size: (words: number) => plural(words, "word"),
  savedSeveral: (lists: number) => `Saved ${plural(lists, "list")}.`,

  check: "Check your words",
  found: (words: number, language: string) => `${plural(words, "word")}, in ${language}`,
  sheet: "Sheet",
  wordColumn: "Words are in",
  clueColumn: "Clues are in",
  column: (number: number, name: string) => `Column ${number}: ${name}`,
  everyColumn: "Every column",
  noColumn: "No column",
  chooseLanguage: "Choose a language",
  languageHelp: "Sets the keyboard, and which accents matter.",
  encoding: "Encoding",
  encodingHelp: "Choose the line whose letters look right.",
  noEncoding: "None of these",
  asFound: "As it was found",
  keepNames: "Keep the names in a dictionary",
  misread: "Not read as you meant?",
  separator: "Columns are divided by",
  separators: {
    tab: "Tabs",
    comma: "Commas",
    semicolon: "Semicolons",
    pipe: "Bars",
    colon: "Colons",
    space: "Spaces, between words",
    none: "Nothing: take each line whole",
  },
  update: "Update the table",
  swap: "Swap words and clues",

  table: "The words",
  firstShown: (count: number) => `The first ${count} are shown.`,
  several: (lists: number) => `The headings make ${plural(lists, "list")}`,
  tableHelp: "Untick a row to leave it out, or type in a cell to fix it.",
  shown: "Rows shown",
  flagged: (rows: number) => `Left out or doubtful (${format.number(rows)})`,
  headings: { use: "Use", word: "Word", clue: "Clue", spoken: "Say as", emoji: "Emoji" },
  titleOf: (number: number, words: number) => `List ${number}, with ${plural(words, "word")}`,
  useRow: (row: number) => `Use row ${row}`,
  wordIn: (row: number) => `Word in row ${row}`,
  clueIn: (row: number) => `Clue in row ${row}`,
  leftOut: (reason: string) => `Left out: ${reason}.`,
  doubtful: "Is this a word to play?",
  more: "Add more words",
  affix: "The dictionary’s .aff file",
  affixHelp: "It names the encoding and the language.",

  name: "Title",
  nameHelp: "Players see this.",
  nameOfOne: "Used if you save them as one list.",
  untitled: "My words",
  exactAccents: "Exact accents: é and e are different letters",
  showClues: "Show clues from the start",
  save: "Save list",
  saveSeveral: (lists: number) => `Save as ${plural(lists, "list")}`,
  saveOne: "Save as one list",
  saveNew: "Save as a new list",
  replace: "Replace the newer words",
  homeworkStays: "Homework that is already set keeps its old words until you set it again.",
  seeSaved: "See the saved list, in a new tab",
  linkGone:
    "This edit link has been replaced, or its list deleted. Your words are below, and you can save them as a new list.",
  stillHere: "What you typed is kept in this page.",
  picture: "Picture",
  pictureIn: (row: number, emoji: string) => `Picture ${emoji} in row ${row}`,
  spokenIn: (row: number) => `Spelling for the voice in row ${row}`,
  extrasHelp:
    "Tick a picture to show it with its word, or type your own emoji beside the word. If a voice would misread a word, give it another spelling to say: reed for read.",
  allPictures: "Tick every picture",
  lowerCase: "Show letters in lower case",
  alphabetical: "Put the keys in order, from a to z",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "word")}. Pick a game.`,
  summary: (words: number, language: string) => `${plural(words, "word")}, in ${language}.`,
  edit: "Edit the list",
  forPlayers: "For your players",
  playLink: "Play link",
  linksTo: (game: string) => `Links straight to ${game}`,
  playLinkHelp: "It does not show the list.",
  print: "Print a worksheet",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  versions: "Different versions",
  versionsHelp: "The answer key comes on its own page.",
  offlineFile: "Every game in one offline file",
  offlineHelp: "It plays from a disk or any web space, with no network.",
  csv: "The list, as CSV",
  forYou: "For you alone",
  editLink: "Private edit link",
  editLinkHelp: "It works on any device. Keep it now: it cannot be shown again, only replaced.",
  newEditLink: "Make a new edit link",
  sure: "Delete this list. Games under way can still be finished.",
  delete: "Delete the list",
  downloadPack: "This week’s pack, as one PDF",
  oneSheet: "Or one sheet",
  searchHelp: "Easy runs across and down. Medium adds diagonals, and hard runs backwards too.",
  wordBank: "Put a word bank above the puzzles",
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

export const whiteboardSetup = {
  title: "Whiteboard",
  open: "Play it on a whiteboard",
  typeEach: "I will type each word, unseen",
  teams: "Teams",
  scoring: (bonus: number) =>
    `Teams take a guess each. A letter found in its place is 1 point, and finishing the word is ${bonus} more.`,
  timer: "Time for a turn",
  noTimer: "No limit",
  seconds: (seconds: number) => `${seconds} s`,
  timerHelp: "When time is up, the turn passes. Tap the timer to pause it. It needs JavaScript.",
  start: "Start",
  typeWord: "Type the word. It stays hidden.",
  wins: (team: number) => `Team ${team} wins!`,
  draw: "It’s a draw!",
};

/** It goes to the whiteboard's browser. */
export const whiteboard = {
  team: (number: number) => `Team ${number}`,
  score: "Score",
  turnOf: (team: number) => `It is team ${team}’s turn.`,
  round: (place: number, total: number) => `${place} of ${total}`,
  pass: "Pass",
  pause: "Pause the timer",
  finish: "Finish",
  next: "Next word",
  result: "See the result",
  fullScreen: "Full screen",
};

export const worksheet = {
  name: "Name",
  date: "Date",
  version: (number: number) => `Version ${number}`,
  answerKey: (kind: string) => `Answer key · ${kind}`,
  page: (number: number, pages: number) => `Page ${number} of ${pages}`,
  answerKeys: "Answer keys",
  pack: "Weekly pack",
  list: "Take-home list",
  learn: "Read these words, and practise a few each day.",
  playAtHome: "Scan the code to play with these words",
  wordSearch: "Word search",
  directions: {
    easy: "Ring each word. They run across and down.",
    medium: "Ring each word. They run across, down and diagonally.",
    hard: "Ring each word. They run in every direction, backwards too.",
  },
  wordsToFind: "Words to find",
  wordBank: "Word bank",
  leftOut: (kind: string, words: string[]) => `Left out, as they do not suit ${kind}: ${format.list(words)}.`,
  clueless: (kind: string, words: string[]) =>
    `${kind} has no clue for ${format.list(words)}. Add clues, or print it with a word bank.`,
};

export const offline = {
  allGames: "All games",
  needsScript: "This page needs JavaScript. If you see it in a preview, open it in a browser.",
  noNetwork: "This page needs no network, and sends nothing anywhere.",
  wordsInside: "The words are inside the file, so anyone who has it can read them.",
};
