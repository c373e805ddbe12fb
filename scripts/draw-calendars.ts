// Draws the daily calendars that a language lacks: tsx scripts/draw-calendars.ts TAG
// One that exists is never drawn again, as that would change the word of dates that have been played.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { keysOf } from "../src/engine/alphabet.ts";
import { addDays, CYCLE_DAYS, FIRST_NUMBERED, puzzleNumber } from "../src/engine/daily.ts";
import { type Bounds, LEVELS } from "../src/engine/game.ts";
import { Pack } from "../src/engine/pack.ts";
import { shuffled } from "../src/engine/random.ts";
import { type AnyGame, DAILY_GAMES, gameNamed } from "../src/games/rules.ts";

const [language = ""] = process.argv.slice(2);
const folder = `src/languages/${language}/words`;
const pack = new Pack(language, (_, file) => readFileSync(`${folder}/${file}`, "utf8"));
const fileOf = (game: string): string => `${folder}/daily/${game}.txt`;

/** A game that takes any length is best with the longer words. */
const LONGER: Bounds = [6, 9];

/** A word comes again only when its pool is used up, and then not soon. */
function* endless(pool: string[]): Generator<string, never> {
  const half = Math.floor(pool.length / 2);
  let order = shuffled(pool, Math.random);
  for (;;) {
    yield* order;
    order = [order.slice(0, half), order.slice(half)].flatMap((part) => shuffled(part, Math.random));
  }
}

function poolOf(game: AnyGame, length?: number): string[] {
  const { usualLengths = LONGER, levelLengths } = game;
  const [least, most] = length
    ? [length, length]
    : (levelLengths?.medium ?? (usualLengths[0] === usualLengths[1] ? usualLengths : LONGER));
  // The hard level joins in only where every word is needed: for one word a day, all of one length.
  const levels = !length && least === most ? LEVELS : LEVELS.slice(0, -1);
  return levels
    .flatMap((level) => pack.levelList(level).entries.map(({ word }) => word))
    .filter((word) => keysOf(word, pack.alphabet).length >= least && keysOf(word, pack.alphabet).length <= most);
}

const taken = Array.from({ length: CYCLE_DAYS }, () => new Set<string>());

function drawn(game: AnyGame): string[] {
  const sources = game.draws.flatMap(({ count, length }) => Array(count).fill(endless(poolOf(game, length))));
  return taken.map((ofDay, day) => {
    const words = sources.map((source: Generator<string, never>) => {
      let word = source.next().value;
      while (ofDay.has(word)) word = source.next().value;
      ofDay.add(word);
      return word;
    });
    return `${addDays(FIRST_NUMBERED, day)} ${words.join(" ")}`;
  });
}

const hasCalendar = (game: string): boolean => existsSync(fileOf(game));

for (const game of DAILY_GAMES.filter(hasCalendar)) {
  for (const [, date = "", words = ""] of readFileSync(fileOf(game), "utf8").matchAll(/^(\d\S+) (.+)$/gm))
    for (const word of words.split(" ")) taken[(puzzleNumber(date) ?? 0) - 1]?.add(word);
}

mkdirSync(`${folder}/daily`, { recursive: true });
for (const game of DAILY_GAMES.filter((name) => !hasCalendar(name))) {
  const heading =
    "# A date and its words, repeating every 1,500 days. Change or delete a line and no other date moves.";
  writeFileSync(fileOf(game), [heading, ...drawn(gameNamed(game)), ""].join("\n"));
}
