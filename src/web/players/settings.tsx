import { Hono } from "hono";
import type { JSX } from "preact";
import { LEVELS } from "../../engine/game.ts";
import { GAME_NAMES, type GameName } from "../../games/rules.ts";
import { WEB_PARTS } from "../../games/web.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { Chips, Select, Submit } from "../controls.tsx";
import { type Choice, choicesOf } from "../game-parts.ts";
import { formOf, Language, readFields, TYPED_OPTIONS } from "../input.ts";
import { plainPage } from "../page.tsx";
import { cookieOf, type Env, keepCookie, sayOf } from "../request.ts";
import { Preferences, preferencesOf, savePreferences } from "../visitor.ts";
import { LanguageSettings } from "./languages.tsx";

const ZONES = Intl.supportedValuesOf("timeZone").map((zone): Choice => [zone, zone.replaceAll("_", " ")]);

const SettingsForm = Preferences.extend({ interface: Language });

function GameSettings({
  say,
  game,
  now,
}: {
  say: Catalogue;
  game: GameName;
  now: Preferences;
}): JSX.Element | undefined {
  const settings = WEB_PARTS[game].settings?.(say);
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

export const settingsPage = new Hono<Env>()
  .get("/settings", (c) => {
    const say = sayOf(c);
    const now = preferencesOf(c);
    const content = (
      <>
        {c.req.query("saved") !== undefined && (
          <p class="alert good" role="status">
            {say.settings.saved} <a href="/">{say.site.backToGames}</a>
          </p>
        )}
        <form class="stack" method="post" action="/settings">
          <LanguageSettings c={c} />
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
            <Select
              label={say.settings.timeZone}
              name="timeZone"
              chosen={now.timeZone}
              choices={[["", say.settings.asDevice], ...ZONES]}
              help={say.settings.timeZoneHelp}
            />
          </section>
          {GAME_NAMES.map((game) => (
            <GameSettings say={say} game={game} now={now} />
          ))}
          <Submit>{say.settings.save}</Submit>
        </form>
        <section class="card">
          <h2>{say.data.title}</h2>
          <a href="/data">{say.settings.toData}</a>
        </section>
      </>
    );
    return plainPage(c, say.site.settings, content);
  })
  .post("/settings", async (c) => {
    const { interface: spoken = "", ...preferences } = readFields(SettingsForm, await formOf(c), TYPED_OPTIONS);
    savePreferences(c, preferences);
    if (spoken !== (cookieOf(c, "interface") ?? "")) keepCookie(c, "interface", spoken);
    return c.redirect("/settings?saved", 303);
  });
