import { Hono } from "hono";
import { LEVELS } from "../../engine/game.ts";
import { EASY_LIVES, MAX_LIVES, USUAL_LIVES } from "../../games/hangman/rules.ts";
import { MODES } from "../../games/wordguess/rules.ts";
import { LEVEL_NAMES, MODE_HELP, MODE_NAMES } from "../../messages/help.ts";
import { Chips, type Choice, Select, Submit } from "../controls.tsx";
import { formOf, NUMERIC_OPTIONS, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import type { Env } from "../request.ts";
import { Preferences, preferencesOf, savePreferences } from "../visitor.ts";

const LIVES = Array.from({ length: MAX_LIVES }, (_, index): Choice => [index + 1, `${index + 1}`]);
const ZONES = Intl.supportedValuesOf("timeZone").map((zone): Choice => [zone, zone.replaceAll("_", " ")]);

/** The usual choice is saved as nothing, so that it names the same run as having no settings. */
const unless = <T extends string | number>(usual: T, value: T): T | "" => (value === usual ? "" : value);

export const settingsPage = new Hono<Env>()
  .get("/settings", (c) => {
    const now = preferencesOf(c);
    const content = (
      <>
        {c.req.query("saved") !== undefined && (
          <p class="alert good" role="status">
            Saved. A game that you have begun keeps its rules. <a href="/">Back to the games</a>
          </p>
        )}
        <form class="stack" method="post" action="/settings">
          <section class="card">
            <h2>Every game</h2>
            <Chips
              label="Level"
              name="level"
              chosen={now.level}
              choices={LEVELS.map((level) => [unless("medium", level), LEVEL_NAMES[level]])}
            />
            <Chips
              label="Theme"
              name="theme"
              chosen={now.theme}
              choices={[
                ["", "As the device"],
                ["light", "Light"],
                ["dark", "Dark"],
              ]}
            />
            <Select
              label="Time zone"
              name="timeZone"
              chosen={now.timeZone}
              choices={[["", "As the device"], ...ZONES]}
              help="New puzzles come at midnight here. Without JavaScript the device cannot tell us, so choose yours."
            />
          </section>
          <section class="card">
            <h2>Word Guess</h2>
            <Chips
              label="Letters"
              help="For the levels. The Daily Word has five, and topics have words of every length."
              name="length"
              chosen={now.length}
              choices={[4, 5, 6, 7, 8].map((length) => [unless(5, length), `${length}`])}
            />
            <Chips
              label="Mode"
              name="mode"
              chosen={now.mode}
              choices={MODES.map((mode) => [unless("normal", mode), MODE_NAMES[mode]])}
              help={`Hard: ${MODE_HELP.hard} Strict: ${MODE_HELP.strict}`}
            />
          </section>
          <section class="card">
            <h2>Hangman</h2>
            <Chips
              label="Drawing"
              name="picture"
              chosen={now.picture}
              choices={[
                ["", "Gallows"],
                ["snowman", "Snowman"],
              ]}
            />
            <Select
              label="Lives"
              name="lives"
              chosen={now.lives}
              choices={[["", `${USUAL_LIVES}, or ${EASY_LIVES} on the easy level`], ...LIVES]}
            />
            <Chips
              label="Head start"
              name="reveal"
              chosen={now.reveal}
              choices={[
                ["", "Off"],
                ["true", "On"],
              ]}
              help="Fills in up to a third of the letters."
            />
          </section>
          <Submit>Save settings</Submit>
        </form>
        <section class="card">
          <h2>Your data</h2>
          <a href="/data">Move to a new device, download or delete your data</a>
        </section>
      </>
    );
    return plainPage(c, "Settings", content);
  })
  .post("/settings", async (c) => {
    savePreferences(c, readFields(Preferences, await formOf(c), NUMERIC_OPTIONS));
    return c.redirect("/settings?saved", 303);
  });
