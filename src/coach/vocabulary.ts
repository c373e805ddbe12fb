import { type Alphabet, characters, isLetter, keysOf, languageOf, spellingOf } from "../engine/alphabet.ts";
import type { Pack } from "../engine/pack.ts";
import { PACKS } from "../languages/installed.ts";

const PRIVATE_USE = 0xe000;

/** Turns words into the solvers' form, with one UTF-16 unit to a key, and back. */
export class Vocabulary {
  private readonly spellings = new Map<string, string>();
  private readonly units = new Map<string, string>();
  private readonly keys = new Map<string, string>();

  /** The language's built-in words, if it has any. */
  readonly pack?: Pack;
  readonly isOffensive: (word: string) => boolean;

  constructor(readonly alphabet: Alphabet) {
    this.pack = PACKS.of(languageOf(alphabet));
    this.isOffensive = PACKS.lexicon(languageOf(alphabet)).isOffensive;
  }

  polite(words: readonly string[]): string[] {
    return words.filter((word) => !this.isOffensive(word));
  }

  /** The dictionary's inoffensive words of one length. */
  dictionary(length: number): string[] {
    return this.polite(this.pack?.dictionaryWords(length) ?? []);
  }

  /** The built-in answers of one length, encoded. They have been read, which a dictionary has not. */
  everyday(length: number): string[] {
    const answers = this.pack?.answers() ?? [];
    return this.learn(answers.filter((word) => keysOf(word, this.alphabet).length === length));
  }

  encode(text: string): string {
    return keysOf(text, this.alphabet)
      .map((key) => this.unitOf(key))
      .join("");
  }

  keyOf(unit: string): string {
    return this.keys.get(unit) ?? unit;
  }

  /** The different words among `words`, encoded. */
  learn(words: readonly string[]): string[] {
    const encoded = words.map((word) => {
      const code = this.encode(word);
      if (code !== word && !this.spellings.has(code)) this.spellings.set(code, this.asShown(word));
      return code;
    });
    return [...new Set(encoded)];
  }

  spelling(code: string): string {
    return this.spellings.get(code) ?? code;
  }

  /** A board's pattern without its punctuation. */
  encodePattern(pattern: readonly (string | null)[]): (string | null)[] {
    return pattern.filter((place) => place === null || isLetter(place)).map((place) => place && this.encode(place));
  }

  /** Those of `words` with the length and punctuation that a board shows. */
  shapedLike(words: readonly string[], pattern: readonly (string | null)[]): string[] {
    const shapeOf = (places: readonly (string | null)[]): string =>
      places.map((place) => (!place || isLetter(place) ? "_" : place)).join("");
    const shape = shapeOf(pattern);
    return words.filter((word) => shapeOf(characters(word, this.alphabet)) === shape);
  }

  /** In lower case, unless it is a built-in word with a capital of its own. */
  private asShown(word: string): string {
    return this.pack?.findAnswer(word)?.entry.word === word ? word : spellingOf(word, languageOf(this.alphabet));
  }

  private unitOf(key: string): string {
    if (key.length === 1) return key;
    const unit = this.units.get(key) ?? String.fromCharCode(PRIVATE_USE + this.units.size);
    this.units.set(key, unit);
    this.keys.set(unit, key);
    return unit;
  }
}
