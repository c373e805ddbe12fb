import { Problem } from "../codes.ts";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { takesLength } from "../engine/game.ts";
import { builtInId, levelOfList, partsOfId } from "../engine/list-ids.ts";
import type { Packs } from "../engine/packs.ts";
import { type GameName, gameNamed, OPTION_NAMES, type Settings } from "../games/rules.ts";

// From what a player asks for to the settings of a game, and the run that they name.

export interface GameRequest extends Settings {
  game: GameName;
}

const ORIGINS = ["room", "assignment", "daily", "challenge", "list"] as const;

/** A language chooses among the built-in words. It is kept only where the words have none of their own. */
export function languageSettled(packs: Packs, request: GameRequest, usual?: string): GameRequest {
  const { list, room, assignment, challenge, language: asked } = request;
  if ((list ?? room ?? assignment ?? challenge) === undefined) {
    const { language } = packs.orUsual(asked ?? usual);
    return { ...request, language: language === DEFAULT_LANGUAGE ? undefined : language };
  }
  const isUsual = asked && list && !partsOfId(list).language && packs.list(list);
  return { ...request, language: undefined, list: isUsual ? builtInId({ ...partsOfId(list), language: asked }) : list };
}

/** The settings of a request, checked, and in one order so that equal ones are stored alike. */
export function settingsOf(request: GameRequest): Settings {
  const given = <Key extends keyof Settings>(keys: readonly Key[]): Key[] =>
    keys.filter((key) => request[key] !== undefined);
  const [origin, second] = given(ORIGINS);
  const fixed = given(["level", "length", ...(origin === "assignment" ? OPTION_NAMES : [])]);
  const clash = second ?? (origin === "list" ? undefined : fixed[0]);
  if (origin && clash) throw new Problem({ code: "invalid-request/clash", first: origin, second: clash });
  if (request.retry !== undefined && origin !== "list") throw new Problem({ code: "invalid-request/retry" });
  const option = origin === "room" && given(OPTION_NAMES)[0];
  if (option) throw new Problem({ code: "invalid-request/option-in-room", option });
  const game = gameNamed(request.game);
  const own = [...(takesLength(game) ? ["length"] : []), ...game.options] as (keyof Settings)[];
  const foreign = given(["length", ...OPTION_NAMES]).find((name) => !own.includes(name));
  if (foreign) throw new Problem({ code: "invalid-request/foreign-option", game: request.game, option: foreign });
  return Object.fromEntries(
    given([...ORIGINS, "level", "language", "retry", "match", ...own]).map((key) => [key, request[key]]),
  );
}

/** Without a list, the level is the list. */
export function sourceOf({ list, level, language }: Settings): { listId: string; level: Settings["level"] } {
  const listId = list ?? builtInId({ language, name: level ?? "medium" });
  const own = levelOfList(listId);
  if (own && level && own !== level) throw new Problem({ code: "invalid-request/level", list: own, level });
  return { listId, level: own ?? level };
}

export function runName(game: GameName, settings: Settings): string {
  const { listId, level } = sourceOf(settings);
  return [game, listId, level, settings.length, ...[settings.retry, settings.match].filter(Boolean)].join(" ");
}

/** Every way of asking for the same run with the same options: a level may be a list, a level, both, or unsaid. */
export function sameRunAs(settings: Settings): Settings[] {
  const { list: _list, level: _level, language: _language, ...rest } = settings;
  const { listId: list } = sourceOf(settings);
  const level = levelOfList(list);
  if (!level) return [settings];
  const { language } = partsOfId(list);
  const ways: Settings[] = [
    { list },
    { level, language },
    { list, level },
    ...(level === "medium" ? [{ language }] : []),
  ];
  return ways.map((way) => ({ ...way, ...rest }));
}
