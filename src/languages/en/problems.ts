import type { Faults, OtherFile, Skips, Thing } from "../../codes.ts";
import type { WordChoice } from "../../engine/lists.ts";
import type { GameName } from "../../games/rules.ts";
import { listTitle, type Wording, worded } from "../wording.ts";
import { form, format } from "./grammar.ts";
import { games, listTitles } from "./names.ts";
import { play } from "./play.ts";
import { skips } from "./reading.ts";

const THINGS: Record<Thing, string> = {
  game: "game",
  review: "review for this game",
  list: "list",
  challenge: "challenge",
  room: "room",
  player: "player",
  class: "class",
  pupil: "pupil",
  assignment: "assignment",
  calendar: "calendar",
  page: "page",
  route: "route",
  item: "item",
};

const COPY = "Copy the words and paste them, or save them as plain text.";
const SAVE = "Save or export it as .xlsx or CSV.";

const OTHER_FILES: Record<OtherFile, [kind: string, advice: string]> = {
  pdf: ["a PDF", COPY],
  rtf: ["an RTF document", COPY],
  picture: ["a picture", "Type the words, or copy them out with your phone's text recognition."],
  "old-office": [
    "an old (.xls, .doc) or password-protected Office file",
    "Save it as .xlsx, CSV or plain text, with no password.",
  ],
  affix: ["the rules of a Hunspell dictionary (.aff)", "The words are in the .dic file beside it."],
  powerpoint: ["a PowerPoint presentation", COPY],
  xlsb: ["a binary workbook (.xlsb)", SAVE],
  ods: ["an OpenDocument spreadsheet (.ods)", SAVE],
  opendocument: ["an OpenDocument file", COPY],
  apkg: ["an Anki package", "In Anki, choose File, Export, “Notes in Plain Text”."],
  iwork: ["a Numbers or Pages document", "Export it as .xlsx, CSV or plain text."],
  zip: ["a zip archive or a damaged workbook", "Unpack it, or save it again as .xlsx or CSV."],
  markup: ["a web page or an XML document other than KVTML", COPY],
  binary: [
    "binary data, or UTF-16 with no byte-order mark",
    "Save the words as UTF-8 text, CSV or .xlsx, or name the encoding.",
  ],
};

const TROUBLES = { missing: "no such file or folder", folder: "it is a folder", forbidden: "permission denied" };

const size = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`);

function limit({ measure, most }: Faults["list-too-large"]): string {
  const count = format.number(most);
  return {
    bytes: size(most),
    unpackedBytes: `${size(most)} when unpacked`,
    entries: `${count} entries`,
    sheetRows: `${count} rows in a sheet`,
    cells: `${count} cells`,
    parts: `${count} parts in one file`,
    stored: `${size(most)} of words and clues`,
    offline: `${count} words in an offline file`,
  }[measure];
}

function noWordFor({ game, level, length }: WordChoice & { game: GameName }): string {
  const wanted = [level, length && `${length}-letter`, "word"].filter(Boolean).join(" ");
  return `no ${wanted} that suits ${games[game].board.title}`;
}

const damagedWorkbook = (cause: string) => `The workbook is damaged (${cause}). Save it again, or as CSV.`;

export const problems: Wording<Omit<Faults, "refused">> = {
  "stale-turn": ({ turn }) => `The game is at turn ${turn}. Look at it again before you move.`,
  "stale-list":
    "This list was changed after you opened it. Your version is below, and is not saved. Save it as a new list, or replace the newer words.",
  "too-many-moves": ({ most }) => `A game can have at most ${most} moves. Give up to see the word.`,
  "future-date": ({ date }) => `${date} has not begun anywhere yet.`,
  "game-not-over": "The review comes once the game is over.",
  "coach-busy": "The coach is busy. Try again in a moment.",
  "not-found": ({ thing }) => `There is no such ${THINGS[thing]}.`,
  "too-many": ({ things, most }) => `You can keep at most ${most} ${things}. Delete one first.`,
  "storage-full/lists": ({ most }) =>
    `Your lists can take at most ${size(most)} together. Delete or shorten one first.`,
  "storage-full/games": ({ most }) =>
    `Your games have filled the ${size(most)} that one player can keep. Download your data, and delete it to play on.`,
  "wrong-code": "That code is wrong, used or too old. Make a new one on the other device.",

  "no-playable-word/none-missed": "There are no missed words left to retry.",
  "no-playable-word/no-clues": "A clue is needed to ask for a word this way, and these words have none.",
  "no-playable-word/no-letters": "The word has no letters.",
  "no-playable-word/too-long": ({ most }) => `The word is longer than ${most} characters.`,
  "no-playable-word/in-grid": ({ most }) => `A word search needs a word of 2 to ${most} letters.`,
  "no-playable-word/unsuited": ({ game }) => games[game].about.needs,
  "no-playable-word/in-levels": ({ lengths: [least, most], ...choice }) =>
    `The built-in list has ${noWordFor(choice)}. Its words have ${least} to ${most} letters.`,
  "no-playable-word/in-list": ({ list, ...choice }) =>
    `The list “${listTitle({ listTitles }, list)}” has ${noWordFor(choice)}.`,

  "room-locked": "This room is locked. Ask the host to unlock it.",
  "removed-from-room": "The host has removed you from this room.",
  "room-ended": "This room has ended.",
  "room-full": ({ most }) => `This room is full: it holds ${most} players.`,
  "name-taken": "Someone in this room has that nickname. Try another.",
  "invalid-name/length": ({ most }) => `A nickname needs a letter or a digit, and at most ${most} characters.`,
  "invalid-name/offensive": "Please choose another nickname.",

  "too-many/in-class": ({ things, most }) =>
    ({
      pupils: `A class can have at most ${most} pupils.`,
      groups: `A class can have at most ${most} groups. What follows a name on its line is taken for its group.`,
      assignments: `A class can keep at most ${most} assignments. Delete an old one first.`,
    })[things],
  "wrong-code/card": "That code does not work. Check each letter, or ask your teacher.",
  "wrong-code/link": "That is not the private link of a class on this device.",
  "invalid-name/in-class": ({ name, most }) =>
    `“${name}” will not do: a name needs a letter or a digit, and at most ${most} characters.`,
  "name-taken/in-class": ({ name }) =>
    `Two pupils would be called “${name}”. Add an initial, so that each can find their name.`,
  "invalid-request/no-pupils": "That names no pupil. Give or choose at least one.",
  "invalid-request/week-order": ({ week }) =>
    `“${week}” must start after the week before it. Change its date, or clear it.`,
  "invalid-request/no-lists": "Choose the lists for at least one group.",
  "unreadable-list/groups":
    "The second column does not look like groups, as nearly every pupil would have their own. Paste first names alone, or put a line such as “Red:” above each group.",
  "invalid-request/due": ({ from, due }) =>
    `It cannot be due on ${format.date(due)}, before it starts on ${format.date(from)}.`,
  "invalid-request/assignment-game": ({ game }) => `This assignment is for the game ${game}.`,
  "list-too-large/assignment": ({ title, most }) =>
    `An assignment takes at most ${most} words, and “${title}” has more.`,
  "assignment-done": "This assignment is finished.",
  "not-for-pupils": "A pupil is signed in, and this is not for pupils. Their results are kept by their teacher.",
  "class-device": "This is a class’s device. Pupils: tap your name first. Teachers: take it back, below the names.",

  "invalid-request/field": ({ field }) => `“${field}” is missing, or cannot have that value.`,
  "invalid-request/type": ({ field, expected, orElse }) =>
    `“${field}” must be ${expected === "number" ? "a whole number" : "text"}${orElse ? `, or ${orElse}` : ""}.`,
  "invalid-request/too-big": ({ field, most }) => `“${field}” can be at most ${most}.`,
  "invalid-request/too-small": ({ field, least }) => `“${field}” must be at least ${least}.`,
  "invalid-request/too-long": ({ field, most }) => `“${field}” can have at most ${most} characters.`,
  "invalid-request/choice": ({ field, choices }) => `“${field}” must be ${format.either(choices)}.`,
  "invalid-request/time-zone": ({ field }) => `“${field}” must be an IANA time zone, such as Europe/London.`,
  "invalid-request/body": "The request does not have the fields that this address takes.",
  "invalid-request/clash": ({ first, second }) => `“${first}” chooses the word, so it cannot go with “${second}”.`,
  "invalid-request/option-in-room": ({ option }) =>
    `Everyone in a room plays by the same rules, so “${option}” cannot be set.`,
  "invalid-request/foreign-option": ({ game, option }) => `${games[game].board.title} has no “${option}” option.`,
  "invalid-request/no-daily": ({ game }) => `${games[game].board.title} has no daily puzzle.`,
  "invalid-request/date": ({ text }) => `“${text}” is not a date. Write it as YYYY-MM-DD.`,
  "invalid-request/level": ({ list, level }) => `The list “${list}” has no ${level} words.`,
  "invalid-request/challenge-game": ({ game }) => `This challenge is for the game ${game}.`,
  "invalid-request/room-game": ({ game }) => `This room is for the game ${game}.`,
  "invalid-request/long-clue": ({ most }) => `The clue is longer than ${most} characters.`,
  "invalid-request/language": ({ tag }) => `“${tag}” is not a language tag. Use one such as en, es or pt-BR.`,
  "invalid-request/damaged-form": "The form arrived damaged. Send it again.",
  "invalid-request/retry": "Missed words are retried in the game, and on the list, that they were missed in.",
  "invalid-request/unconfirmed": "Nothing was deleted: tick the box first.",
  "invalid-request/unknown-language": "The language cannot be told from the spelling. Please choose it.",
  "invalid-request/rows-left-out":
    "Not saved yet: a row that you typed or ticked was left out. Fix it, or save again to go on without it.",
  "invalid-request/column": ({ name, headings, most }) =>
    `There is no column “${name}”. Choose ${headings ? `${headings}, or ` : ""}a number from 1${most ? ` to ${most}` : ""}.`,
  "invalid-request/encoding": ({ name }) => `There is no encoding “${name}”. Use one such as utf-8 or windows-1251.`,
  "invalid-request/separator": ({ name }) =>
    `“${name}” is not a separator. Use a character, tab, comma, semicolon, space or none.`,
  "invalid-request/sheet": ({ name, sheets }) => `There is no sheet “${name}”. Choose from ${sheets}.`,
  "invalid-request/versions": ({ most }) => `The number of versions must be a whole number from 1 to ${most}.`,

  "list-too-large": (over) => `The list is over the limit of ${limit(over)}. Split it into smaller ones.`,
  "unreadable-list/empty": ({ first }) =>
    `The list has no words.${first ? ` Line ${first.line}, “${first.text}”, ${worded<Skips>(skips, first)}.` : ""}`,
  "unreadable-list/other-file": ({ kind }) =>
    `This is ${OTHER_FILES[kind][0]}, not a text file or workbook that can be read. ${OTHER_FILES[kind][1]}`,
  "unreadable-list/path": ({ path, trouble, cause }) => `Cannot read ${path}: ${trouble ? TROUBLES[trouble] : cause}.`,
  "unreadable-list/json": ({ cause }) => `This looks like JSON but is not valid: ${cause}.`,
  "unreadable-list/kvtml": ({ cause, line }) => `This KVTML file cannot be read: ${cause} on line ${line}.`,
  "unreadable-list/kvtml-depth": ({ line }) =>
    `This KVTML file cannot be read: tags nested too deeply on line ${line}.`,
  "unreadable-list/workbook": ({ cause }) => damagedWorkbook(cause),
  "unreadable-list/document": ({ cause }) =>
    `The Word document is damaged (${cause}). Save it again, or paste its words.`,
  "unreadable-list/cell-address": damagedWorkbook("a cell has no proper address"),

  "worksheet-too-large/words": ({ most, count }) =>
    `A worksheet takes at most ${most} words, and this list has ${count}.`,
  "worksheet-too-large/versions": ({ most }) =>
    `A list as long as this can be printed in at most ${form(most, "one version", `${most} versions`)}.`,
  "unprintable-text": ({ part, text, character, codePoint, backwards }) => {
    const where = { word: "the word", clue: "the clue for", title: "the title" }[part];
    const named = `“${character}” (${codePoint})`;
    const cause = backwards
      ? `${named} is written from right to left, which worksheets cannot do`
      : `the worksheet’s font has no ${named}`;
    return `Cannot print ${where} “${text}”: ${cause}.`;
  },

  "invalid-json": "The body is not valid JSON.",
  "unsupported-media-type": "Send the body as “Content-Type: application/json”.",
  "body-too-large": ({ bytes }) => `The request is larger than the limit of ${size(bytes)}.`,
  unauthorized: "Send a player's token as “Authorization: Bearer TOKEN”. POST /api/v1/players makes one.",
  "cookies-needed": play.cookiesNeeded,
  "cross-site": "This request came from another site, so it was not carried out.",
  "rate-limited": ({ seconds }) => `Too many tries. Wait ${seconds} seconds.`,
  "too-many-streams": "Too many live boards are open. Close one first.",
  "teacher-key-needed": "Making lists, rooms and classes here needs the teacher key, and it was missing or wrong.",
  "too-costly/time":
    "That took too long, so it was stopped. Try a shorter list, or save the file again as plain text or CSV.",
  "too-costly/memory":
    "That needed too much memory, so it was stopped. Try a shorter list, or save the file again as plain text or CSV.",
  busy: "The server has too much work waiting. Try again in a moment.",
  unavailable: "The database cannot be used just now. Try again in a moment.",
  "internal-error": "Something went wrong on the server.",
};
