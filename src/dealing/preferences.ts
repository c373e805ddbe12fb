import type { LAYOUT_CHOICES } from "../engine/keyboards.ts";
import { levelOfList } from "../engine/list-ids.ts";
import type { WordChoice } from "../engine/lists.ts";
import { type GameOptions, gameNamed, type Settings } from "../games/rules.ts";
import { orderedId } from "./ordered-ids.ts";
import type { GameRequest } from "./settings.ts";

/** What is chosen in the settings. They belong to the device, which may be the classroom's projector. */
export interface Preferences extends WordChoice, GameOptions {
  /** The words' language, where it does not follow the interface's. */
  words?: string;
  keyboard?: (typeof LAYOUT_CHOICES)[number];
  letters?: "lower";
  theme?: "light" | "dark";
  picture?: string;
  timeZone?: string;
}

export interface SavedPreferences extends Preferences {
  /** When each last changed, as an id that sorts among those of games. */
  changed: Record<string, string>;
}

export function withChanges<P extends Preferences>(
  { changed, ...before }: SavedPreferences,
  after: P,
  now: number,
): P & SavedPreferences {
  const id = orderedId(now);
  const names = Object.keys({ ...before, ...after }).filter((name) => name !== "changed") as (keyof Preferences)[];
  const changes = names.filter((name) => after[name] !== before[name]).map((name) => [name, id]);
  return { ...after, changed: { ...changed, ...Object.fromEntries(changes) } };
}

/** A game's settings, for the word after it: without those that the player has changed since it was dealt. */
export function settingsAfter({ changed }: SavedPreferences, gameId: string, settings: Settings): Settings {
  const isOutdated = (name: string): boolean => (changed[name] ?? "") > gameId;
  const listIsLevel = levelOfList(settings.list ?? "") !== undefined;
  const setBy: Record<string, string> = { language: "words", ...(listIsLevel && { list: "level" }) };
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !isOutdated(setBy[name] ?? name)));
}

/** A request, with the preferences that apply to it where it is silent. */
export function withPreferences(preferences: Preferences, request: GameRequest): GameRequest {
  const { game, daily, challenge, list } = request;
  const { options, usualLengths } = gameNamed(game);
  const hasOneLength = usualLengths && usualLengths[0] === usualLengths[1];
  const fromLevel = !(daily || challenge) && (!list || levelOfList(list) !== undefined);
  const names = [...options, fromLevel && !list && "level", fromLevel && hasOneLength && "length"];
  const preferred = Object.entries(preferences).filter(([name]) => names.some((wanted) => wanted === name));
  return { ...Object.fromEntries(preferred), ...request };
}
