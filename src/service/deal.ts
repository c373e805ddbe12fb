import { characters } from "../engine/alphabet.ts";
import type { Game } from "../engine/game.ts";
import type { GameName } from "../engine/games.ts";
import { type Deck, dealNext, type Tally } from "../engine/run.ts";
import { type Entry, isRefusal, type Setup, type State } from "../engine/types.ts";
import { problem, refusalProblem } from "../messages/problem.ts";
import { latestLap, type Placing, type Settings } from "../store/games.ts";
import { levelList } from "../words/built-in.ts";
import { calendarFor, dailyEntry } from "../words/daily.ts";
import { dealFromList, levelOfList, lexiconFor } from "../words/list.ts";
import { poolFor } from "../words/pool.ts";
import { isDate, todayRange } from "./dates.ts";
import { requireList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

/** A puzzle that is ready to be stored as a player's game. */
export interface Dealt extends Placing {
  state: State;
  tally?: Tally;
}

export function dealWord(service: Service, game: Game, setup: Setup): State {
  const language = setup.language ?? "en";
  const state = game.deal(setup, { ...lexiconFor(language), random: service.random });
  if (isRefusal(state)) throw refusalProblem(state, language);
  return state;
}

export function dailySlot(game: GameName, date: string): string {
  return `daily ${game} ${date}`;
}

export function dealDaily(
  service: Service,
  player: Player,
  game: Game<GameName>,
  date: string,
  settings: Settings,
): Dealt {
  if (!isDate(date)) throw problem("invalid-request", `“${date}” is not a date. Write it as YYYY-MM-DD.`);
  if (date > todayRange(service.now()).latest) throw problem("future-date", date);
  const spare = () =>
    poolFor(game, levelList("medium"), { level: "medium" }).filter(({ word }) => game.rules.suits(word, "en"));
  // With one order for all games, finding one's word in its calendar would give away the others'.
  const key = service.dailyKey && `${service.dailyKey} ${game.name}`;
  const entry = dailyEntry(calendarFor(game.name), date, spare, key);
  const { earliest, latest } = todayRange(service.now(), player.timeZone);
  return {
    state: dealWord(service, game, { ...settings, ...entry }),
    slot: dailySlot(game.name, date),
    onTime: date >= earliest && date <= latest,
  };
}

/** Without a list, the level is the list. */
function sourceOf({ list, level }: Settings): { listId: string; level: Settings["level"] } {
  const listId = list ?? level ?? "medium";
  const own = levelOfList(listId);
  if (own && level && own !== level) throw problem("invalid-request", `The list “${own}” has no ${level} words.`);
  return { listId, level: own ?? level };
}

export function runName(game: GameName, settings: Settings): string {
  const { listId, level } = sourceOf(settings);
  return [game, listId, level, settings.length].join(" ");
}

export async function dealFromRun(
  service: Service,
  player: Player,
  game: Game<GameName>,
  settings: Settings,
): Promise<Dealt> {
  const { listId, level } = sourceOf(settings);
  const list = await requireList(service, listId);
  const pool = poolFor(game, list, { level, length: settings.length });

  const run = runName(game.name, settings);
  const { lap, words, solved, failed } = await latestLap(service.store.db, player.id, run);
  const { language } = list;
  const deck: Deck<Entry> = {
    cards: pool,
    wordOf: ({ word }) => characters(word, language).join(""),
    deal: (entry) => dealFromList(game, list, entry, { ...settings, level }, service.random),
  };
  const next = dealNext(deck, words, service.random);
  if (isRefusal(next)) throw refusalProblem(next, language);

  const total = pool.length;
  if (next.newLap) return { state: next.state, run, lap: lap + 1, tally: { solved: 0, failed: 0, total } };
  return { state: next.state, run, lap, tally: { solved, failed, total } };
}
