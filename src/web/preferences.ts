import { z } from "@hono/zod-openapi";
import { PICTURES } from "../engine/drawing.ts";
import { gameNamed } from "../engine/games.ts";
import type { Options } from "../engine/types.ts";
import { onceEach } from "../once-each.ts";
import type { GameRequest } from "../service/start.ts";
import type { Settings } from "../service/views.ts";
import { levelOfList } from "../words/list.ts";
import type { Ctx } from "./context.ts";
import { cookieOf, keepCookie } from "./cookies.ts";
import { PlayOptions, TimeZone } from "./input.ts";

/** Kept in a cookie, not the database: they belong to the device, which may be the classroom's projector. */
export const Preferences = PlayOptions.omit({ list: true }).extend({
  theme: z.enum(["light", "dark"]).optional(),
  picture: z.enum(PICTURES).optional(),
  timeZone: TimeZone,
});
export type Preferences = z.output<typeof Preferences>;

/** `touched` names every setting that has ever been changed, even if it has been changed back. */
const Saved = Preferences.extend({ touched: z.array(z.string()).default([]) });

export const preferencesOf = onceEach((c: Ctx): z.output<typeof Saved> => {
  try {
    return Saved.parse(JSON.parse(cookieOf(c, "settings") ?? "{}"));
  } catch {
    return { touched: [] };
  }
});

export function savePreferences(c: Ctx, preferences: Preferences): void {
  const touched = [...new Set([...preferencesOf(c).touched, ...Object.keys(preferences)])];
  keepCookie(c, "settings", JSON.stringify({ ...preferences, touched }));
}

/** A game's settings without those that may have come from the visitor's own, which could have changed since. */
export function withoutPreferred(c: Ctx, settings: Settings): Settings {
  const { touched } = preferencesOf(c);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !touched.includes(name)));
}

/** The visitor's settings, as far as they apply to a request. */
export function preferredOptions(c: Ctx, { game, daily, challenge, list }: GameRequest): Options {
  const preferences = preferencesOf(c);
  const { options, usualLengths } = gameNamed(game).rules;
  const hasOneLength = usualLengths && usualLengths[0] === usualLengths[1];
  const fromLevel = !(daily || challenge) && (!list || levelOfList(list) !== undefined);
  const names = [...options, fromLevel && !list && "level", fromLevel && hasOneLength && "length"];
  return Object.fromEntries(Object.entries(preferences).filter(([name]) => names.some((wanted) => wanted === name)));
}
