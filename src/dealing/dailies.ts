import { Problem } from "../codes.ts";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { type DailySource, dailyEntries, isDate } from "../engine/daily.ts";
import { deckFor } from "../engine/lists.ts";
import type { Packs } from "../engine/packs.ts";
import { seededRandom } from "../engine/random.ts";
import { type AnyGame, DAILY_GAMES, type GameName, type Settings } from "../games/rules.ts";
import type { Dealt, GameView } from "./records.ts";
import type { Stats } from "./stats.ts";
import { type Dealer, dealEntries } from "./stock.ts";

export function requireDate(text: string): string {
  if (!isDate(text)) throw new Problem({ code: "invalid-request/date", text });
  return text;
}

/** English's keys and slots were released without their language. */
export const inLanguage = (label: string, language = DEFAULT_LANGUAGE): string =>
  language === DEFAULT_LANGUAGE ? label : `${label} ${language}`;

export function dailySlot(game: GameName, date: string, language?: string): string {
  return inLanguage(`daily ${game} ${date}`, language);
}

/** Where a game's daily words come from, on every installation that has no private key. */
export function publicSource(packs: Packs, game: AnyGame, language?: string): DailySource {
  const pack = packs.orUsual(language);
  return {
    calendar: pack.calendar(game.name),
    findEntry: (word) => pack.findAnswer(word)?.entry,
    spare: () => deckFor(packs, game, pack.levelList("medium"), { level: "medium" }, Math.random).piles,
    rank: (label) => seededRandom(label)(),
  };
}

/** Deals the puzzle of `settings.daily`. A date before `earliest` is late, and one after `latest` has not begun. */
export function dealDate(
  dealer: Dealer,
  game: AnyGame,
  settings: Settings,
  { earliest, latest }: Record<"earliest" | "latest", string>,
  source?: DailySource,
): Dealt {
  const { daily: date = "", language = DEFAULT_LANGUAGE } = settings;
  if (game.drills) throw new Problem({ code: "invalid-request/no-daily", game: game.name });
  if (requireDate(date) > latest) throw new Problem({ code: "future-date", date });
  const entries = dailyEntries(source ?? publicSource(dealer.packs, game, language), date);
  return {
    state: dealEntries(dealer, game, { ...settings, entries, language }),
    slot: dailySlot(game.name, date, language),
    language,
    onTime: date >= earliest,
  };
}

/** Of one date's puzzles, those still to be finished, in their order from `after` on. */
export function leftToFinish(begun: readonly Pick<GameView, "game" | "status">[], after: GameName): GameName[] {
  const next = DAILY_GAMES.indexOf(after) + 1;
  const inTurn = [...DAILY_GAMES.slice(next), ...DAILY_GAMES.slice(0, next)];
  return inTurn.filter((name) => !begun.some(({ game, status }) => game === name && status !== "playing"));
}

/** Of yesterday's puzzle. One that was only opened is worth it if a streak hangs on it. */
export function isWorthFinishing({ game, status, turn }: GameView, stats?: Stats): boolean {
  return status === "playing" && (turn > 0 || !!stats?.[game].streak);
}
