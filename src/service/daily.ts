import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Problem } from "../codes.ts";
import { fold } from "../engine/alphabet.ts";
import type { DailySource, Rank } from "../engine/daily.ts";
import { dailyEntries, isDate, shuffledDays } from "../engine/daily.ts";
import { deckFor } from "../engine/lists.ts";
import type { AnyGame, GameName, Settings } from "../games/rules.ts";
import { todayRange } from "./dates.ts";
import type { Dealt } from "./deal.ts";
import { dealEntries } from "./deal.ts";
import type { Player, Service } from "./service.ts";

const rankWith =
  (key: string): Rank =>
  (label) =>
    createHmac("sha256", key).update(label).digest().readUIntBE(0, 6);

const privateDays = new LRUCache<string, number[]>({ max: 100, memoMethod: (key) => shuffledDays(rankWith(key)) });

/** Where a game's daily words come from. A private key gives them another order. */
export function dailySource({ packs, random, dailyKey }: Service, game: AnyGame): DailySource {
  const pack = packs.usual;
  // With one order for all games, finding one's word in its calendar would give away the others'.
  const key = dailyKey && `${dailyKey} ${game.name}`;
  return {
    calendar: pack.calendar(game.name),
    findEntry: (word) => pack.findAnswer(fold(word, pack.language))?.entry,
    spare: () => deckFor(packs, game, pack.levelList("medium"), { level: "medium" }, random).piles,
    rank: rankWith(key ?? ""),
    days: key ? privateDays.memo(key) : undefined,
  };
}

export function dailySlot(game: GameName, date: string): string {
  return `daily ${game} ${date}`;
}

export function dealDaily(service: Service, player: Player, game: AnyGame, date: string, settings: Settings): Dealt {
  if (!isDate(date)) throw new Problem({ code: "invalid-request/date", text: date });
  if (date > todayRange(service.now()).latest) throw new Problem({ code: "future-date", date });
  const entries = dailyEntries(dailySource(service, game), date);
  const { earliest, latest } = todayRange(service.now(), player.timeZone);
  return {
    state: dealEntries(service, game, { ...settings, entries, language: service.packs.usual.language }),
    slot: dailySlot(game.name, date),
    onTime: date >= earliest && date <= latest,
  };
}
