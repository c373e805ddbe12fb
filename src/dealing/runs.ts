import { Problem } from "../codes.ts";
import { type Asked, dealInDrill, firstVerdicts } from "../engine/drill.ts";
import type { State, Status } from "../engine/game.ts";
import type { WordList } from "../engine/lists.ts";
import type { Random } from "../engine/random.ts";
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
import { gameNamed } from "../games/rules.ts";
import type { Dealt, Outcome, StoredGame } from "./records.ts";

// Free play: which word comes next, and how a lap stands.

/** The puzzles of one pass through a list, by how they stand. A puzzle is its words, one a line. */
export interface Lap extends Record<Status, string[]> {
  lap: number;
  newest: string[];
}

export function wordsDealt({ won, lost, playing }: Lap): string[] {
  return [...won, ...lost, ...playing].flatMap((puzzle) => puzzle.split("\n"));
}

/** A game's place among a player's runs. */
type InRun = Pick<StoredGame, "game" | "settings" | "run" | "lap">;

/** What a run must know of one player's games, wherever they are kept. */
export interface PlayedGames {
  game(id: string): Promise<InRun | undefined>;
  /** The latest, unless another is asked for. */
  lap(run: string, lap?: number): Promise<Lap>;
  /** In the order of their deals. */
  outcomes(run: string, lap: number): Promise<(Outcome & { word: string })[]>;
  lost(run: string, lap: number): Promise<{ state?: State }[]>;
}

/** A list, as one game with its settings is dealt it. */
export interface Stock<Card = unknown> extends Pick<WordList, "kind" | "language"> {
  deck: Deck<Card>;
  /** Its words as they are written, by the spelling that its puzzles hold. */
  spellings(): ReadonlyMap<string, string>;
}

function stillHas(stock: Stock, words: string[]): boolean {
  return stock.kind !== "own" || words.every((word) => stock.spellings().has(word));
}

/** The words of each puzzle. One with a word that has since been taken out of its list no longer counts. */
function stillIn(stock: Stock, puzzles: string[]): string[][] {
  return puzzles.map((puzzle) => puzzle.split("\n")).filter((words) => stillHas(stock, words));
}

/** A lap as it has been played. Only a game that drills has a history. */
type Played = Lap & { history?: Asked[] };

async function playedLap(games: PlayedGames, { game, run = "", lap }: InRun): Promise<Played> {
  const played = await games.lap(run, lap);
  const { drills, bestScore } = gameNamed(game);
  if (!drills) return played;
  const history = (await games.outcomes(run, played.lap)).map(({ word, status, score }) => ({
    word,
    known: status === "playing" ? undefined : score === bestScore,
  }));
  return { ...played, history };
}

function verdictsOf({ won, lost, history }: Played, stock: Stock): Pick<RunSummary, "solved" | "missed"> {
  const { known = won, missed = lost } = history ? firstVerdicts(history) : {};
  return { solved: stillIn(stock, known), missed: stillIn(stock, missed) };
}

/** Each word that must come back makes its lap one longer. */
function tallyOf({ won, lost, history = [] }: Played, stock: Stock, deck: Deck<unknown>): Tally {
  const comebacks = history.filter(({ word, known }) => known === false && stillHas(stock, [word])).length;
  const total = lapLength(deck) + comebacks;
  return { solved: stillIn(stock, won).length, failed: stillIn(stock, lost).length, total };
}

/** A level is too long to wait for its end, so there a word comes back after this many others. */
const LEVEL_PATIENCE = 10;

/** Nothing, once the lap has ended. */
function nextInLap(played: Played, { kind }: Stock, deck: Deck<unknown>, random: Random): State | undefined {
  if (!played.history) return dealLap(deck, wordsDealt(played), random).next().value;
  return dealInDrill(deck, played.history, random, kind === "level" ? LEVEL_PATIENCE : undefined);
}

/** In a retry, only the cards that were missed. Nothing, if the game that it names is not one of this list. */
async function deckOf(games: PlayedGames, stock: Stock, { game, settings }: InRun): Promise<Deck<unknown> | undefined> {
  if (settings.retry === undefined) return stock.deck;
  const earlier = await games.game(settings.retry);
  if (earlier?.game !== game || earlier.settings.list !== settings.list) return undefined;
  // Joining two devices can take a game out of its run.
  return deckOfOnly(stock.deck, earlier.run ? verdictsOf(await playedLap(games, earlier), stock).missed.flat() : []);
}

/** The next puzzle of a run's latest lap, or else the first of a new one. */
export async function dealInRun(
  games: PlayedGames,
  stock: Stock,
  wanted: Omit<InRun, "lap">,
  random: Random,
): Promise<Dealt> {
  const deck = await deckOf(games, stock, wanted);
  if (!deck) throw new Problem({ code: "invalid-request/retry" });
  if (lapLength(deck) === 0) throw new Problem({ code: "no-playable-word/none-missed" });

  const played = await playedLap(games, wanted);
  const [{ lap, newest, history }, { language }] = [played, stock];
  const dealt = { run: wanted.run, language: stock.kind === "own" ? undefined : language };
  const state = nextInLap(played, stock, deck, random);
  if (state) return { ...dealt, state, lap, place: history?.length, tally: tallyOf(played, stock, deck) };

  const first = dealAfresh(deck, newest, random);
  if (!first) throw new Problem({ code: "refused", refusal: { refused: "no-playable-word" }, language });
  return { ...dealt, state: first, lap: lap + 1, tally: { solved: 0, failed: 0, total: lapLength(deck) } };
}

/** The tally before an unfinished game, as its lap now stands. Nothing, if its words have left the list. */
export async function tallyNow(games: PlayedGames, stock: Stock, stored: StoredGame): Promise<Tally | undefined> {
  const deck = await deckOf(games, stock, stored);
  if (!deck || !stillHas(stock, gameNamed(stored.game).answers(stored.state.puzzle))) return undefined;
  return tallyOf(await playedLap(games, stored), stock, deck);
}

/** Only for a list or a topic: a level is too long to have an end. */
export async function lapSummary(
  games: PlayedGames,
  stock: Stock,
  inRun: InRun,
  random: Random,
): Promise<RunSummary | undefined> {
  const deck = stock.kind !== "level" && (await deckOf(games, stock, inRun));
  if (!deck) return undefined;
  const played = await playedLap(games, inRun);
  const { found } = gameNamed(inRun.game);
  const summary = {
    ended: !nextInLap(played, stock, deck, random),
    ...verdictsOf(played, stock),
    found: found
      ? (await games.lost(inRun.run ?? "", played.lap)).flatMap(({ state }) => (state ? found(state) : []))
      : [],
  };
  return asWritten(summary, stock.spellings());
}
