import { isDeepStrictEqual } from "node:util";
import { Problem } from "../codes.ts";
import type { Dealt, StoredGame } from "../dealing/records.ts";
import { dealInRun, lapSummary, type PlayedGames, type Stock, tallyNow } from "../dealing/runs.ts";
import { runName, sourceOf } from "../dealing/settings.ts";
import { requireStock, stockOf } from "../dealing/stock.ts";
import { type Entry, handSize, type Puzzle, type Setup } from "../engine/game.ts";
import { levelOfList } from "../engine/list-ids.ts";
import type { WordList } from "../engine/lists.ts";
import { dealLap, type RunSummary, type Tally } from "../engine/run.ts";
import { type AnyGame, type GameOptions, gameNamed, type Settings } from "../games/rules.ts";
import { newPace } from "../jobs/pace.ts";
import { findGames, findLap, findOwnGame, lapOutcomes } from "../store/games.ts";
import { findList, requireList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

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
  const { deck } = requireStock(service, game, list, { ...options, level: levelOfList(list.id) });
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

function playedBy({ store: { db } }: Service, { id }: Player): PlayedGames {
  return {
    game: (gameId) => findOwnGame(db, id, gameId),
    lap: (run, lap) => findLap(db, id, run, lap),
    outcomes: (run, lap) => lapOutcomes(db, id, run, lap),
    lost: (run, lap) => findGames(db, { player_id: id, run, lap, status: "lost" }),
  };
}

/** @package */
export async function dealFromRun(service: Service, player: Player, game: AnyGame, settings: Settings): Promise<Dealt> {
  const { listId, level } = sourceOf(settings);
  const stock = requireStock(service, game, await requireList(service, listId), { ...settings, level });
  const run = { game: game.name, settings, run: runName(game.name, settings) };
  return dealInRun(playedBy(service, player), stock, run, service.random);
}

/** What a game of free play was dealt from. Nothing, once its list has gone. */
async function stockBehind(service: Service, { game, settings, run }: StoredGame): Promise<Stock<Entry> | undefined> {
  if (!run) return undefined;
  const { listId, level } = sourceOf(settings);
  const list = await findList(service, listId);
  return list && stockOf(service, gameNamed(game), list, { ...settings, level });
}

/**
 * The tally that an unfinished game should now show, if that is not the one it has: others of its run may have been
 * finished in another tab, or its list edited.
 * @package
 */
export async function newerTally(service: Service, player: Player, stored: StoredGame): Promise<Tally | undefined> {
  const stock = await stockBehind(service, stored);
  const now = stock && (await tallyNow(playedBy(service, player), stock, stored));
  return isDeepStrictEqual(now, stored.tally) ? undefined : now;
}

/** @package */
export async function runSummaryOf(
  service: Service,
  player: Player,
  stored: StoredGame,
): Promise<RunSummary | undefined> {
  const stock = await stockBehind(service, stored);
  return stock && lapSummary(playedBy(service, player), stock, stored, service.random);
}
