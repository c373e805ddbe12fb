import fc from "fast-check";
import { shuffled } from "../../src/engine/random.ts";
import { MODES } from "../../src/games/wordguess/rules.ts";

// Letters that no field name uses, so that a search of a view's JSON finds only words.
const letter = fc.constantFrom(..."jqxzñü");
const letters = (minLength, maxLength) => fc.string({ unit: letter, minLength, maxLength });

/** A word, options for it and some steps to try. */
export const randomGames = fc.record({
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

export function actionFor(step, word, random) {
  if (step === "HINT") return { type: "hint" };
  if (step === "STOP") return { type: "give-up" };
  return { type: "guess", text: step === "WORD" ? word : step === "MIX" ? shuffled([...word], random).join("") : step };
}

/** Words of these lengths, and some steps, each to try with one of them. */
export const randomGamesOf = (lengths) =>
  fc.record({
    words: fc.tuple(...lengths.map((length) => letters(length, length))),
    clued: fc.boolean(),
    showClue: fc.boolean(),
    language: fc.constantFrom("en", "es"),
    seed: fc.nat(),
    steps: fc.array(
      fc.tuple(
        fc.oneof(
          { weight: 1, arbitrary: fc.oneof(letters(4, 8), fc.string(), fc.constant("STOP")) },
          { weight: 9, arbitrary: fc.constantFrom("HINT", "MIX", "WORD", "WORD") },
        ),
        fc.nat(lengths.length - 1),
      ),
      { minLength: 8, maxLength: 40, size: "max" },
    ),
  });
