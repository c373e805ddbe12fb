import { isDeepStrictEqual } from "node:util";
import { Problem } from "../codes.ts";
import { type Asked, dealInDrill, firstVerdicts } from "../engine/drill.ts";
import {
  type Entry,
  handSize,
  hasClue,
  isRefusal,
  type Puzzle,
  type Setup,
  type State,
  takesOneWord,
} from "../engine/game.ts";
import { builtInId, levelOfList, partsOfId } from "../engine/list-ids.ts";
import { deckFor, spellingsIn, type WordList } from "../engine/lists.ts";
import {
  asWritten,
  type Deck,
  dealAfresh,
  dealLap,
  deckOfOnly,
  lapLength,
  type RunSummary,
  type Tally,
} from "../engine/run.ts";
import { type AnyGame, type GameName, type GameOptions, gameNamed, type Settings } from "../games/rules.ts";
import { newPace } from "../jobs/pace.ts";
import {
  findGames,
  findLap,
  findOwnGame,
  type Lap,
  lapOutcomes,
  type NewGame,
  type StoredGame,
  wordsDealt,
} from "../store/games.ts";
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

/** A deck that has the words for a puzzle. A choice that leaves too few is refused. */
function requireDeck(
  { packs, random }: Service,
  game: AnyGame,
  list: WordList,
  settings: Settings & Pick<Setup, "intendedOnly">,
): Deck<Entry> {
  const deck = deckFor(packs, game, list, settings, random);
  if (lapLength(deck) > 0) return deck;
  if (!takesOneWord(game)) throw new Problem({ code: "no-playable-word/unsuited", game: game.name });
  if (game.needsClue?.(settings) && !list.entries.some(hasClue))
    throw new Problem({ code: "no-playable-word/no-clues" });
  const choice = { game: game.name, level: settings.level, length: settings.length };
  throw new Problem(
    list.kind === "level"
      ? { code: "no-playable-word/in-levels", ...choice, lengths: game.builtInLengths }
      : { code: "no-playable-word/in-list", ...choice, list: { id: list.id, title: list.title } },
  );
}

/**
 * Puzzles for a whole class, up to a number of them or of their words, and a way to find their entries, which reads the whole list.
 * @package
 */
export async function dealRounds(
  service: Service,
  game: AnyGame,
  list: WordList,
  options: GameOptions & Pick<Setup, "intendedOnly">,
  most: { rounds: number } | { words: number },
): Promise<{ puzzles: Puzzle[]; findEntries(): Entry[] }> {
  const deck = requireDeck(service, game, list, { ...options, level: levelOfList(list.id) });
  const rounds = "rounds" in most ? most.rounds : Math.floor(most.words / handSize(game.draws));
  const puzzles: Puzzle[] = [];
  const pace = newPace();
  for (const { puzzle } of dealLap(deck, [], service.random)) {
    if (puzzles.push(puzzle) === rounds) break;
    await pace();
  }
  if (puzzles.length === 0)
    throw new Problem({ code: "refused", refusal: { refused: "no-playable-word" }, language: list.language });
  function findEntries(): Entry[] {
    const dealt = new Set(puzzles.flatMap((puzzle) => game.answers(puzzle)));
    return deck.piles.flatMap(({ cards }) => cards.filter((card) => dealt.delete(deck.wordOf(card))));
  }
  return { puzzles, findEntries };
}

/** Without a list, the level is the list. */
function sourceOf({ list, level, language }: Settings): { listId: string; level: Settings["level"] } {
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

function stillHas(list: WordList, words: string[]): boolean {
  return list.kind !== "own" || words.every((word) => spellingsIn(list).has(word));
}

/** The words of each puzzle. One with a word that has since been taken out of its list no longer counts. */
function stillIn(list: WordList, puzzles: string[]): string[][] {
  return puzzles.map((puzzle) => puzzle.split("\n")).filter((words) => stillHas(list, words));
}

/** A lap as it has been played. Only a game that drills has a history. */
type Played = Lap & { history?: Asked[] };

async function playedLap(
  { store }: Service,
  player: Player,
  game: GameName,
  run: string,
  wanted?: number,
): Promise<Played> {
  const played = await findLap(store.db, player.id, run, wanted);
  const { drills, bestScore } = gameNamed(game);
  if (!drills) return played;
  const history = (await lapOutcomes(store.db, player.id, run, played.lap)).map(({ word, status, score }) => ({
    word,
    known: status === "playing" ? undefined : score === bestScore,
  }));
  return { ...played, history };
}

function verdictsOf({ won, lost, history }: Played, list: WordList): Pick<RunSummary, "solved" | "missed"> {
  const { known = won, missed = lost } = history ? firstVerdicts(history) : {};
  return { solved: stillIn(list, known), missed: stillIn(list, missed) };
}

/** Each word that must come back makes its lap one longer. */
function tallyOf({ won, lost, history = [] }: Played, list: WordList, deck: Deck<Entry>): Tally {
  const comebacks = history.filter(({ word, known }) => known === false && stillHas(list, [word])).length;
  return { solved: stillIn(list, won).length, failed: stillIn(list, lost).length, total: lapLength(deck) + comebacks };
}

/** A level is too long to wait for its end, so there a word comes back after this many others. */
const LEVEL_PATIENCE = 10;

/** Nothing, once the lap has ended. */
function nextInLap({ random }: Service, played: Played, list: WordList, deck: Deck<Entry>): State | undefined {
  if (!played.history) return dealLap(deck, wordsDealt(played), random).next().value;
  return dealInDrill(deck, played.history, random, list.kind === "level" ? LEVEL_PATIENCE : undefined);
}

/** In a retry, only the cards that were missed. Nothing, if the game that it names is not one of this list. */
async function narrowed(
  service: Service,
  player: Player,
  { game, settings }: Pick<StoredGame, "game" | "settings">,
  list: WordList,
  deck: Deck<Entry>,
): Promise<Deck<Entry> | undefined> {
  if (settings.retry === undefined) return deck;
  const earlier = await findOwnGame(service.store.db, player.id, settings.retry);
  if (earlier?.game !== game || earlier.settings.list !== settings.list) return undefined;
  // Joining two devices can take a game out of its run.
  if (!earlier.run) return deckOfOnly(deck, []);
  return deckOfOnly(
    deck,
    verdictsOf(await playedLap(service, player, game, earlier.run, earlier.lap), list).missed.flat(),
  );
}

/** @package */
export async function dealFromRun(service: Service, player: Player, game: AnyGame, settings: Settings): Promise<Dealt> {
  const { listId, level } = sourceOf(settings);
  const list = await requireList(service, listId);
  const whole = requireDeck(service, game, list, { ...settings, level });
  const deck = await narrowed(service, player, { game: game.name, settings }, list, whole);
  if (!deck) throw new Problem({ code: "invalid-request/retry" });
  if (lapLength(deck) === 0) throw new Problem({ code: "no-playable-word/none-missed" });

  const run = runName(game.name, settings);
  const played = await playedLap(service, player, game.name, run);
  const { lap, newest, history } = played;
  const dealt = { run, language: list.kind === "own" ? undefined : list.language };
  const state = nextInLap(service, played, list, deck);
  if (state) return { ...dealt, state, lap, place: history?.length, tally: tallyOf(played, list, deck) };

  const first = dealAfresh(deck, newest, service.random);
  if (!first) throw new Problem({ code: "refused", refusal: { refused: "no-playable-word" }, language: list.language });
  return { ...dealt, state: first, lap: lap + 1, tally: { solved: 0, failed: 0, total: lapLength(deck) } };
}

/** The lap that a game of free play belongs to, as it stands. Nothing, once its list has gone. */
async function lapOf(
  service: Service,
  player: Player,
  { game, settings, run, lap }: StoredGame,
): Promise<{ list: WordList; deck: Deck<Entry>; played: Played } | undefined> {
  if (!run) return undefined;
  const { listId, level } = sourceOf(settings);
  const list = await findList(service, listId);
  if (!list) return undefined;
  const whole = deckFor(service.packs, gameNamed(game), list, { ...settings, level }, service.random);
  const deck = await narrowed(service, player, { game, settings }, list, whole);
  return deck && { list, deck, played: await playedLap(service, player, game, run, lap) };
}

/**
 * The tally that an unfinished game should now show, if that is not the one it has: others of its run may have been
 * finished in another tab, or its list edited.
 * @package
 */
export async function newerTally(service: Service, player: Player, stored: StoredGame): Promise<Tally | undefined> {
  const lap = await lapOf(service, player, stored);
  if (!lap || !stillHas(lap.list, gameNamed(stored.game).answers(stored.state.puzzle))) return undefined;
  const now = tallyOf(lap.played, lap.list, lap.deck);
  return isDeepStrictEqual(now, stored.tally) ? undefined : now;
}

/**
 * Only for a list or a topic: a level is too long to have an end.
 * @package
 */
export async function summaryOf(service: Service, player: Player, stored: StoredGame): Promise<RunSummary | undefined> {
  const lap = levelOfList(sourceOf(stored.settings).listId) ? undefined : await lapOf(service, player, stored);
  if (!lap) return undefined;
  const { list, deck, played } = lap;
  const { found } = gameNamed(stored.game);
  const match = { player_id: player.id, run: stored.run, lap: stored.lap, status: "lost" } as const;
  const summary = {
    ended: !nextInLap(service, played, list, deck),
    ...verdictsOf(played, list),
    found: found ? (await findGames(service.store.db, match)).flatMap(({ state }) => found(state)) : [],
  };
  return asWritten(summary, spellingsIn(list));
}
