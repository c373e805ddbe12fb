import { fold, primaryLanguage } from "./alphabet.ts";
import { type Calendar, calendarOf } from "./daily.ts";
import { type Entry, LEVELS, type Level, type Lexicon } from "./game.ts";
import { levelOfList, type WordList } from "./lists.ts";

export const LONGEST_DICTIONARY_WORD = 20;

/** Names every other file of a pack, one a line. */
export const INDEX_FILE = "index.txt";

/**
 * Gives the text of one of a pack's files, which is asked for at most once and only when it is needed.
 * On a server it reads the disk. In a browser it hands over what has been fetched.
 */
export type Loader = (language: string, file: string) => string;

export interface Answer {
  entry: Entry;
  level: Level;
}

/** The lines of a pack's file, without comments and blanks. */
export function linesIn(text: string): string[] {
  return text.split("\n").filter((line) => line.length > 1 && line[0] !== "#");
}

/** The entries of a file of answers, whose lines are `word: clue`. */
export function entriesIn(text: string): Entry[] {
  return linesIn(text).map((line) => {
    const colon = line.indexOf(":");
    return colon < 0 ? { word: line.trim() } : { word: line.slice(0, colon), clue: line.slice(colon + 1).trim() };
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

/** One language's built-in words: its answers, topics, calendars, dictionary and block list. Words are asked for folded. */
export class Pack {
  private readonly parsed = new Map<string, unknown>();
  private answersByWord?: Map<string, Answer>;

  constructor(
    readonly language: string,
    private readonly load: Loader,
  ) {}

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

  list(id: string): WordList | undefined {
    const level = levelOfList(id);
    if (level) return this.levelList(level);
    return this.topicIds().includes(id) ? this.listIn("topics", id, "topic") : undefined;
  }

  answers(): string[] {
    return LEVELS.flatMap((level) => this.levelList(level).entries.map(({ word }) => word));
  }

  /** A word's entry and level, if it is among the answers. */
  findAnswer(word: string): Answer | undefined {
    this.answersByWord ??= new Map(
      LEVELS.flatMap((level) =>
        this.levelList(level).entries.map((entry) => [fold(entry.word, this.language), { entry, level }]),
      ),
    );
    return this.answersByWord.get(word);
  }

  /** Empty, for a game that has no calendar in this language. */
  calendar(game: string): Calendar {
    const file = `daily/${game}.txt`;
    return this.index().files.includes(file) ? this.read(file, (text) => calendarOf(linesIn(text))) : new Map();
  }

  inDictionary(word: string): boolean {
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

  dictionaryWords(length: number): string[] {
    return this.shelf(length).match(new RegExp(`.{${length}}`, "g")) ?? [];
  }

  /** The dictionary's inoffensive words that are made of exactly the letters of one of `words`. */
  withSameLetters(words: readonly string[]): string[] {
    const checksums = new Set(words.map(checksum));
    const signatures = new Set(words.map(signature));
    return [...new Set(words.map(({ length }) => length))]
      .flatMap((length) => this.dictionaryWords(length))
      .filter((word) => checksums.has(checksum(word)) && signatures.has(signature(word)) && !this.isOffensive(word));
  }

  /** Words that are accepted when typed but never shown unasked. */
  isOffensive(word: string): boolean {
    return this.read("blocked.txt", (text) => new Set(text.split("\n"))).has(word);
  }

  /** People's names that are blocked as words. */
  isName(word: string): boolean {
    return this.read("names.txt", (text) => new Set(linesIn(text).map((name) => fold(name, this.language)))).has(word);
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

  private listIn(folder: string, id: string, kind: WordList["kind"]): WordList {
    const title = id.charAt(0).toUpperCase() + id.slice(1);
    return this.read(`${folder}/${id}.txt`, (text) => ({
      id,
      title,
      language: this.language,
      entries: entriesIn(text),
      kind,
    }));
  }

  /** The dictionary's words of one length, sorted and run together: searchable as read, with nothing to parse. */
  private shelf(length: number): string {
    return length < 1 || length > LONGEST_DICTIONARY_WORD ? "" : this.read(`dictionary/${length}.txt`, String);
  }
}

/** The packs that are at hand. */
export class Packs {
  /** Its words are dealt where no language is asked for, and its block list serves the languages that have no pack. */
  readonly usual: Pack;
  private readonly byLanguage: Map<string, Pack>;

  /** The first language is the usual one. */
  constructor([first, ...others]: readonly [string, ...string[]], load: Loader) {
    this.usual = new Pack(first, load);
    this.byLanguage = new Map([[first, this.usual], ...others.map((tag) => [tag, new Pack(tag, load)] as const)]);
  }

  of(language: string): Pack | undefined {
    return this.byLanguage.get(primaryLanguage(language));
  }

  lexicon(language: string): Lexicon & Required<Pick<Lexicon, "isOffensive">> {
    const pack = this.of(language);
    return {
      isOffensive: (word) => (pack ?? this.usual).isOffensive(word),
      inDictionary: pack && ((word) => pack.inDictionary(word)),
    };
  }
}
