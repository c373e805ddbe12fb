import { expect, test } from "vitest";
import games from "../../test/fixtures/games.json";
import letters from "../../test/fixtures/letters.json";
import { play } from "../engine/game.ts";
import { lexiconFor } from "../engine/lists.ts";
import { dealWord } from "../engine/one-word.ts";
import { PACKS } from "../languages/installed.ts";
import { gameNamed } from "./rules.ts";

const wins = (guess) => ({ guess, view: { status: "won" } });
const misses = (guess) => ({ guess, view: { status: "playing" } });
const exact = { accents: "exact" };

const more = [
  ["anagram", "ss spells ß", "Straße", "de", [wins("strasse")]],
  ["anagram", "ss spells ß in a wrong try too", "Fuß", "de", [{ guess: "ssuf", view: { tries: ["ßuf"] } }]],
  [
    "anagram",
    "œ is two tiles",
    "sœur",
    "fr",
    [{ guess: "rueos", view: { letters: expect.objectContaining({ length: 5 }) } }, wins("sœur")],
  ],
  ["anagram", "an accent out of place is no other word", "élève", "fr", [misses("èléve"), wins("élève")], exact],
  [
    "anagram",
    "a letter with no key is not a wrong letter",
    "otter",
    "en",
    [{ guess: "ottфr", refused: "not-letters" }],
  ],
  ["hangman", "ß does not spell ss", "Wasser", "de", [{ guess: "waßer", view: { livesLeft: 5 } }]],
  ["hangman", "s does not find ß", "Fuß", "de", [{ guess: "s", view: { misses: ["s"] } }]],
  ["hangman", "two letters may be the word", "Ei", "de", [wins("ei")]],
  [
    "hangman",
    "e finds only e",
    "élève",
    "fr",
    [{ guess: "e", view: { pattern: [null, null, null, null, "e"] } }],
    exact,
  ],
  ["hangman", "a word off its keyboard can be played", "κόσμος", "en", [wins("κοσμος")]],
  [
    "hangman",
    "the end shows its capitals",
    "Haus",
    "de",
    [{ guess: "haus", view: { answer: "haus", written: ["Haus"] } }],
  ],
  [
    "wordguess",
    "Straße has six letters",
    "Straße",
    "de",
    [{ guess: "strasse", refused: "wrong-length" }, wins("STRAẞE")],
  ],
  ["wordguess", "cœur has five", "cœur", "fr", [{ guess: "coeur", view: { length: 5, answer: "cœur" } }]],
  [
    "wordguess",
    "eleve is not élève",
    "élève",
    "fr",
    [{ guess: "eleve", view: { rows: [{ word: "eleve", marks: "wcwcc" }] } }],
    exact,
  ],
  [
    "wordguess",
    "Hebrew runs from the right",
    "שלום",
    "he",
    [{ guess: "שלומ", view: { status: "won", direction: "rtl" } }],
  ],
].map(([game, name, word, language, moves, options]) => ({ game, name, word, language, moves, options }));

test.each([...games, ...letters, ...more])("$game: $name", ({ game: name, word, language = "en", options, moves }) => {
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

test.each([
  [
    "wordguess",
    { mode: "normal", anyLetters: true, word: "schön", language: "de" },
    ["schuh", "blond"],
    { rows: [{ marks: "cccww" }, { marks: "wwmmw" }] },
  ],
  [
    "hangman",
    { lives: 6, revealed: ["e"], word: "kérek", language: "hu" },
    ["ö"],
    { pattern: [null, "é", null, "e", null], misses: ["ö"] },
  ],
  [
    "hangman",
    { lives: 6, revealed: [], word: "cœur", language: "fr" },
    ["œ", "e", "ll"],
    { pattern: [null, "œ", null, null], livesLeft: 4 },
  ],
  ["hangman", { lives: 6, revealed: ["ϖ"], word: "παπί", language: "und" }, [], { pattern: ["π", null, "π", null] }],
])("%s that was dealt by sorting order replays by it: %j", (name, puzzle, guesses, view) => {
  const moves = guesses.map((text) => ({ type: "guess", text }));
  expect(gameNamed(name).view({ puzzle, moves })).toMatchObject(view);
});
