import { describe, expect, test } from "vitest";
import { ViewSchema } from "../../src/web/play/api.ts";
import { actionOf } from "../support/games.ts";
import { newClient, newPupil, newServer, watchRoom } from "../support/server.ts";
import { answersOf } from "../support/service.ts";

/** Starts a game and makes its moves. Returns every reply. */
async function played(call, request, textsFor) {
  const replies = [await call("POST", "/games", request)];
  const { id } = replies[0].body;
  for (const [turn, text] of (await textsFor(id)).entries())
    replies.push(await call("POST", `/games/${id}/moves`, { turn, ...actionOf(text) }));
  return replies;
}

describe.each([
  ["quartet", "otter heron stoat robin horse sheep mouse tiger", 4],
  ["ladder", "newt toad otter heron badger rabbit hamster penguin hedgehog elephant", 0],
])("%s", (game, list, bestScore) => {
  const words = list.split(" ");

  test("is played to its end, each view is exactly as described, and none holds a word too soon", async () => {
    const { call, service } = await newServer();
    const { id: list } = (await call("POST", "/lists", words)).body;
    const replies = await played(call, { game, list }, async (id) => ["?", ...(await answersOf(service, id))]);
    const { body: won } = replies.at(-1);
    expect(replies.map(({ status }) => status)).toEqual([201, 200, ...won.answers.map(() => 200)]);
    for (const [turn, { body, text }] of replies.entries()) {
      expect(ViewSchema.parse(body)).toEqual(body);
      for (const word of won.answers.slice(Math.max(0, turn - 1))) expect(text).not.toContain(word);
    }
    expect(won).toMatchObject({ status: "won", answers: await answersOf(service, won.id), hintsUsed: 1 });
    expect((await call("GET", `/games/${won.id}`)).body).toEqual(won);
    const repeat = { turn: won.turn - 1, type: "guess", text: won.answers.at(-1).toUpperCase() };
    expect((await call("POST", `/games/${won.id}/moves`, repeat)).body).toEqual(won);
    expect((await call("GET", `/games/${won.id}/review`)).body.code).toBe("not-found");
  });

  test("takes no length, no other game's option and no challenge", async () => {
    const { call } = await newServer();
    const challenge = (await call("POST", "/challenges", { game: "hangman", word: "otter" })).body.id;
    for (const more of [{ length: 5 }, { lives: 3 }, { mode: "hard" }, { challenge }])
      expect((await call("POST", "/games", { game, ...more })).body).toMatchObject({
        status: 400,
        code: "invalid-request",
      });
    expect((await call("POST", "/challenges", { game, word: "otter" })).body.code).toBe("invalid-request");
  });

  test("has its dailies counted apart in the statistics", async () => {
    const { call, service } = await newServer();
    const answers = (id) => answersOf(service, id);
    for (const daily of ["2027-01-10", "2027-01-02", undefined]) await played(call, { game, daily }, answers);
    await played(call, { game, daily: "2027-01-03" }, () => ["!"]);
    await played(call, { game, daily: "2027-01-04" }, () => ["?"]);
    const { body } = await call("GET", "/stats");
    expect(body[game]).toEqual({
      played: 4,
      won: 3,
      streak: 1,
      bestStreak: 1,
      distribution: { [bestScore]: 3 },
      daily: { played: 3, won: 2, distribution: { [bestScore]: 2 } },
    });
    expect(body.hangman.daily).toEqual({ played: 0, won: 0, distribution: {} });
  });

  test("is played in a room, with a row of results for each puzzle", async () => {
    const { url, call, service, player } = await newServer();
    const { id: list } = (await call("POST", "/lists", words)).body;
    const { code: room, rounds } = (await call("POST", "/rooms", { game, list })).body;
    const board = await watchRoom(url, player.token, room);
    const pupil = await newPupil(url, room, "Ada");
    const { body: won } = (
      await played(pupil, { game, room }, async (id) => ["?", ...(await answersOf(service, id))])
    ).at(-1);
    const { body: lost } = (await played(pupil, { game, room }, () => ["!"])).at(-1);
    expect([rounds, [...won.answers, ...lost.answers].sort()]).toEqual([2, words.toSorted()]);
    await expect.poll(() => board.players.Ada).toMatchObject({ solved: 1, failed: 1, score: 8 });
    expect(board.text).not.toMatch(new RegExp(words.join("|")));
    const { text } = await call("GET", `/rooms/${room}/results.csv`);
    expect(text.trim().split("\r\n").slice(1).sort()).toEqual(
      [
        `Ada,"${won.answers.join(", ")}",solved,${won.answers.length},1,8`,
        `Ada,"${lost.answers.join(", ")}",missed,0,0,0`,
      ].sort(),
    );
  });

  test("is retried through the API, by its own player only", async () => {
    const { url, call, service } = await newServer();
    const { id: list } = (await call("POST", "/lists", words)).body;
    const { body: lost } = (await played(call, { game, list }, () => ["!"])).at(-1);
    const { body: won } = (await played(call, { game, list, retry: lost.id }, (id) => answersOf(service, id))).at(-1);
    expect([won.answers.toSorted(), won.settings]).toEqual([lost.answers.toSorted(), { list, retry: lost.id }]);
    expect(ViewSchema.parse(won)).toEqual(won);
    const refusal = async (caller, retry) => (await caller("POST", "/games", { game, list, retry })).body;
    expect(await refusal(call, won.id)).toMatchObject({ status: 422, code: "no-playable-word" });
    expect(await refusal(await newClient(url), lost.id)).toMatchObject({ status: 400, code: "invalid-request" });
    // PostgreSQL cannot even look for this, which counts as not finding it.
    expect((await refusal(call, "a\0b")).status).toBeOneOf([400, 404]);
  });
});
