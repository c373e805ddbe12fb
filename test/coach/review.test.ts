import { expect, test } from "vitest";
import { play } from "../../src/engine/game.ts";
import { lexiconFor } from "../../src/engine/lists.ts";
import { dealWord } from "../../src/engine/one-word.ts";
import { review } from "../../src/games/reviews.ts";
import { gameNamed } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { ReviewSchema } from "../../src/web/play/api.ts";
import { inTerminal, run } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";
import { actionOf } from "../support/games.ts";
import { newClient, newServer } from "../support/server.ts";

const CATS = ["bat", "cat", "hat", "mat"];

function jobFor(name, setup, moves, words, more = {}) {
  const game = gameNamed(name);
  const states = [dealWord(game, setup)];
  for (const text of moves)
    states.push(play(game, states.at(-1), actionOf(text), lexiconFor(PACKS, setup.language ?? "en")));
  return { views: states.map(game.view), words, source: "list", secret: false, budgetMs: 1e9, ...more };
}

const values = ({ turns }, ...names) => turns.map((turn) => names.map((name) => turn[name].value));

test("Word Guess's figures follow their definitions", () => {
  // With no other guesses to hand, the four words cost 1 + 2 + 3 + 4, and a guess that tells nothing a turn more each.
  const result = review(jobFor("wordguess", { word: "mat", language: "de" }, ["zzz", "bat", "mat"], CATS));
  expect(values(result, "wordsBefore", "wordsLeft", "best", "skill", "luck")).toEqual([
    [4, 4, "bat", 0, 50],
    [4, 3, "bat", 100, 38],
    [3, 1, "mat", 100, 83],
  ]);
  expect(result.turns.every(({ skill, best }) => skill.exact && best.exact)).toBe(true);
});

test("a turn is judged by what was known then: hints, and never the answer", () => {
  const firstTurn = (word, ...moves) =>
    values(review(jobFor("wordguess", { word }, [...moves, "bat", "!"], CATS)), "wordsBefore", "best", "skill");
  expect(firstTurn("cat")).toEqual(firstTurn("mat"));
  expect(firstTurn("mat", "?")).toEqual([[1, "mat", 0]]);
});

test("no offensive word is suggested, nor another word of a secret list", () => {
  const bestOf = (words, more) =>
    values(review(jobFor("wordguess", { word: words[1] }, ["zzzz", "!"], words, more)), "best");
  expect(bestOf(["shit", "ship"])).toEqual([[null]]);
  expect(bestOf(["shop", "ship"])).toEqual([["shop"]]);
  expect(bestOf(["shop", "ship"], { secret: true })).toEqual([[null]]);
  expect(review(jobFor("anagram", { word: "this" }, ["this"], ["shit", "hits", "this"])).otherAnswers).toEqual([
    "hits",
  ]);
});

test("on a friend's word, all the dictionary is counted but only everyday words are suggested", () => {
  const result = review(
    jobFor("wordguess", { word: "elephant" }, ["zzzzzzzz", "elephant"], [], { source: "dictionary" }),
  );
  expect(result.turns[0].wordsBefore.value).toBeGreaterThan(30_000);
  for (const [best] of values(result, "best")) expect(PACKS.usual.findAnswer(best), best).toBeDefined();
});

test("Hangman gives the words left, the letter's chance and the best letter", () => {
  const result = review(
    jobFor("hangman", { word: "año", language: "es" }, ["z", "ñ", "año"], ["año", "oso", "ojo", "uno", "gato"]),
  );
  expect(values(result, "wordsBefore", "wordsLeft", "chance", "best", "bestChance")).toEqual([
    [4, 4, 0, "o", 100],
    [4, 1, 25, "o", 100],
    [1, 1, 100, "a", 100],
  ]);
});

test.each([
  [{ game: "wordguess", daily: "2026-12-25" }, "built-in"],
  [{ game: "wordguess", length: 8, mode: "strict" }, "built-in"],
  [{ game: "hangman", list: "animals" }, "list"],
  [{ game: "anagram" }, "built-in"],
])("the API reviews %j once it is over", async (request, source) => {
  const { call, url } = await newServer();
  const { id, length } = (await call("POST", "/games", request)).body;
  const { turn = 0 } = (
    await call("POST", `/games/${id}/moves`, {
      turn: 0,
      type: "guess",
      text: { 5: "salet", 8: "notaries" }[length] ?? "q",
    })
  ).body;
  expect((await call("GET", `/games/${id}/review`)).body).toMatchObject({ status: 409, code: "game-not-over" });
  await call("POST", `/games/${id}/moves`, { turn, type: "give-up" });
  const { body } = await call("GET", `/games/${id}/review`);
  expect(ReviewSchema.parse(body)).toEqual({ ...body, game: request.game, source });
  expect(body.turns?.length ?? 0).toBe(turn);
  expect((await (await newClient(url))("GET", `/games/${id}/review`)).status).toBe(404);
});

test("the terminal reviews the last game, piped or not", async () => {
  const args = ["play", "hangman", "--words", newFile("otter")];
  expect(run(args, { input: ":review\nz\notter\n:review\n" }).stdout).toMatch(
    /once the game is over.*Z +1 +1 +0% +O \(100%\)/s,
  );
  const terminal = inTerminal(args);
  await terminal.shows(":hint");
  terminal.type("otter\r:review\r");
  await terminal.shows(/Best letter\n +OTTER +1 +1 +100%/);
});
