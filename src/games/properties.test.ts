import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../scripts/seeded-random.ts";
import { isRefusal, withMove } from "../engine/game.ts";
import { dealWord } from "../engine/one-word.ts";
import { shuffled } from "../engine/random.ts";
import { GAME_NAMES, gameNamed } from "./rules.ts";
import { MODES } from "./wordguess/rules.ts";

// Letters that no field name uses, so that a search of a view's JSON finds only words.
const letter = fc.constantFrom(..."jqxzñü");
const letters = (minLength, maxLength) => fc.string({ unit: letter, minLength, maxLength });

const games = fc.record({
  word: fc.oneof(
    letters(4, 7),
    fc.tuple(letters(2, 4), fc.constantFrom(" ", "-", "’"), letters(2, 4)).map((parts) => parts.join("")),
  ),
  clue: fc.constantFrom(undefined, "A clue"),
  language: fc.constantFrom("en", "es"),
  lives: fc.integer({ min: 1, max: 10 }),
  reveal: fc.constantFrom(0, 1, 9, true),
  mode: fc.constantFrom(...MODES),
  seed: fc.nat(),
  steps: fc.array(
    fc.oneof(
      letter,
      letters(4, 7),
      fc.string(),
      fc.constantFrom("HINT", "HINT", "MIX", "MIX"),
      fc.constantFrom("HINT", "MIX", "WORD", "STOP"),
    ),
    { maxLength: 15 },
  ),
});

function actionFor(step, word, random) {
  if (step === "HINT") return { type: "hint" };
  if (step === "STOP") return { type: "give-up" };
  return { type: "guess", text: step === "WORD" ? word : step === "MIX" ? shuffled([...word], random).join("") : step };
}

describe.each(GAME_NAMES)("%s", (name) => {
  const game = gameNamed(name);

  /** Calls `check` with every state of many random games, and the action tried next. */
  function forEveryStep(check) {
    const property = fc.property(games, ({ seed, steps, ...setup }) => {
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

  test("replaying the stored puzzle and moves gives the same state", () =>
    forEveryStep((state) => {
      const { puzzle, moves } = JSON.parse(JSON.stringify(state));
      const replayed = moves.reduce(withMove, { puzzle, moves: [] });
      expect(replayed).toEqual(state);
      expect(game.view(replayed)).toEqual(game.view(state));
    }));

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
