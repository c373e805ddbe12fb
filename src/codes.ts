import type { Bounds, Level } from "./engine/game.ts";
import type { WordChoice } from "./engine/lists.ts";
import type { GameName, Refusal } from "./games/rules.ts";

// What the layers below the fronts have to tell a person: each a code with its arguments. The catalogue has the words.

/** One of a table's codes, with that code's arguments. */
export type Coded<Table> = { [Code in keyof Table]: { code: Code } & Table[Code] }[keyof Table];

type None = Record<never, never>;

export type Thing =
  | "game"
  | "review"
  | "list"
  | "challenge"
  | "room"
  | "player"
  | "class"
  | "pupil"
  | "assignment"
  | "calendar"
  | "page"
  | "route"
  | "item";

/** Files that hold no list that can be read. */
export type OtherFile =
  | "pdf"
  | "rtf"
  | "picture"
  | "old-office"
  | "affix"
  | "powerpoint"
  | "xlsb"
  | "ods"
  | "opendocument"
  | "apkg"
  | "iwork"
  | "zip"
  | "markup"
  | "binary";

/** Every failure that a player or a teacher can cause or mend. Programs are given the part of a code before its slash. */
export interface Faults {
  /** Programs are given the refusal's own code. */
  refused: { refusal: Refusal; language: string };
  "stale-turn": { turn: number };
  "stale-list": None;
  "too-many-moves": { most: number };
  "future-date": { date: string };
  "game-not-over": None;
  "coach-busy": None;
  "not-found": { thing: Thing };
  "too-many": { things: "lists" | "rooms" | "challenges" | "classes"; most: number };
  "too-many/in-class": { things: "pupils" | "groups" | "assignments"; most: number };
  "storage-full/lists": { most: number };
  "storage-full/games": { most: number };
  "wrong-code": None;
  "wrong-code/card": None;
  "wrong-code/link": None;

  "no-playable-word/none-missed": None;
  "no-playable-word/no-letters": None;
  "no-playable-word/no-clues": None;
  "no-playable-word/too-long": { most: number };
  "no-playable-word/in-grid": { most: number };
  "no-playable-word/unsuited": { game: GameName };
  "no-playable-word/in-levels": WordChoice & { game: GameName; lengths: Bounds };
  "no-playable-word/in-list": WordChoice & { game: GameName; list: { id: string; title: string } };

  "room-locked": None;
  "removed-from-room": None;
  "room-ended": None;
  "room-full": { most: number };
  "name-taken": None;
  "invalid-name/length": { most: number };
  "invalid-name/offensive": None;

  "invalid-name/in-class": { name: string; most: number };
  "name-taken/in-class": { name: string };
  "invalid-request/no-pupils": None;
  "invalid-request/no-lists": None;
  "invalid-request/week-order": { week: string };
  "unreadable-list/groups": None;
  "invalid-request/due": { from: string; due: string };
  "list-too-large/assignment": { title: string; most: number };
  "assignment-done": None;
  "not-for-pupils": None;
  "class-device": None;

  "invalid-request/field": { field: string };
  "invalid-request/type": { field: string; expected: "number" | "string"; orElse?: string };
  "invalid-request/too-big": { field: string; most: number };
  "invalid-request/too-small": { field: string; least: number };
  "invalid-request/too-long": { field: string; most: number };
  "invalid-request/choice": { field: string; choices: string[] };
  "invalid-request/time-zone": { field: string };
  "invalid-request/body": None;
  "invalid-request/clash": { first: string; second: string };
  "invalid-request/option-in-room": { option: string };
  "invalid-request/foreign-option": { game: GameName; option: string };
  "invalid-request/no-daily": { game: GameName };
  "invalid-request/date": { text: string };
  "invalid-request/level": { list: string; level: Level };
  "invalid-request/challenge-game": { game: GameName };
  "invalid-request/room-game": { game: GameName };
  "invalid-request/assignment-game": { game: GameName };
  "invalid-request/long-clue": { most: number };
  "invalid-request/language": { tag: string };
  "invalid-request/damaged-form": None;
  "invalid-request/retry": None;
  "invalid-request/unconfirmed": None;
  "invalid-request/unknown-language": None;
  "invalid-request/rows-left-out": None;
  "invalid-request/column": { name: string; headings?: string; most?: number };
  "invalid-request/encoding": { name: string };
  "invalid-request/separator": { name: string };
  "invalid-request/sheet": { name: string; sheets: string };
  "invalid-request/versions": { most: number };

  "list-too-large": {
    measure: "bytes" | "unpackedBytes" | "entries" | "sheetRows" | "cells" | "parts" | "offline" | "stored";
    most: number;
  };
  "unreadable-list/empty": { first?: Skipped };
  "unreadable-list/other-file": { kind: OtherFile };
  /** A `cause` is quoted from the system or a library, in its own words. */
  "unreadable-list/path": { path: string; trouble?: "missing" | "folder" | "forbidden"; cause: string };
  "unreadable-list/json": { cause: string };
  "unreadable-list/kvtml": { cause: string; line: number };
  "unreadable-list/kvtml-depth": { line: number };
  "unreadable-list/workbook": { cause: string };
  "unreadable-list/document": { cause: string };
  "unreadable-list/cell-address": None;

  "worksheet-too-large/words": { most: number; count: number };
  "worksheet-too-large/versions": { most: number };
  /** `text` is the title, or the word that is or whose clue is at fault. */
  "unprintable-text": {
    part: "word" | "clue" | "title";
    text: string;
    character: string;
    codePoint: string;
    backwards: boolean;
  };

  "invalid-json": None;
  "unsupported-media-type": None;
  "body-too-large": { bytes: number };
  unauthorized: None;
  "cookies-needed": None;
  "cross-site": None;
  "rate-limited": { seconds: number };
  "too-many-streams": None;
  "teacher-key-needed": None;
  "too-costly/time": None;
  "too-costly/memory": None;
  busy: None;
  unavailable: None;
  "internal-error": None;
}

/** Why a line of a list was left out. */
export interface Skips {
  "no-word": None;
  "no-letters": None;
  "too-long": { most: number };
  damaged: None;
  "empty-column": { column: number };
  duplicate: None;
  offensive: None;
  name: None;
  possessive: None;
  header: None;
  heading: None;
  comment: None;
  sentence: None;
  blank: None;
  letter: None;
  address: None;
}

export type Skipped = { line: number; text: string } & Coded<Skips>;

/** What was assumed in reading a list. */
export interface Notes {
  "not-utf-8": None;
  columns: { word: number; clue?: number };
  "every-cell": None;
  "one-sheet": { name: string; others: string };
  "json-pairs": None;
  stacked: None;
  doubtful: { count: number; first: string[] };
  "several-lists": { count: number };
  divided: None;
  "long-clues": { most: number };
  dictionary: { count: number; keptNames: boolean };
  language: { language: string };
  "other-language": { declared: string };
  "bad-language": { tag: string };
  "unknown-language": None;
}

type Family<Code> = Code extends `${infer Name}/${string}` ? Name : Code;

export type ProblemCode = Family<Exclude<keyof Faults, "refused">>;

export class Problem extends Error {
  /** Stable: programs may rely on it. */
  readonly code: ProblemCode | Refusal["refused"];

  /** `list` is the title of the one at fault, where a request has several. */
  constructor(
    readonly fault: Coded<Faults>,
    readonly list?: string,
  ) {
    super(fault.code);
    this.code = fault.code === "refused" ? fault.refusal.refused : (fault.code.split("/")[0] as ProblemCode);
  }

  /** All that must cross from a worker for it to be made again. */
  toJSON(): Pick<Problem, "fault"> {
    return { fault: this.fault };
  }
}
