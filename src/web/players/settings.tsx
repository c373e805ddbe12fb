import { Hono } from "hono";
import type { Choice } from "../../ui/choices.ts";
import { SettingsForm } from "../../ui/pages/settings.tsx";
import { formOf, Language, readFields, TYPED_OPTIONS } from "../input.ts";
import { plainPage } from "../page.tsx";
import { cookieOf, type Env, keepCookie, sayOf } from "../request.ts";
import { PreferencesSchema, preferencesOf, savePreferences, wordsShown } from "../visitor.ts";

const ZONES = Intl.supportedValuesOf("timeZone").map((zone): Choice => [zone, zone.replaceAll("_", " ")]);

const Posted = PreferencesSchema.extend({ interface: Language });

export const settingsPage = new Hono<Env>()
  .get("/settings", (c) => {
    const say = sayOf(c);
    const content = (
      <SettingsForm
        say={say}
        now={{ ...preferencesOf(c), interface: cookieOf(c, "interface") }}
        languages={wordsShown(c).languages}
        zones={ZONES}
        saved={c.req.query("saved") !== undefined}
      />
    );
    return plainPage(c, say.site.settings, content);
  })
  .post("/settings", async (c) => {
    const { interface: spoken = "", ...preferences } = readFields(Posted, await formOf(c), TYPED_OPTIONS);
    savePreferences(c, preferences);
    if (spoken !== (cookieOf(c, "interface") ?? "")) keepCookie(c, "interface", spoken);
    return c.redirect("/settings?saved", 303);
  });
