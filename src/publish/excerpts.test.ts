import { expect, test } from "vitest";
import { dealDate } from "../dealing/dailies.ts";
import { addDays, dayOfCycle } from "../engine/daily.ts";
import { deckFor } from "../engine/lists.ts";
import { Packs } from "../engine/packs.ts";
import { seededRandom } from "../engine/random.ts";
import { dealLap } from "../engine/run.ts";
import { DAILY_GAMES, GAME_NAMES, gameNamed } from "../games/rules.ts";
import { PACKS } from "../languages/installed.ts";
import { EXCERPT_DAYS } from "../standalone/release.ts";
import { excerpts } from "./excerpts.ts";

test.each(PACKS.languages)(
  "in %s, an excerpt deals exactly what the whole pack would, shuffles and all",
  (language) => {
    const byName = new Map(excerpts(PACKS, PACKS.of(language)));
    const packsOf = (name) => new Packs(PACKS.languages, (_, file) => byName.get(name)[file] ?? "");

    for (let day = 0; day < 1500; day += 13) {
      const daily = addDays("2026-01-01", day);
      const dealt = (packs) =>
        DAILY_GAMES.map((game) =>
          dealDate(
            { packs, random: seededRandom(day) },
            gameNamed(game),
            { daily, language },
            { earliest: daily, latest: daily },
          ),
        );
      expect(dealt(packsOf(Math.floor(dayOfCycle(daily) / EXCERPT_DAYS)))).toEqual(dealt(PACKS));
    }
    for (const game of GAME_NAMES) {
      const lap = (packs) => [
        ...dealLap(
          deckFor(packs, gameNamed(game), packs.of(language).list("food"), {}, seededRandom(1)),
          [],
          seededRandom(2),
        ),
      ];
      expect(lap(packsOf("food"))).toEqual(lap(PACKS));
    }
  },
);
