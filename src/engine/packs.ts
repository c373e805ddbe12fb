import { primaryLanguage, spellingOf, UNKNOWN_LANGUAGE } from "./alphabet.ts";
import { AFTER_TRANSLATION, withoutAnswer } from "./clue.ts";
import type { Entry, Lexicon } from "./game.ts";
import { builtInId, PICTURE_CLUES, partsOfId } from "./list-ids.ts";
import type { WordList } from "./lists.ts";
import { type Loader, Pack } from "./pack.ts";

/** The other language's word and its clue, or the clue alone where that word would give this one away. */
function translated(word: string, other: Entry): string | undefined {
  const givesAway = withoutAnswer(other.word, word, UNKNOWN_LANGUAGE) !== other.word;
  return givesAway ? other.clue : `${other.word}${AFTER_TRANSLATION}${other.clue}`;
}

/** The packs that are at hand. */
export class Packs {
  /** Its words are dealt where no language is asked for, and every other's topics line up with its own. */
  readonly usual: Pack;
  private readonly byLanguage: Map<string, Pack>;
  private readonly forLearners = new Map<string, WordList>();

  /** The first language is the usual one. */
  constructor(
    readonly languages: readonly [string, ...string[]],
    load: Loader,
  ) {
    this.byLanguage = new Map(languages.map((tag) => [tag, new Pack(tag, load)]));
    this.usual = this.byLanguage.get(languages[0]) as Pack;
  }

  of(language: string): Pack | undefined {
    return this.byLanguage.get(primaryLanguage(language));
  }

  orUsual(language = ""): Pack {
    return this.of(language) ?? this.usual;
  }

  /** A language with no pack has no block list, as a word that is rude in one language is innocent in the next. */
  lexicon(language: string): Lexicon & Required<Pick<Lexicon, "isOffensive">> {
    const pack = this.of(language);
    return {
      isOffensive: (word) => pack?.isOffensive(word) === true,
      inDictionary: pack && ((word) => pack.inDictionary(word)),
    };
  }

  /** The built-in clue for a word. Spanish papá is typed like papa, and is another word. */
  meaningOf(word: string, language: string): string | undefined {
    const known = this.of(language)?.findAnswer(word)?.entry;
    return known && spellingOf(known.word, language) === spellingOf(word, language) ? known.clue : undefined;
  }

  /** A built-in list of any language. */
  list(id: string): WordList | undefined {
    const parts = partsOfId(id);
    const { language = this.usual.language, name, clues } = parts;
    const list = builtInId(parts) === id ? this.of(language)?.list(name) : undefined;
    if (!list || !clues) return list;
    if (list.kind !== "topic" || !(clues === PICTURE_CLUES || this.of(clues))) return undefined;
    const made = this.forLearners.get(id) ?? { ...this.withClues(list, name, clues), id, showClues: true };
    this.forLearners.set(id, made);
    return made;
  }

  /** A topic whose clues are pictures, or the same things in another language. A word with no picture is left out. */
  private withClues(topic: WordList, name: string, wanted: string): WordList {
    const translations = this.of(wanted)?.list(name)?.entries;
    const pictures = translations ? [] : this.usual.pictures(name);
    const entries = topic.entries
      .map(({ word }, row) => ({
        word,
        clue: translations ? translated(word, translations[row] as Entry) : pictures[row],
      }))
      .filter(({ clue }) => clue);
    return { ...topic, entries, cluesIn: wanted };
  }
}
