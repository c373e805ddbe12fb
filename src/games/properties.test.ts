import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../scripts/seeded-random.ts";
import { actionFor, randomGames } from "../../test/support/random-games.ts";
import { isRefusal, takesOneWord, withMove } from "../engine/game.ts";
import { dealWord } from "../engine/one-word.ts";
import { GAME_NAMES, gameNamed } from "./rules.ts";

describe.each(GAME_NAMES.filter((name) => takesOneWord(gameNamed(name))))("%s", (name) => {
  const game = gameNamed(name);

  /** Calls `check` with every state of many random games, and the action tried next. */
  function forEveryStep(check) {
    const property = fc.property(randomGames, ({ seed, steps, ...setup }) => {
      const random = seededRandom(seed);
      let state = dealWord(game, setup, { random });
      fc.pre(!isRefusal(state));
      for (const step of [...steps, "STOP", "HINT"]) {
        const action = actionFor(step, setup.word, random);
        check(state, action);
        const move = game.interpret(state, action);
        if (!isRefusal(move)) state = withMove(state, move);
      }
    });
    fc.assert(property, { seed: 2027, numRuns: 150 });
  }

  test("a refusal changes nothing, and an accepted move is one turn", () =>
    forEveryStep((state, action) => {
      const before = structuredClone(state);
      const move = game.interpret(state, action);
      if (!isRefusal(move)) expect(game.view(withMove(state, move)).turn).toBe(game.view(before).turn + 1);
      expect(state).toEqual(before);
    }));

  test("a view holds the answer only once the game is over, and then takes no move", () =>
    forEveryStep((state, action) => {
      const { keys, ...view } = game.view(state);
      if (view.status !== "playing") {
        expect(view.answer).toBe(state.puzzle.word);
        expect(game.interpret(state, action)).toEqual({ refused: "game-over" });
        return;
      }
      // A player's own longer guess may happen to hold the word.
      const { wrongWords, last, ...dealt } = view;
      const joinLetters = (field, value) =>
        ["letters", "pattern"].includes(field) ? value.map((place) => place ?? "_").join("") : value;
      expect(JSON.stringify(dealt, joinLetters)).not.toContain(state.puzzle.word);
      expect(view.pattern).toContain(null);
    }));
});
