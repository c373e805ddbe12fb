import { z } from "@hono/zod-openapi";
import { Problem } from "../codes.ts";
import { type Preferences, type SavedPreferences, withChanges } from "../dealing/preferences.ts";
import { LAYOUT_CHOICES } from "../engine/keyboards.ts";
import { onceEach } from "../engine/once-each.ts";
import { GAME_NAMES, gameNamed } from "../games/rules.ts";
import { ownName } from "../languages/wording.ts";
import { isTimeZone, localDate, msUntilTomorrow, systemTimeZone } from "../service/daily.ts";
import type { Editor } from "../service/lists.ts";
import { createPlayer, playerWithToken } from "../service/players.ts";
import type { Player } from "../service/service.ts";
import { classesOnDevice } from "../service/sign-in.ts";
import type { Choice } from "../ui/choices.ts";
import { withLanguage } from "../ui/links.ts";
import type { WordsShown } from "../ui/pages/languages.tsx";
import { asCourtesy } from "./courtesy.ts";
import { Language, PlayOptions, TimeZone } from "./input.ts";
import { spendOnNewPlayer } from "./rate-limits.ts";
import { type Ctx, cookieOf, keepCookie, keysIn, sayOf } from "./request.ts";

export const PreferencesSchema = PlayOptions.omit({ list: true, retry: true, language: true }).extend({
  words: Language,
  keyboard: z.enum(LAYOUT_CHOICES).optional(),
  letters: z.enum(["lower"]).optional(),
  theme: z.enum(["light", "dark"]).optional(),
  picture: z.enum(GAME_NAMES.flatMap((game) => gameNamed(game).pictures ?? [])).optional(),
  timeZone: TimeZone,
});

const Saved = PreferencesSchema.extend({ changed: z.record(z.string(), z.string()).default({}) });

export const preferencesOf = onceEach((c: Ctx): SavedPreferences => {
  try {
    return Saved.parse(JSON.parse(cookieOf(c, "settings") ?? "{}"));
  } catch {
    return { changed: {} };
  }
});

export function savePreferences(c: Ctx, preferences: Preferences): void {
  keepCookie(c, "settings", JSON.stringify(withChanges(preferencesOf(c), preferences, c.env.service.now())));
}

const usualLanguageOf = (c: Ctx): string =>
  preferencesOf(c).words ?? c.env.service.packs.orUsual(sayOf(c).tag).language;

/** The language of the words on this page: its address's, or else the visitor's choice, or else the interface's. */
export function wordLanguageOf(c: Ctx): string {
  return c.env.service.packs.of(c.req.query("language") ?? "")?.language ?? usualLanguageOf(c);
}

/** A link that stays in a language, which it names if that is not the visitor's usual one. */
function stayingIn(c: Ctx, path: string, language = wordLanguageOf(c)): string {
  return language === usualLanguageOf(c) ? path : withLanguage(path, language);
}

export function wordsShown(c: Ctx, language = wordLanguageOf(c)): WordsShown {
  const languages = c.env.site.catalogues.map((each): Choice => [each.tag, ownName(each)]);
  return { language, languages, link: (path) => stayingIn(c, path, language) };
}

type Titled = { id: string; title: string };

/** The lists that a form offers: the visitor's own, and then their language's. */
export function withBuiltInLists(c: Ctx, own: Titled[]): Titled[] {
  return [...own, ...c.env.service.packs.orUsual(wordLanguageOf(c)).lists()];
}

const SERVER_ZONE = systemTimeZone();

/** The zone that the visitor chose, or else the one that their browser's script reported. */
function timeZoneOf(c: Ctx): string | undefined {
  const reported = cookieOf(c, "zone");
  return preferencesOf(c).timeZone ?? (reported && isTimeZone(reported) ? reported : undefined);
}

export function zoneOf(c: Ctx): string {
  return timeZoneOf(c) ?? SERVER_ZONE;
}

/** The visitor's date at an instant. */
export function dateFor(c: Ctx, instant: number): string {
  return localDate(instant, zoneOf(c));
}

export const todayOf = onceEach((c: Ctx): { date: string; msLeft: number; midnight: number } => {
  const zone = zoneOf(c);
  const now = c.env.service.now();
  const msLeft = msUntilTomorrow(now, zone);
  return { date: localDate(now, zone), msLeft, midnight: now + msLeft };
});

function bearerOf(c: Ctx): string | undefined {
  return c.req.header("authorization")?.match(/^bearer +(\S+)$/i)?.[1];
}

export function tokenOf(c: Ctx): string | undefined {
  return bearerOf(c) ?? cookieOf(c, "token");
}

export const classesOnThisDevice = onceEach((c: Ctx) => classesOnDevice(c.env.service, keysIn(c, "device")));

export async function isClassDevice(c: Ctx): Promise<boolean> {
  return (await classesOnThisDevice(c)).length > 0;
}

/**
 * The caller, by bearer token or cookie. A bearer token that is not known is an error; an old cookie is not. A pupil who
 * is signed in comes before the browser's own player, who on a class's device is out of reach altogether.
 */
async function findCaller(c: Ctx): Promise<Player | undefined> {
  const holderOf = (token?: string): Promise<Player | undefined> | undefined =>
    token ? playerWithToken(c.env.service, token) : undefined;
  if (bearerOf(c)) {
    const player = await holderOf(bearerOf(c));
    if (!player) throw new Problem({ code: "unauthorized" });
    return player;
  }
  const pupil = await holderOf(cookieOf(c, "pupil"));
  return pupil || (await isClassDevice(c)) ? pupil : holderOf(tokenOf(c));
}

export function newPlayer(c: Ctx): Promise<{ id: string; token: string }> {
  spendOnNewPlayer(c);
  return createPlayer(c.env.service);
}

export async function requireCaller(c: Ctx): Promise<Player> {
  const player = await findCaller(c);
  if (!player) throw new Problem({ code: "unauthorized" });
  return player;
}

/** A newcomer is a player who owns nothing, and for whom nothing is stored. */
export async function callerOrNobody(c: Ctx): Promise<Player> {
  return (await findCaller(c)) ?? { id: "" };
}

/** Whoever is looking at a page. */
export async function visitor(c: Ctx): Promise<Player> {
  return { ...(await callerOrNobody(c)), timeZone: timeZoneOf(c), language: wordLanguageOf(c) };
}

/** For what teachers make, and for a player's data as a whole: a pupil's results are their class's to keep. */
export async function refusePupils(c: Ctx): Promise<void> {
  if ((await callerOrNobody(c)).classId) throw new Problem({ code: "not-for-pupils" });
  if (await isClassDevice(c)) throw new Problem({ code: "class-device" });
}

/** The visitor, made a player if they are not one yet. */
export const enrolledVisitor = onceEach(async (c: Ctx): Promise<Player & { token: string }> => {
  const known = await visitor(c);
  if (known.classId) return { ...known, token: "" };
  await refusePupils(c);
  const { id, token = "" } = known.id ? { id: known.id, token: tokenOf(c) } : await newPlayer(c);
  if (!bearerOf(c)) keepCookie(c, "token", token);
  return { ...known, id, token };
});

/** For a page that leads to a form. With a cookie, its visitor then shares no allowance with strangers. */
export async function welcomedVisitor(c: Ctx): Promise<Player> {
  const known = await visitor(c);
  return (await asCourtesy(enrolledVisitor(c))) ?? known;
}

/** For a form that only a player can have been shown. */
export async function returningVisitor(c: Ctx): Promise<Player> {
  const player = await visitor(c);
  if (!player.id) throw new Problem({ code: "cookies-needed" });
  return player;
}

/** The visitor, with the key of the edit link that they came by. */
export async function listEditorOf(c: Ctx): Promise<Editor> {
  return { ...(await visitor(c)), key: c.req.query("key") };
}
