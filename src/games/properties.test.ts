import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actionFor, randomGames, randomGamesOf } from "../../test/support/random-games.ts";
import { fold } from "../engine/alphabet.ts";
import { isRefusal, withMove } from "../engine/game.ts";
import { dealWord } from "../engine/one-word.ts";
import { seededRandom } from "../engine/random.ts";
import { GAME_NAMES, gameNamed, ONE_WORD_GAMES } from "./rules.ts";

describe.each(ONE_WORD_GAMES)("%s", (name) => {
  const game = gameNamed(name);

  /** Calls `check` with every state of many random games, and the action tried next. */
  function forEveryStep(check) {
    const property = fc.property(randomGames, ({ seed, steps, ...setup }) => {
      const random = seededRandom(seed);
      // Spell's other prompts give the word.
      let state = dealWord(game, { ...setup, prompt: "clue" }, { random });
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
      const { wrongWords, attempts, last, ...dealt } = view;
      const joinLetters = (field, value) =>
        ["letters", "pattern"].includes(field) ? value.map((place) => place ?? "_").join("") : value;
      expect(JSON.stringify(dealt, joinLetters)).not.toContain(state.puzzle.word);
      if (name !== "spell") expect(view.pattern).toContain(null);
    }));
});

describe.each(GAME_NAMES.filter((name) => !ONE_WORD_GAMES.includes(name)))("%s", (name) => {
  const game = gameNamed(name);
  const lengths = game.draws.flatMap(({ count, length }) => Array(count).fill(length));
  const lexicon = { inDictionary: (word) => word.startsWith("j") };

  /** Calls `check` with every state of many random games, and the action tried next. Each clue names every word. */
  function forEveryStep(check) {
    const endings = new Set();
    const property = fc.property(randomGamesOf(lengths), ({ seed, steps, words, clued, ...setup }) => {
      const random = seededRandom(seed);
      const entries = words.map((word, at) => ({ word, clue: clued ? `Clue ${at}: ${words.join(", ")}` : undefined }));
      let state = game.deal({ ...setup, entries }, { ...lexicon, random });
      fc.pre(!isRefusal(state));
      for (const [step, at] of [...steps, ["STOP", 0], ["HINT", 0]]) {
        const action = actionFor(step, words[at], random);
        check(state, action);
        const move = game.interpret(state, action, lexicon);
        if (!isRefusal(move)) state = withMove(state, move);
      }
      endings.add(`${game.view(state).status} by ${state.moves.at(-1).type}`);
    });
    fc.assert(property, { seed: 2027, numRuns: 80 });
    expect(endings).toEqual(new Set(["won by guess", "lost by guess", "lost by give-up"]));
  }

  const isSolved = (view, at) => view.boards?.[at].solved ?? at < view.solved.length;

  test("a refusal changes nothing, and an accepted move is one turn", () =>
    forEveryStep((state, action) => {
      const before = structuredClone(state);
      const move = game.interpret(state, action, lexicon);
      if (!isRefusal(move)) expect(game.view(withMove(state, move)).turn).toBe(game.view(before).turn + 1);
      expect(state).toEqual(before);
    }));

  test("a view holds an unsolved word only once the game is over, and then takes no move", () =>
    forEveryStep((state, action) => {
      const { keys, ...view } = game.view(state);
      const words = game.answers(state.puzzle);
      if (view.status !== "playing") {
        expect(view.answers).toEqual(words);
        expect(game.interpret(state, action, lexicon)).toEqual({ refused: "game-over" });
        return;
      }
      const spelt = (places) => places.map((place) => place ?? "_").join("");
      const json = JSON.stringify(view, (field, value) => {
        if (field === "pattern") expect(value).toContain(null);
        if (field === "reshuffles") return value.map(spelt);
        return ["letters", "pattern"].includes(field) ? spelt(value) : value;
      });
      for (const word of words.filter((_, at) => !isSolved(view, at))) expect(json).not.toContain(word);
    }));

  test("a state that was stored as JSON shows the same without a dictionary", () =>
    forEveryStep((state, action) => {
      const move = game.interpret(state, action, lexicon);
      const next = isRefusal(move) ? state : withMove(state, move);
      const stored = JSON.parse(JSON.stringify(next));
      expect([game.view(stored), game.score(stored)]).toEqual([game.view(next), game.score(next)]);
    }));

  if (name !== "ladder") return;

  test("nothing in a view depends on a later rung", () =>
    forEveryStep((state) => {
      const { clue = "", ...view } = game.view(state);
      if (view.status !== "playing") return;
      const { words, language } = state.puzzle;
      const other = { word: "other", language, clue: "Another", scrambles: ["rehto"] };
      const puzzle = { language, words: words.map((word, rung) => (rung > view.rung ? other : word)) };
      const { clue: _clue, ...changed } = game.view({ ...state, puzzle });
      expect(changed).toEqual(view);
      expect(clue).toMatch(new RegExp(`^(Clue ${view.rung}:|$)`));
      expect([...fold(view.letters.join(""), view.alphabet)].sort()).toEqual(
        [...fold(words[view.rung].word, view.alphabet)].sort(),
      );
    }));
});
