import type { JSX } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import { clueChoices } from "../../languages/wording.ts";
import type { Choice } from "../choices.ts";
import { Chips } from "../forms/chips.tsx";

/** Which language's words a page is about. */
export interface WordsShown {
  language: string;
  /** Every one that there is, by its own name. */
  languages: readonly Choice[];
  /** A link that stays in the language. */
  link(path: string): string;
}

interface Props {
  say: Pick<Catalogue, "tag" | "format" | "languages">;
  words: WordsShown;
}

/** Names the words' language, and unfolds the others. A tap on one comes back to the page. */
export function WordLanguages({ say, words, page }: Props & { page: string }): JSX.Element {
  return (
    <details class="stack word-languages">
      <summary>{say.languages.wordsNow(say.format.language(words.language))}</summary>
      <form method="post" action="/language">
        <input type="hidden" name="next" value={page} />
        <div class="chips">
          {words.languages.map(([tag, name]) => (
            <button type="submit" name="words" value={tag} lang={`${tag}`} aria-pressed={tag === words.language}>
              {name}
            </button>
          ))}
        </div>
      </form>
    </details>
  );
}

export function ClueChips({ say, words, chosen }: Props & { chosen?: string }): JSX.Element {
  return <Chips label={say.languages.clues} name="clues" chosen={chosen} choices={clueChoices(say, words.language)} />;
}
