import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import { clueChoices, ownName } from "../../languages/wording.ts";
import { WHITEBOARD_PATH } from "../../ui/match-path.ts";
import { Chips, Select } from "../controls.tsx";
import type { Choice } from "../game-parts.ts";
import { formOf, Language, readFields } from "../input.ts";
import { type Ctx, cookieOf, type Env, sayOf } from "../request.ts";
import { preferencesOf, savePreferences, wordLanguageOf } from "../visitor.ts";

// Choosing the interface's language, the words' and the clues'.

export function LanguageSettings({ c }: { c: Ctx }): JSX.Element {
  const say = sayOf(c);
  const { languages: text } = say;
  const { words, keyboard, letters } = preferencesOf(c);
  const named = c.env.site.catalogues.map((each): Choice => [each.tag, ownName(each)]);
  return (
    <section class="card">
      <h2>{say.forms.language}</h2>
      <Select
        label={text.interface}
        name="interface"
        chosen={cookieOf(c, "interface")}
        choices={[["", say.settings.asDevice], ...named]}
      />
      <Select
        label={text.words}
        name="words"
        chosen={words}
        choices={[["", text.asInterface], ...named]}
        help={text.wordsHelp}
      />
      <Chips
        label={say.play.keyboard}
        name="keyboard"
        chosen={keyboard}
        choices={[
          ["", text.usualKeys],
          ["alphabetical", text.alphabetical],
        ]}
      />
      <Chips
        label={text.letters}
        name="letters"
        chosen={letters}
        choices={[
          ["", text.capitals],
          ["lower", text.lowerCase],
        ]}
      />
    </section>
  );
}

const PAGES = ["/", "/stats", "/rooms", WHITEBOARD_PATH] as const;

/** One tap changes the words' language, and comes back to the page. */
export function WordLanguages({ c, page }: { c: Ctx; page: (typeof PAGES)[number] }): JSX.Element {
  return (
    <form method="post" action="/language">
      <input type="hidden" name="next" value={page} />
      <fieldset class="field">
        <legend>{sayOf(c).languages.words}</legend>
        <div class="chips">
          {c.env.site.catalogues.map((each) => (
            <button
              type="submit"
              name="words"
              value={each.tag}
              lang={each.tag}
              aria-pressed={each.tag === wordLanguageOf(c)}
            >
              {ownName(each)}
            </button>
          ))}
        </div>
      </fieldset>
    </form>
  );
}

export function ClueChips({ c, chosen }: { c: Ctx; chosen?: string }): JSX.Element {
  const say = sayOf(c);
  return (
    <Chips label={say.languages.clues} name="clues" chosen={chosen} choices={clueChoices(say, wordLanguageOf(c))} />
  );
}

const Switch = z.object({ words: Language, next: z.enum(PAGES).default("/") });

export const languagePages = new Hono<Env>().post("/language", async (c) => {
  const { words, next } = readFields(Switch, await formOf(c));
  savePreferences(c, { ...preferencesOf(c), words: words === sayOf(c).tag ? undefined : words });
  return c.redirect(next, 303);
});
