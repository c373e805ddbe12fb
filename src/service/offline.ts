import { isDeepStrictEqual } from "node:util";
import { Problem } from "../codes.ts";
import { dailySlot, dealDate } from "../dealing/dailies.ts";
import { isBrowserId, timeOfId } from "../dealing/ordered-ids.ts";
import { byPrecedence, type Dealt, type NewGame, outcomeOf, type StoredGame } from "../dealing/records.ts";
import { wordsDealt } from "../dealing/runs.ts";
import { languageSettled, runName, settingsOf, sourceOf } from "../dealing/settings.ts";
import { type Dealer, requireStock } from "../dealing/stock.ts";
import { addDays, latestDate } from "../engine/daily.ts";
import { type Action, isRefusal, play, type State } from "../engine/game.ts";
import { lexiconFor } from "../engine/lists.ts";
import { seededRandom } from "../engine/random.ts";
import { type AnyGame, type GameName, gameNamed, type Settings } from "../games/rules.ts";
import {
  deleteGame,
  deleteMoves,
  findGames,
  findLap,
  findOwnGame,
  findRecord,
  insertGame,
  insertMove,
  recordOutcome,
  replaceDeal,
} from "../store/games.ts";
import { lockHoldings } from "../store/holdings.ts";
import type { Db } from "../store/store.ts";
import { todayRange } from "./daily.ts";
import { chargeForDeal, chargeForMove } from "./limits.ts";
import type { Player, Service } from "./service.ts";

// Games that were played in a browser while its server was out of reach.

/** No result is taken on trust: the puzzle is dealt again, from its id, and the moves are made again. */
export interface OfflineGame {
  /** It says when the game was begun, and is kept, so that the game can arrive only once. */
  id: string;
  game: GameName;
  settings: Settings;
  words: string[];
  moves: Action[];
}

const unsound = (field: keyof OfflineGame): Problem => new Problem({ code: "invalid-request/field", field });

/** Only built-in words reach a browser. */
function dealFreely(dealer: Dealer, game: AnyGame, settings: Settings, words: string[]): Dealt {
  const { listId, level } = sourceOf(settings);
  const list = dealer.packs.list(listId);
  if (!list) throw unsound("settings");
  const { deck } = requireStock(dealer, game, list, { ...settings, level });
  const piles = deck.piles.flatMap(({ cards, count }) => Array<typeof cards>(count).fill(cards));
  const hand = piles.flatMap((cards, at) => cards.find((card) => deck.wordOf(card) === words[at]) ?? []);
  const state = hand.length === piles.length && deck.deal(hand);
  if (!state || isRefusal(state)) throw unsound("words");
  return { state, language: list.language };
}

function isSamePuzzle({ game, settings, state }: StoredGame, played: OfflineGame): boolean {
  const { daily, list, language } = played.settings;
  if (game !== played.game || settings.daily !== daily) return false;
  if (settings.list !== list || settings.language !== language) return false;
  return isDeepStrictEqual(gameNamed(game).answers(state.puzzle), played.words);
}

async function dealAgain(service: Service, player: Player, played: OfflineGame, begun: number): Promise<Dealt> {
  const { id, words, settings } = played;
  const [game, dealer] = [gameNamed(played.game), { packs: service.packs, random: seededRandom(id) }];
  // A server's own game is secret unless it is a public daily. So whether `words` are its words must decide nothing.
  if (settings.daily === undefined && !isBrowserId(id)) throw unsound("id");
  if (settings.daily !== undefined && service.dailyKey) throw unsound("settings");
  const here = await findOwnGame(service.store.db, player.id, id);
  if (here && !isSamePuzzle(here, played)) throw unsound("id");
  if (settings.daily === undefined) return dealFreely(dealer, game, settings, words);

  const dates = { earliest: todayRange(begun, player.timeZone).earliest, latest: latestDate(service.now()) };
  const dealt = dealDate(dealer, game, settings, dates);
  // It may have been dealt here, and only gone on offline.
  const isSame = here && isDeepStrictEqual(here.settings, settings);
  return isSame ? { ...dealt, state: { puzzle: here.state.puzzle, moves: [] } } : dealt;
}

function replayed({ packs }: Service, played: OfflineGame, dealt: State): State {
  const game = gameNamed(played.game);
  if (!isDeepStrictEqual(game.answers(dealt.puzzle), played.words)) throw unsound("words");
  const { language } = dealt.puzzle;
  const lexicon = lexiconFor(packs, language, packs.list(played.settings.list ?? ""));
  return played.moves.reduce((state, action) => {
    const next = play(game, state, action, lexicon);
    if (isRefusal(next)) throw new Problem({ code: "refused", refusal: next, language });
    return next;
  }, dealt);
}

/** Free play joins its run's latest lap, unless that has had one of its words, and words do not come back in it. */
async function placeInRun(db: Db, player: Player, { game, settings, state }: NewGame): Promise<Partial<NewGame>> {
  const words = gameNamed(game).answers(state.puzzle);
  const run = runName(game, settings);
  const latest = await findLap(db, player.id, run);
  const dealt = wordsDealt(latest);
  if (gameNamed(game).drills) return { run, lap: latest.lap, place: dealt.length };
  return words.some((word) => dealt.includes(word)) ? {} : { run, lap: latest.lap };
}

/** Stores a game with no moves yet, in the place of `outranked`. It is not stored if its id is another player's. */
async function storeDeal(db: Db, player: Player, game: NewGame, begun: number, outranked?: string): Promise<boolean> {
  if (outranked === game.id) {
    await deleteMoves(db, game.id);
    await replaceDeal(db, game);
    return true;
  }
  if (outranked) await deleteGame(db, outranked);
  const isStored = await insertGame(
    db,
    player.id,
    { ...game, ...(!game.slot && (await placeInRun(db, player, game))) },
    begun,
  );
  // This brings the deleted record back.
  if (!isStored && outranked) throw unsound("id");
  if (isStored) await chargeForDeal(db, player, game);
  return isStored;
}

/** Says whether the player has gained it. They have not if it came before, or if a better record of its puzzle stands. */
export async function takeOfflineGame(service: Service, player: Player, played: OfflineGame): Promise<boolean> {
  const { id } = played;
  const settings = settingsOf(languageSettled(service.packs, { ...played.settings, game: played.game }));
  const begun = Math.min(timeOfId(id), service.now());
  const dealt = await dealAgain(service, player, { ...played, settings }, begun);
  const game: NewGame = { ...dealt, id, game: played.game, settings, state: replayed(service, played, dealt.state) };
  const [outcome, { moves }] = [outcomeOf(game), game.state];

  return service.store.write(async (db) => {
    await lockHoldings(db, player.id);
    const other = await findRecord(db, { player_id: player.id, ...(game.slot ? { slot: game.slot } : { id }) });
    if (other && byPrecedence(other, { ...game, ...outcome, moves: moves.length }) <= 0) return false;
    if (!(await storeDeal(db, player, game, begun, other?.id))) return false;
    for (const [turn, move] of moves.entries()) {
      await insertMove(db, id, turn, move);
      await chargeForMove(db, player, turn + 1, move);
    }
    await recordOutcome(db, { id, ...outcome });
    return true;
  });
}

/** The player's games of a date's and the day before's puzzles, answers and all, which a public calendar has anyway. */
export async function dailiesToTakeAlong(service: Service, player: Player, today: string): Promise<NewGame[]> {
  const dates = service.dailyKey ? [] : [addDays(today, -1), today];
  const found = await Promise.all(dates.map((daily) => findGames(service.store.db, { player_id: player.id, daily })));
  return found.flat().map(({ id, game, settings, state }) => {
    const slot = dailySlot(game, settings.daily ?? "", settings.language);
    return { id, game, settings, state, slot, language: state.puzzle.language };
  });
}
