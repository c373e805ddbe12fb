import { type Alphabet, fold, spellingOf } from "./alphabet.ts";
import { alphabetFor } from "./alphabets.ts";
import { type Calendar, calendarOf } from "./daily.ts";
import { type Entry, LEVELS, type Level } from "./game.ts";
import { builtInId } from "./list-ids.ts";
import type { WordList } from "./lists.ts";
import { singularsAndPlurals } from "./plurals.ts";

export const LONGEST_DICTIONARY_WORD = 20;

/** Names every other file of a pack, one a line. */
export const INDEX_FILE = "index.txt";

/**
 * Gives the text of one of a pack's files, which is asked for at most once and only when it is needed.
 * On a server it reads the disk. In a browser it hands over what has been fetched.
 */
export type Loader = (language: string, file: string) => string;

interface Answer {
  entry: Entry;
  level: Level;
}

/** The lines of a pack's file, without comments and blanks. */
export function linesIn(text: string): string[] {
  return text.split("\n").filter((line) => line.length > 1 && line[0] !== "#");
}

/** A file whose lines are a name and then a picture. */
export function pairsIn(text: string): Map<string, string> {
  return new Map(linesIn(text).map((line) => line.split(/ (?=\S+$)/) as [string, string]));
}

/** The entries of a file whose lines are `word: clue`. In a topic, `english word = ` may come first. */
export function entriesIn(text: string): Entry[] {
  return linesIn(text).map((line) => {
    const colon = line.indexOf(":");
    const start = line.lastIndexOf("=", colon) + 1;
    return { word: line.slice(start, colon).trim(), clue: line.slice(colon + 1).trim() };
  });
}

/** The same for all words that are made of the same letters. */
export function signature(word: string): string {
  return [...word].sort().join("");
}

/** Much quicker than a signature, and different for nearly all words whose signatures differ. */
function checksum(word: string): number {
  let sum = 0;
  for (let place = 0; place < word.length; place++) sum += word.charCodeAt(place) ** 3;
  return sum;
}

/** One language's built-in words: its answers, topics, calendars, dictionary and block list. */
export class Pack {
  private readonly parsed = new Map<string, unknown>();
  private answersByWord?: Map<string, Answer>;
  /** Its dictionary and block list are folded by this. */
  readonly alphabet: Alphabet;

  constructor(
    readonly language: string,
    private readonly load: Loader,
  ) {
    this.alphabet = alphabetFor({ language });
  }

  levelList(level: Level): WordList {
    return this.listIn("answers", level, "level");
  }

  topicIds(): string[] {
    return this.index().topics;
  }

  topicLists(): WordList[] {
    return this.topicIds().map((id) => this.listIn("topics", id, "topic"));
  }

  lists(): WordList[] {
    return [...LEVELS.map((level) => this.levelList(level)), ...this.topicLists()];
  }

  /** A level or a topic, by its name. */
  list(name: string): WordList | undefined {
    const level = LEVELS.find((each) => each === name);
    if (level) return this.levelList(level);
    return this.topicIds().includes(name) ? this.listIn("topics", name, "topic") : undefined;
  }

  /** For each word of a topic, its picture, if it has one. Only the pack that the others line up with has them. */
  pictures(topic: string): (string | undefined)[] {
    const pictures = this.read("pictures.txt", pairsIn);
    return this.listIn("topics", topic, "topic").entries.map(({ word }) => pictures.get(`${topic}/${word}`));
  }

  /** The emoji that a word names, or that its singular does. Many are ambiguous, so it is only ever suggested. */
  emojiFor(word: string): string | undefined {
    const byName = this.read("emoji.txt", pairsIn);
    const name = spellingOf(word, this.language);
    return [name, ...singularsAndPlurals(name, this.language)].map((each) => byName.get(each)).find(Boolean);
  }

  answers(): string[] {
    return LEVELS.flatMap((level) => this.levelList(level).entries.map(({ word }) => word));
  }

  /** A word's entry and level, if it is among the answers. */
  findAnswer(word: string): Answer | undefined {
    this.answersByWord ??= new Map(
      LEVELS.flatMap((level) =>
        this.levelList(level).entries.map((entry) => [fold(entry.word, this.alphabet), { entry, level }]),
      ),
    );
    return this.answersByWord.get(fold(word, this.alphabet));
  }

  /** Empty, for a game that has no calendar in this language. */
  calendar(game: string): Calendar {
    const file = `daily/${game}.txt`;
    return this.index().files.includes(file) ? this.read(file, (text) => calendarOf(linesIn(text))) : new Map();
  }

  inDictionary(text: string): boolean {
    const word = fold(text, this.alphabet);
    const { length } = word;
    const words = this.shelf(length);
    let low = 0;
    let high = words ? words.length / length : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      const found = words.slice(middle * length, (middle + 1) * length);
      if (found === word) return true;
      if (found < word) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  /** Whether the dictionary has words of this length at all. */
  hasLength(length: number): boolean {
    return this.shelf(length) !== "";
  }

  dictionaryWords(length: number): string[] {
    return this.shelf(length).match(new RegExp(`.{${length}}`, "g")) ?? [];
  }

  /** The dictionary's inoffensive words that are made of exactly the letters of one of some folded words. */
  withSameLetters(words: readonly string[]): string[] {
    const checksums = new Set(words.map(checksum));
    const signatures = new Set(words.map(signature));
    return [...new Set(words.map(({ length }) => length))]
      .flatMap((length) => this.dictionaryWords(length))
      .filter((word) => checksums.has(checksum(word)) && signatures.has(signature(word)) && !this.isOffensive(word));
  }

  /** Words that are accepted when typed but never shown unasked. */
  isOffensive(word: string): boolean {
    return this.offensiveWords().has(fold(word, this.alphabet));
  }

  offensiveWords(): ReadonlySet<string> {
    return this.read("blocked.txt", (text) => new Set(text.split("\n")));
  }

  /** People's names that are blocked as words. */
  isName(word: string): boolean {
    const folded = (name: string): string => fold(name, this.alphabet);
    return this.read("names.txt", (text) => new Set(linesIn(text).map(folded))).has(folded(word));
  }

  private read<T>(file: string, parse: (text: string) => T): T {
    if (!this.parsed.has(file)) this.parsed.set(file, parse(this.load(this.language, file)));
    return this.parsed.get(file) as T;
  }

  private index(): { files: string[]; topics: string[] } {
    return this.read(INDEX_FILE, (text) => ({
      files: linesIn(text),
      topics: [...text.matchAll(/^topics\/(.+)\.txt$/gm)].map(([, id = ""]) => id),
    }));
  }

  private listIn(folder: string, name: string, kind: WordList["kind"]): WordList {
    const { language } = this;
    return this.read(`${folder}/${name}.txt`, (text) => ({
      id: builtInId({ language, name }),
      title: name.charAt(0).toUpperCase() + name.slice(1),
      language,
      cluesIn: language,
      entries: entriesIn(text),
      kind,
    }));
  }

  /** The dictionary's words of one length, sorted and run together: searchable as read, with nothing to parse. */
  private shelf(length: number): string {
    return length < 1 || length > LONGEST_DICTIONARY_WORD ? "" : this.read(`dictionary/${length}.txt`, String);
  }
}
