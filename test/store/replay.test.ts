import fc from "fast-check";
import { expect, test } from "vitest";
import { orderedId } from "../../src/dealing/ordered-ids.ts";
import { isRefusal, play } from "../../src/engine/game.ts";
import { lexiconFor } from "../../src/engine/lists.ts";
import { dealWord } from "../../src/engine/one-word.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { gameNamed, ONE_WORD_GAMES } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { makeMove, viewGame } from "../../src/service/games.ts";
import { findOwnGame, insertGame, insertMove, replaceDeal } from "../../src/store/games.ts";
import { actionFor, randomGames } from "../support/random-games.ts";
import { newService } from "../support/service.ts";

test.each(ONE_WORD_GAMES)(
  "%s, stored a move at a time and read through another connection, is the game as it was played",
  async (name) => {
    const game = gameNamed(name);
    const { service, store, player, location } = await newService();
    const other = await newService({ location });
    let longest = 0;

    const property = fc.asyncProperty(randomGames, async ({ seed, steps, ...setup }) => {
      const random = seededRandom(seed);
      const lexicon = lexiconFor(PACKS, setup.language);
      let state = dealWord(game, setup, { ...lexicon, random });
      fc.pre(!isRefusal(state));
      const id = orderedId(0);
      await store.write((db) => insertGame(db, player.id, { id, game: name, settings: {}, state }, 0));

      for (const step of steps) {
        const action = actionFor(step, setup.word, random);
        const expected = play(game, state, action, lexicon);
        const refusal = await makeMove(service, player, id, state.moves.length, action).then(
          () => undefined,
          ({ code }) => code,
        );
        expect(refusal).toBe(expected.refused);
        if (!refusal) state = expected;
      }

      const { status } = game.view(state);
      expect((await findOwnGame(other.store.db, player.id, id)).state).toEqual(state);
      expect(await viewGame(other.service, player, id)).toMatchObject(game.view(state));
      const summary = await other.store.db
        .selectFrom("games")
        .select(["status", "score"])
        .where("id", "=", id)
        .execute();
      expect(summary).toEqual([{ status, score: status === "won" ? game.score(state) : null }]);
      longest = Math.max(longest, state.moves.length);
    });
    await fc.assert(property, { seed: 2027, numRuns: 60 });
    expect(longest).toBeGreaterThan(3);
  },
);

test("moves come back in the order of their turns, whatever order they lie in", async () => {
  const { store, player } = await newService();
  const state = dealWord(gameNamed("hangman"), { word: "otter" });
  const moves = [..."zyxwvutsrqpo"].map((text) => ({ type: "guess", text }));
  await store.write(async (db) => {
    await insertGame(db, player.id, { id: "a", game: "hangman", settings: {}, state }, 0);
    for (const [turn, move] of [...moves.entries()].reverse()) await insertMove(db, "a", turn, move);
  });
  expect((await findOwnGame(store.db, player.id, "a")).state.moves).toEqual(moves);
});

test("a move that lands while its game is being dealt again keeps the puzzle that it was made on", async () => {
  const { store, player } = await newService();
  const dealt = (lives) => ({
    id: "a",
    game: "hangman",
    settings: { lives },
    state: dealWord(gameNamed("hangman"), { word: "otter", lives }),
  });
  await store.write(async (db) => {
    await insertGame(db, player.id, dealt(3), 0);
    await insertMove(db, "a", 0, { type: "guess", text: "z" });
    await replaceDeal(db, dealt(9));
  });
  expect(await findOwnGame(store.db, player.id, "a")).toMatchObject({
    settings: { lives: 3 },
    state: { puzzle: dealt(3).state.puzzle },
  });
});
