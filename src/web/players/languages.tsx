import { z } from "@hono/zod-openapi";
import { Hono, type MiddlewareHandler } from "hono";
import { DEFAULT_LANGUAGE } from "../../engine/alphabet.ts";
import { playerWithToken } from "../../service/players.ts";
import { WHITEBOARD_PATH } from "../../ui/links.ts";
import { formOf, Language, readFields } from "../input.ts";
import { type Env, firstReleaseToken, keepCookie, sayOf } from "../request.ts";
import { preferencesOf, savePreferences } from "../visitor.ts";

const PAGES = ["/", "/stats", "/rooms", WHITEBOARD_PATH] as const;

const Switch = z.object({ words: Language, next: z.enum(PAGES).default("/") });

/** The first release had English words alone. Its players keep them, and so their streaks, until they choose others. */
export const keepFirstWords: MiddlewareHandler<Env> = async (c, next) => {
  const [token, preferences] = [firstReleaseToken(c), preferencesOf(c)];
  const wouldChange = token && !preferences.words && sayOf(c).tag !== DEFAULT_LANGUAGE;
  if (wouldChange && (await playerWithToken(c.env.service, token))) {
    savePreferences(c, { ...preferences, words: DEFAULT_LANGUAGE });
    keepCookie(c, "token", token);
    // For this page too, which has the old cookie.
    preferences.words = DEFAULT_LANGUAGE;
  }
  return next();
};

export const languagePages = new Hono<Env>().post("/language", async (c) => {
  const { words, next } = readFields(Switch, await formOf(c));
  savePreferences(c, { ...preferencesOf(c), words: words === sayOf(c).tag ? undefined : words });
  return c.redirect(next, 303);
});
