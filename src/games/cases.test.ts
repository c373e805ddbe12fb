import { expect, test } from "vitest";
import cases from "../../test/fixtures/games.json";
import { play } from "../engine/game.ts";
import { lexiconFor } from "../engine/lists.ts";
import { dealWord } from "../engine/one-word.ts";
import { PACKS } from "../languages/installed.ts";
import { gameNamed } from "./rules.ts";

test.each(cases)("$game: $name", ({ game: name, word, language = "en", options, moves }) => {
  const game = gameNamed(name);
  const lexicon = lexiconFor(PACKS, language);
  let state = dealWord(game, { word, language, ...options }, lexicon);
  for (const { guess, view = {}, refused } of moves) {
    const next = play(game, state, { type: "guess", text: guess }, lexicon);
    expect(next.refused, guess).toBe(refused);
    if (!refused) state = next;
    for (const [field, value] of Object.entries(view)) expect(game.view(state)[field], field).toEqual(value);
  }
});
