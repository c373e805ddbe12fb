import { isDeepStrictEqual } from "node:util";
import { Problem } from "../codes.ts";
import { type Entry, isRefusal, type Setup, type State } from "../engine/game.ts";
import { deckFor, levelOfList, spellingsIn, type WordList } from "../engine/lists.ts";
import { type Deck, dealNext, lapLength, type Tally } from "../engine/run.ts";
import { type AnyGame, type GameName, type GameOptions, gameNamed, type Settings } from "../games/rules.ts";
import { findLap, type Lap, type NewGame, type StoredGame } from "../store/games.ts";
import { findList, requireList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

/** A puzzle that is ready to be stored as a player's game. */
export type Dealt = Omit<NewGame, "id" | "game" | "settings">;

/** @package */
export function dealEntries({ packs, random }: Service, game: AnyGame, setup: Setup & GameOptions): State {
  const state = game.deal(setup, { ...packs.lexicon(setup.language), random });
  if (isRefusal(state)) throw new Problem({ code: "refused", refusal: state, language: setup.language });
  return state;
}

/**
 * A deck that has the words for a puzzle. A choice that leaves too few is refused.
 * @package
 */
export function requireDeck(
  { packs, random }: Service,
  game: AnyGame,
  list: WordList,
  settings: Settings,
): Deck<Entry> {
  const deck = deckFor(packs, game, list, settings, random);
  if (lapLength(deck) > 0) return deck;
  const choice = { game: game.name, level: settings.level, length: settings.length };
  throw new Problem(
    list.kind === "level"
      ? { code: "no-playable-word/in-levels", ...choice, lengths: game.builtInLengths }
      : { code: "no-playable-word/in-list", ...choice, list: { id: list.id, title: list.title } },
  );
}

/** Without a list, the level is the list. */
function sourceOf({ list, level }: Settings): { listId: string; level: Settings["level"] } {
  const listId = list ?? level ?? "medium";
  const own = levelOfList(listId);
  if (own && level && own !== level) throw new Problem({ code: "invalid-request/level", list: own, level });
  return { listId, level: own ?? level };
}

export function runName(game: GameName, settings: Settings): string {
  const { listId, level } = sourceOf(settings);
  return [game, listId, level, settings.length].join(" ");
}

/** Every way of asking for the same run with the same options: a level may be a list, a level, both, or unsaid. */
export function sameRunAs(settings: Settings): Settings[] {
  const { list: _list, level: _level, ...rest } = settings;
  const level = levelOfList(sourceOf(settings).listId);
  if (!level) return [settings];
  const ways: Settings[] = [{ list: level }, { level }, { list: level, level }, ...(level === "medium" ? [{}] : [])];
  return ways.map((way) => ({ ...way, ...rest }));
}

function stillHas(list: WordList, words: string[]): boolean {
  return list.kind !== "own" || words.every((word) => spellingsIn(list).has(word));
}

/** Words that have since been taken out of their list no longer count. */
function tallyOf({ won, lost }: Lap, list: WordList, total: number): Tally {
  const count = (puzzles: string[]): number => puzzles.filter((words) => stillHas(list, words.split("\n"))).length;
  return { solved: count(won), failed: count(lost), total };
}

/** @package */
export async function dealFromRun(service: Service, player: Player, game: AnyGame, settings: Settings): Promise<Dealt> {
  const { listId, level } = sourceOf(settings);
  const list = await requireList(service, listId);
  const deck = requireDeck(service, game, list, { ...settings, level });

  const run = runName(game.name, settings);
  const played = await findLap(service.store.db, player.id, run);
  const { lap, won, lost, playing, newest } = played;
  const words = [...won, ...lost, ...playing].flatMap((puzzle) => puzzle.split("\n"));
  const next = dealNext(deck, words.concat(newest), service.random);
  if (isRefusal(next)) throw new Problem({ code: "refused", refusal: next, language: list.language });

  const total = lapLength(deck);
  if (next.newLap) return { state: next.state, run, lap: lap + 1, tally: { solved: 0, failed: 0, total } };
  return { state: next.state, run, lap, tally: tallyOf(played, list, total) };
}

/**
 * The tally that an unfinished game should now show, if that is not the one it has: others of its run may have been
 * finished in another tab, or its list edited.
 * @package
 */
export async function newerTally(service: Service, player: Player, stored: StoredGame): Promise<Tally | undefined> {
  const { game, settings, state, tally, run, lap } = stored;
  if (!run) return undefined;
  const { listId, level } = sourceOf(settings);
  const list = await findList(service, listId);
  const rules = gameNamed(game);
  if (!list || !stillHas(list, rules.answers(state.puzzle))) return undefined;
  const total = lapLength(deckFor(service.packs, rules, list, { ...settings, level }, service.random));
  const now = tallyOf(await findLap(service.store.db, player.id, run, lap), list, total);
  return isDeepStrictEqual(now, tally) ? undefined : now;
}
