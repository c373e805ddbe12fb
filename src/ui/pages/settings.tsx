import type { JSX } from "preact";
import type { Preferences } from "../../dealing/preferences.ts";
import { LEVELS } from "../../engine/game.ts";
import { CHOICES } from "../../games/choices.ts";
import { GAME_NAMES, type GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { type Choice, choicesOf } from "../choices.ts";
import { Chips } from "../forms/chips.tsx";
import { Done, Select, Submit } from "../forms/fields.tsx";

interface SettingsProps {
  say: Catalogue;
  now: Preferences & { interface?: string };
  languages: readonly Choice[];
  /** Only a server needs to be told the time zone. */
  zones?: readonly Choice[];
  saved?: boolean;
}

function LanguageSettings({ say, now, languages }: SettingsProps): JSX.Element {
  const { languageSettings: text } = say;
  const { words, keyboard, letters } = now;
  return (
    <section class="card">
      <h2>{say.forms.language}</h2>
      <Select
        label={text.interface}
        name="interface"
        chosen={now.interface}
        choices={[["", say.settings.asDevice], ...languages]}
      />
      <Select
        label={say.languages.words}
        name="words"
        chosen={words}
        choices={[["", text.asInterface], ...languages]}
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

function GameSettings({
  say,
  game,
  now,
}: {
  say: Catalogue;
  game: GameName;
  now: Preferences;
}): JSX.Element | undefined {
  const settings = CHOICES[game].settings?.(say);
  return (
    settings && (
      <section class="card">
        <h2>{gameTitle(say, game)}</h2>
        {settings.map(({ dropDown, ...setting }) => {
          const Control = dropDown ? Select : Chips;
          return <Control {...setting} chosen={now[setting.name as keyof Preferences]} />;
        })}
      </section>
    )
  );
}

export function SettingsForm({ say, now, languages, zones, saved }: SettingsProps): JSX.Element {
  return (
    <>
      {saved && (
        <Done>
          {say.settings.saved} <a href="/">{say.site.backToGames}</a>
        </Done>
      )}
      <form class="stack" method="post" action="/settings">
        <LanguageSettings say={say} now={now} languages={languages} />
        <section class="card">
          <h2>{say.settings.everyGame}</h2>
          <Chips
            label={say.settings.level}
            name="level"
            chosen={now.level}
            choices={choicesOf(LEVELS, "medium", (level) => say.listTitles[level])}
          />
          <Chips
            label={say.settings.theme}
            name="theme"
            chosen={now.theme}
            choices={[
              ["", say.settings.asDevice],
              ["light", say.settings.light],
              ["dark", say.settings.dark],
            ]}
          />
          {zones && (
            <Select
              label={say.settings.timeZone}
              name="timeZone"
              chosen={now.timeZone}
              choices={[["", say.settings.asDevice], ...zones]}
              help={say.settings.timeZoneHelp}
            />
          )}
        </section>
        {GAME_NAMES.map((game) => (
          <GameSettings say={say} game={game} now={now} />
        ))}
        <Submit>{say.settings.save}</Submit>
      </form>
      <section class="card">
        <h2>{say.data.title}</h2>
        <a href="/data">{zones ? say.settings.toData : say.standalonePages.toData}</a>
      </section>
    </>
  );
}
