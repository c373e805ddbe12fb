import { play } from "../../src/engine/game.ts";
import { lexiconFor } from "../../src/engine/lists.ts";
import { dealWord } from "../../src/engine/one-word.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { DAILY_GAMES, ONE_WORD_GAMES } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";

export const english = lexiconFor(PACKS, "en");
export const seeds = Array.from({ length: 60 }, (_, seed) => ({ ...english, random: seededRandom(seed) }));

/** `?` is a hint, and `!` gives up. */
export const actionOf = (text) =>
  ({ "?": { type: "hint" }, "!": { type: "give-up" } })[text] ?? { type: "guess", text };

/** Words with spaces between, or an array of words and entries. */
export const entriesOf = (words) =>
  (typeof words === "string" ? words.split(" ") : words).map((word) => (word.word ? word : { word }));

/** The state after some actions, or the first refusal. `setup` has a `word`, or several `words`. */
export function stateAfter(game, { words, ...setup }, ...texts) {
  const lexicon = lexiconFor(PACKS, setup.language ?? "en");
  let state = words
    ? game.deal({ language: "en", ...setup, entries: entriesOf(words) }, { ...lexicon, random: seededRandom(1) })
    : dealWord(game, setup, lexicon);
  for (const text of texts) if (!state.refused) state = play(game, state, actionOf(text), lexicon);
  return state;
}

/** The same, as a view. */
export function after(game, setup, ...texts) {
  const state = stateAfter(game, setup, ...texts);
  return state.refused ? state : game.view(state);
}

/** The games of one word in which it is a secret. Spell gives its word, and has tests of its own. */
export const GUESSING_GAMES = ONE_WORD_GAMES.filter((game) => DAILY_GAMES.includes(game));
