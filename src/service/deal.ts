import { Problem } from "../codes.ts";
import { type Entry, isRefusal, type Setup, type State } from "../engine/game.ts";
import { deckFor, levelOfList, type WordList } from "../engine/lists.ts";
import { type Deck, dealNext, lapLength, type Tally } from "../engine/run.ts";
import type { AnyGame, GameName, GameOptions, Settings } from "../games/rules.ts";
import { latestLap, type Placing } from "../store/games.ts";
import { requireList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

/** A puzzle that is ready to be stored as a player's game. */
export interface Dealt extends Placing {
  state: State;
  tally?: Tally;
}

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

/** @package */
export async function dealFromRun(service: Service, player: Player, game: AnyGame, settings: Settings): Promise<Dealt> {
  const { listId, level } = sourceOf(settings);
  const list = await requireList(service, listId);
  const deck = requireDeck(service, game, list, { ...settings, level });

  const run = runName(game.name, settings);
  const { lap, words, solved, failed } = await latestLap(service.store.db, player.id, run);
  const next = dealNext(deck, words, service.random);
  if (isRefusal(next)) throw new Problem({ code: "refused", refusal: next, language: list.language });

  const total = lapLength(deck);
  if (next.newLap) return { state: next.state, run, lap: lap + 1, tally: { solved: 0, failed: 0, total } };
  return { state: next.state, run, lap, tally: { solved, failed, total } };
}
