import { seededRandom } from "../../scripts/seeded-random.ts";
import { play } from "../../src/engine/game.ts";
import { lexiconFor } from "../../src/engine/lists.ts";
import { dealWord } from "../../src/engine/one-word.ts";
import { PACKS } from "../../src/languages/installed.ts";

export const english = lexiconFor(PACKS, "en");
export const seeds = Array.from({ length: 60 }, (_, seed) => ({ ...english, random: seededRandom(seed) }));

/** The view after some guesses (`?` is a hint), or the first refusal. */
export function after(game, setup, ...texts) {
  let state = dealWord(game, setup, english);
  for (const text of texts) {
    state = play(game, state, text === "?" ? { type: "hint" } : { type: "guess", text }, english);
    if (state.refused) return state;
  }
  return game.view(state);
}
