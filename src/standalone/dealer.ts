import type { KeptGame } from "../browser/journal.ts";
import { recall } from "../browser/storage.ts";
import { Problem } from "../codes.ts";
import { dailySlot, dealDate, requireDate } from "../dealing/dailies.ts";
import { browserId } from "../dealing/ordered-ids.ts";
import { withPreferences } from "../dealing/preferences.ts";
import type { Dealt } from "../dealing/records.ts";
import { dealInRun } from "../dealing/runs.ts";
import { type GameRequest, languageSettled, runName, sameRunAs, settingsOf, sourceOf } from "../dealing/settings.ts";
import { type Stats, statsByGame } from "../dealing/stats.ts";
import { requireStock } from "../dealing/stock.ts";
import { DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { CYCLE_DAYS, dayOfCycle, latestDate } from "../engine/daily.ts";
import { builtInId, levelOfList, partsOfId } from "../engine/list-ids.ts";
import type { WordList } from "../engine/lists.ts";
import type { Packs } from "../engine/packs.ts";
import { randomBelow, seededRandom } from "../engine/random.ts";
import { type GameName, gameNamed, type Settings } from "../games/rules.ts";
import { EXCERPT_DAYS } from "./release.ts";
import { RELEASE } from "./site.ts";
import { progress, today } from "./visit.ts";
import { excerpt, fetchJson, PACKS, withWords } from "./words.ts";

// Deals games into the browser's journal, as a server does into its database.

/** A list that came in a link is kept with the part of the address that held it. */
export type LinkedList = WordList & { link?: string };

/** Starts such a list's id. No built-in list's has a digit. */
export const LINKED = "1";

export const listKey = (id = ""): string => `${progress.start}list ${id}`;

/** The id of a list with other clues, if it is a topic. */
export function listWithClues(id: string, clues?: string): string {
  const parts = partsOfId(id);
  return clues && RELEASE.topics.includes(parts.name) ? builtInId({ ...parts, clues }) : id;
}

/** A list, and the packs that have all that it takes to deal from it. */
export async function openList(id: string): Promise<{ list: LinkedList; packs: Packs }> {
  const { language = DEFAULT_LANGUAGE, name, clues } = partsOfId(id);
  const isTopic = RELEASE.topics.includes(name) && !clues && PACKS.of(language);
  const packs = isTopic ? await excerpt(language, name) : PACKS;
  const published = RELEASE.lists.find((each) => each.id === id);
  const list = published
    ? await fetchJson<WordList>(published.file)
    : (recall<LinkedList>(listKey(id)) ?? (await withWords(() => packs.list(id))));
  if (!list) throw new Problem({ code: "not-found", thing: "list" });
  return { list, packs };
}

// A game's own chance comes from its id, so that a server can deal it again to check its moves.

async function dealDaily(id: string, game: GameName, settings: Settings): Promise<Dealt> {
  const { daily = "", language = DEFAULT_LANGUAGE } = settings;
  const packs = await excerpt(language, Math.floor(dayOfCycle(daily) / EXCERPT_DAYS));
  const dates = { earliest: today().date, latest: latestDate(Date.now()) };
  return withWords(() => dealDate({ packs, random: seededRandom(id) }, gameNamed(game), settings, dates));
}

async function dealFreely(id: string, game: GameName, settings: Settings, run: string): Promise<Dealt> {
  const { listId, level } = sourceOf(settings);
  // Each try draws the same word, so waits for only that word's part of the dictionary.
  const dealFrom = (packs: Packs, list: WordList): Promise<Dealt> =>
    withWords(() => {
      const stock = requireStock({ packs, random: seededRandom(id) }, gameNamed(game), list, { ...settings, level });
      return dealInRun(progress, stock, { game, settings, run }, seededRandom(`draw ${id}`));
    });

  // A level's first word comes from any excerpt that has one.
  if (levelOfList(listId) && !settings.match && !progress.all().some((each) => each.run === run)) {
    const { language = DEFAULT_LANGUAGE } = partsOfId(listId);
    const few = await excerpt(language, randomBelow(CYCLE_DAYS / EXCERPT_DAYS, Math.random));
    const list = few !== PACKS && few.list(listId);
    const dealt = list && (await dealFrom(few, list).catch(() => undefined));
    if (dealt) return dealt;
  }
  const { list, packs } = await openList(listId);
  return dealFrom(packs, list);
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Until its first move it takes the options that were last asked for, unless they would hide what it has shown. */
async function resumeDaily(game: GameName, settings: Settings): Promise<KeptGame> {
  const inSlot = (): KeptGame | undefined =>
    progress.inSlot(dailySlot(game, requireDate(settings.daily ?? ""), settings.language));
  const found = inSlot();
  if (found && (found.state?.moves.length !== 0 || isSame(found.settings, settings))) return found;
  const id = found?.id ?? browserId();
  const dealt = await dealDaily(id, game, settings);
  // Another tab may have been quicker.
  const now = inSlot();
  const { puzzle } = dealt.state;
  const shown = (now?.state && gameNamed(game).carryOver?.(puzzle, now.state.puzzle)) || puzzle;
  if (now && (now.id !== id || now.state?.moves.length !== 0 || !isSame(shown, puzzle))) return now;
  return progress.keep({ ...dealt, onTime: now?.onTime ?? dealt.onTime, id, game, settings });
}

/** Takes up an unfinished game with the same settings, or else deals one. `language` is that of the player's words. */
export async function resumeGame(request: GameRequest, language: string): Promise<KeptGame> {
  const { game } = request;
  const preferred = withPreferences(progress.preferences, request);
  const settings = settingsOf(await withWords(() => languageSettled(PACKS, preferred, language)));
  if (settings.daily !== undefined) return resumeDaily(game, settings);

  const [run, ways] = [runName(game, settings), sameRunAs(settings)];
  const unfinished = (): KeptGame | undefined =>
    progress
      .all()
      .filter((each) => each.run === run && each.status === "playing" && ways.some((way) => isSame(way, each.settings)))
      .at(-1);
  const id = browserId();
  const dealt = unfinished() ? undefined : await dealFreely(id, game, settings, run);
  const countsIn = settings.match ? UNKNOWN_LANGUAGE : (dealt?.language ?? language);
  return unfinished() ?? progress.keep({ ...(dealt as Dealt), language: countsIn, id, game, settings });
}

export function requireGame(id = ""): KeptGame {
  const kept = progress.get(id);
  if (!kept) throw new Problem({ code: "not-found", thing: "game" });
  return kept;
}

/** A level's words are in the dictionary, and have no summary, so its list is not fetched. */
export async function listBehind({ settings: { list } }: KeptGame): Promise<{ list?: LinkedList; packs: Packs }> {
  if (list === undefined) return { packs: PACKS };
  if (!levelOfList(list)) return openList(list);
  return { packs: PACKS, list: { id: list, title: list, kind: "level", language: "", entries: [] } };
}

/** It parses the whole journal, so a page asks once. */
export const gamesIn = (language: string): KeptGame[] => progress.all().filter((kept) => kept.language === language);

/** In the order of their dates. */
export function dailiesAmong(games: KeptGame[]): (KeptGame & { daily: string; onTime: boolean })[] {
  return games
    .filter((kept) => kept.slot)
    .map((kept) => ({ ...kept, daily: kept.settings.daily ?? "", onTime: kept.onTime === true }))
    .sort((a, b) => (a.daily < b.daily ? -1 : 1));
}

/** Nothing where a server has the player's other games. */
export function statsOf(games: KeptGame[]): Stats | undefined {
  if (RELEASE.standsIn) return undefined;
  const outcomes = games.map((kept) => ({ ...kept, count: 1 }));
  return statsByGame(outcomes, dailiesAmong(games), today().date);
}
