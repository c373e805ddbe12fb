import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { actionFor, randomGames, randomGamesOf } from "../../test/support/random-games.ts";
import { fold } from "../engine/alphabet.ts";
import { isRefusal, takesOneWord, withMove } from "../engine/game.ts";
import { dealWord } from "../engine/one-word.ts";
import { seededRandom } from "../engine/random.ts";
import { GAME_NAMES, gameNamed } from "./rules.ts";

const spelt = (places) => places.map((place) => place ?? "_").join("");

/** Random deals of one word, each with the actions to try. */
const dealsOfOne = (game) =>
  randomGames.map(({ seed, steps, ...setup }) => {
    const random = seededRandom(seed);
    // Spell's other prompts give the word.
    const dealt = dealWord(game, { ...setup, prompt: "clue" }, { random });
    return { dealt, actions: [...steps, "STOP", "HINT"].map((step) => actionFor(step, setup.word, random)) };
  });

/** The same for several words. Each clue names every word. */
function dealsOfSeveral(game, lexicon) {
  const lengths = game.draws.flatMap(({ count, length }) => Array(count).fill(length));
  return randomGamesOf(lengths).map(({ seed, steps, words, clued, ...setup }) => {
    const random = seededRandom(seed);
    const entries = words.map((word, at) => ({ word, clue: clued ? `Clue ${at}: ${words.join(", ")}` : undefined }));
    const dealt = game.deal({ ...setup, entries }, { ...lexicon, random });
    const actions = [...steps, ["STOP", 0], ["HINT", 0]].map(([step, at]) => actionFor(step, words[at], random));
    return { dealt, actions };
  });
}

describe.each(GAME_NAMES)("%s", (name) => {
  const game = gameNamed(name);
  const isOneWord = takesOneWord(game);
  const lexicon = isOneWord ? undefined : { inDictionary: (word) => word.startsWith("j") };

  /** Every state of many random games: a copy from before it was used, its view, and the replies to what was tried. */
  const positions = [];

  function reach(state, turn) {
    const position = { state, turn, copy: structuredClone(state), view: game.view(state), replies: [] };
    positions.push(position);
    return position;
  }

  beforeAll(() => {
    const deals = (isOneWord ? dealsOfOne : dealsOfSeveral)(game, lexicon).filter(({ dealt }) => !isRefusal(dealt));
    for (const { dealt, actions } of fc.sample(deals, { seed: 2027, numRuns: isOneWord ? 150 : 80 })) {
      let now = reach(dealt, 0);
      for (const action of actions) {
        const reply = game.interpret(now.state, action, lexicon);
        now.replies.push(reply);
        if (!isRefusal(reply)) now = reach(withMove(now.state, reply), now.turn + 1);
      }
    }
  });

  const underWay = () => positions.filter(({ view }) => view.status === "playing");
  const over = () => positions.filter(({ view }) => view.status !== "playing");

  test("a refusal changes nothing, and an accepted move is one turn", () => {
    for (const { state, copy, view, turn } of positions) expect([state, view.turn]).toEqual([copy, turn]);
  });

  test("a game that is over shows its words, and takes no move", () => {
    for (const { state, view, replies } of over()) {
      if (isOneWord) expect(view.answer).toBe(state.puzzle.word);
      else expect(view.answers).toEqual(game.answers(state.puzzle));
      for (const reply of replies) expect(reply).toEqual({ refused: "game-over" });
    }
  });

  test("a state that was stored as JSON shows the same without a dictionary", () => {
    for (const { state, view } of positions) {
      const stored = JSON.parse(JSON.stringify(state));
      expect([game.view(stored), game.score(stored)]).toEqual([view, game.score(state)]);
    }
  });

  if (isOneWord) {
    test("a view does not hold the answer while the game is under way", () => {
      for (const { state, view } of underWay()) {
        // A player's own longer guess may happen to hold the word.
        const { keys, wrongWords, attempts, last, ...dealt } = view;
        const joinLetters = (field, value) => (["letters", "pattern"].includes(field) ? spelt(value) : value);
        expect(JSON.stringify(dealt, joinLetters)).not.toContain(state.puzzle.word);
        if (name !== "spell") expect(view.pattern).toContain(null);
      }
    });
    return;
  }

  test("the random games end in every way", () => {
    const endings = over().map(({ state, view }) => `${view.status} by ${state.moves.at(-1).type}`);
    expect(new Set(endings)).toEqual(new Set(["won by guess", "lost by guess", "lost by give-up"]));
  });

  test("a view holds no unsolved word while the game is under way", () => {
    for (const { state, view } of underWay()) {
      const json = JSON.stringify(view, (field, value) => {
        if (field === "keys") return undefined;
        if (field === "pattern") expect(value).toContain(null);
        if (field === "reshuffles") return value.map(spelt);
        return ["letters", "pattern"].includes(field) ? spelt(value) : value;
      });
      const isSolved = (at) => view.boards?.[at].solved ?? at < view.solved.length;
      for (const word of game.answers(state.puzzle).filter((_, at) => !isSolved(at))) expect(json).not.toContain(word);
    }
  });

  if (name !== "ladder") return;

  test("nothing in a view depends on a later rung", () => {
    for (const { state, view: whole } of underWay()) {
      const { clue = "", ...view } = whole;
      const { words, language } = state.puzzle;
      const other = { word: "other", language, clue: "Another", scrambles: ["rehto"] };
      const puzzle = { language, words: words.map((word, rung) => (rung > view.rung ? other : word)) };
      const { clue: _clue, ...changed } = game.view({ ...state, puzzle });
      expect(changed).toEqual(view);
      expect(clue).toMatch(new RegExp(`^(Clue ${view.rung}:|$)`));
      expect([...fold(view.letters.join(""), view.alphabet)].sort()).toEqual(
        [...fold(words[view.rung].word, view.alphabet)].sort(),
      );
    }
  });
});
