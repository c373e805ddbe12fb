import { expect, test } from "vitest";
import { dealDate } from "../../src/dealing/dailies.ts";
import { earliestIdAt } from "../../src/dealing/ordered-ids.ts";
import { requireStock } from "../../src/dealing/stock.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { dealLap } from "../../src/engine/run.ts";
import { DAILY_GAMES, GAME_NAMES, gameNamed } from "../../src/games/rules.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { makeMove, resumeGame, startGame, viewGame } from "../../src/service/games.ts";
import { LIMITS } from "../../src/service/limits.ts";
import { createList } from "../../src/service/lists.ts";
import { dailiesToTakeAlong, takeOfflineGame } from "../../src/service/offline.ts";
import { createPlayer } from "../../src/service/players.ts";
import { reviewGame } from "../../src/service/reviews.ts";
import { dailyGames, statsOf } from "../../src/service/stats.ts";
import { newClient, newServer } from "../support/server.ts";
import { answersOf, giveUp, newService, win } from "../support/service.ts";

const TODAY = "2027-01-10";
const guess = (text) => ({ type: "guess", text });
const idAt = (time) => `${earliestIdAt(Date.parse(time))}aaaaaaaaab`;

/** As a browser deals it. Without `moves` it is won at once. */
function offline(game, settings, { begun = `${settings.daily ?? TODAY}T09:00Z`, moves } = {}) {
  const id = idAt(begun);
  const [rules, dealer] = [gameNamed(game), { packs: PACKS, random: seededRandom(id) }];
  const state = settings.daily
    ? dealDate(dealer, rules, settings, { earliest: "", latest: "9" }).state
    : dealLap(requireStock(dealer, rules, PACKS.list(settings.list), settings).deck, [], seededRandom(1)).next().value;
  const words = rules.answers(state.puzzle);
  return { id, game, settings, words, moves: moves?.(words, state.puzzle) ?? words.map(guess) };
}

async function newPlayer(settings) {
  const { service, player: created } = await newService(settings);
  const player = { ...created, timeZone: "UTC" };
  const standing = async () => (await dailyGames(service, player, TODAY))[0];
  return { service, player, standing, send: (played) => takeOfflineGame(service, player, played) };
}

test.each(GAME_NAMES)(
  "free play of %s counts once, however often and however many times at once it is sent",
  async (game) => {
    const { service, player, send } = await newPlayer();
    const played = offline(game, { list: "es-medium", level: "medium" });
    expect((await Promise.all([send(played), send(played), send(played)])).filter(Boolean)).toHaveLength(1);
    expect(await send(played)).toBe(false);
    expect(await takeOfflineGame(service, await createPlayer(service), played)).toBe(false);
    expect((await statsOf(service, { ...player, language: "es" }))[game]).toMatchObject({ played: 1, won: 1 });
    expect((await viewGame(service, player, played.id)).status).toBe("won");
  },
);

test.each(DAILY_GAMES)(
  "dailies of %s that were each begun on their date make a streak, and a late one does not",
  async (game) => {
    const { service, player, send } = await newPlayer();
    for (const daily of ["2027-01-09", TODAY, "2027-01-08"]) await send(offline(game, { daily }));
    await send(offline(game, { daily: "2027-01-07" }, { begun: "2027-01-08T00:01Z" }));
    expect((await statsOf(service, player))[game]).toMatchObject({ streak: 3, daily: { won: 4 } });
  },
);

test.each(["hangman", "spell"])(
  "free play of %s joins its run, and a word that the run has had still counts",
  async (game) => {
    const { service, player, send } = await newPlayer();
    for (const time of ["09:00", "10:00"]) await send(offline(game, { list: "food" }, { begun: `${TODAY}T${time}Z` }));
    const { view } = await startGame(service, player, { game, list: "food" });
    expect(view.tally.solved).toBe(game === "spell" ? 2 : 1);
    expect((await statsOf(service, player))[game].won).toBe(2);
  },
);

test("free play that is under way can go on at the server, and its later record replaces only an unfinished one", async () => {
  const { service, player, send } = await newPlayer();
  const played = (...moves) => offline("hangman", { list: "food" }, { moves: () => moves });
  const [one, two, lost] = [played(guess("e")), played(guess("e"), guess("a")), played({ type: "give-up" })];
  expect([await send(two), await send(one)]).toEqual([true, false]);
  expect(await resumeGame(service, player, { game: "hangman", list: "food" })).toMatchObject({ id: one.id, turn: 2 });
  expect([await send(lost), await send(offline("hangman", { list: "food" }))]).toEqual([true, false]);
  expect((await statsOf(service, player)).hangman).toMatchObject({ played: 1, won: 0 });
});

test("it cannot stand in for a game that the server dealt", async () => {
  const { service, player, send } = await newPlayer();
  const { id: list } = await createList(
    service,
    player,
    packed({ title: "Own", language: "en", entries: [{ word: "ox" }] }),
  );
  const played = offline("hangman", { list: "food" });
  for (const request of [{ list }, { list: "food" }, { daily: "2027-01-09" }]) {
    const { view } = await startGame(service, player, { game: "hangman", ...request });
    await expect(send({ ...played, id: view.id })).rejects.toMatchObject({ code: "invalid-request" });
    await expect(send({ ...offline("hangman", { daily: TODAY }), id: view.id })).rejects.toMatchObject({
      code: "invalid-request",
    });
  }
});

test.each([
  ["free play", {}, { list: "food" }],
  ["a privately keyed daily", { dailyKey: "secret" }, { daily: TODAY }],
])("sending words under the id of %s tells nothing of its answer", async (_, serviceSettings, settings) => {
  const { service, player, send } = await newPlayer(serviceSettings);
  const { view } = await startGame(service, player, { game: "hangman", ...settings });
  const replyTo = (words) =>
    send({ id: view.id, game: "hangman", settings, words, moves: [] }).catch(({ fault }) => fault);
  const right = await replyTo(await answersOf(service, view.id));
  expect(right).toMatchObject({ code: "invalid-request/field" });
  expect(await replyTo(["zebra"])).toEqual(right);
});

test("a head start is dealt again as it was", async () => {
  const { send, standing } = await newPlayer();
  const rest = ([word], { revealed }) => [...new Set(word)].filter((letter) => !revealed.includes(letter)).map(guess);
  await send(offline("hangman", { daily: TODAY, lives: 1, reveal: true }, { moves: rest }));
  expect(await standing()).toMatchObject({ status: "won", lives: 1 });
});

const daily = (more) => offline("wordguess", { daily: TODAY }, more);

test.each([
  ["a guess that is no word", () => daily({ moves: ([word]) => [guess("zzzzz"), guess(word)] }), "not-a-word"],
  ["a move after the end", () => daily({ moves: ([word]) => [guess(word), guess("crane")] }), "game-over"],
  ["another day's word", () => ({ ...daily(), words: ["xenon"] }), "invalid-request"],
  ["a date that has not begun", () => offline("wordguess", { daily: "2027-01-12" }), "future-date"],
  ["a word of no list", () => ({ ...offline("hangman", { list: "food" }), words: ["zebra"] }), "invalid-request"],
  [
    "a user's list",
    () => ({ ...offline("hangman", { list: "food" }), settings: { list: "bcdfghjkmnpqrstv" } }),
    "invalid-request",
  ],
])("%s is refused, and nothing is stored", async (_, played, code) => {
  const { service, send } = await newPlayer();
  await expect(send(played())).rejects.toMatchObject({ code });
  expect(await service.store.db.selectFrom("games").select("id").execute()).toEqual([]);
});

test("a claim to have won is not believed", async () => {
  const { send, standing } = await newPlayer();
  await send(daily({ moves: () => [{ ...guess("xylyl"), wins: true }] }));
  expect(await standing()).toMatchObject({ status: "playing", turn: 1 });
});

const ONLINE = {
  won: win,
  lost: giveUp,
  begun: (service, player, { id }) => makeMove(service, player, id, 0, guess("xylyl")),
};
const OFFLINE = {
  won: undefined,
  lost: () => [{ type: "give-up" }],
  begun: () => [guess("xylyl")],
  longer: () => [guess("xylyl"), guess("fuzzy")],
};

test.each([
  ["begun", "lost", "13:00", true],
  ["won", "longer", "09:00", false],
  ["lost", "won", "13:00", true],
  ["won", "lost", "09:00", false],
  ["won", "won", "09:00", true],
  ["won", "won", "13:00", false],
  ["begun", "longer", "13:00", true],
  ["begun", "begun", "13:00", false],
])(
  "a daily %s online at noon, and %s offline from %s: the offline one stands is %s",
  async (here, there, time, stands) => {
    const { service, player, send, standing } = await newPlayer();
    const { view } = await startGame(service, player, { game: "wordguess", daily: TODAY });
    // A process's ids only rise, and an earlier test's clock may have run ahead.
    view.id = `${earliestIdAt(service.now())}aaaaaaaaa`;
    await service.store.write((db) => db.updateTable("games").set({ id: view.id }).execute());
    await ONLINE[here](service, player, view);
    const played = daily({ begun: `${TODAY}T${time}Z`, moves: OFFLINE[there] });
    expect([await send(played), await send(played)]).toEqual([stands, false]);
    expect((await standing()).id).toBe(stands ? played.id : view.id);
  },
);

test("a daily that was begun online goes on offline under its id, with the puzzle that it was dealt", async () => {
  const { service, player, send, standing } = await newPlayer();
  await startGame(service, player, { game: "anagram", daily: TODAY });
  const before = await standing();
  const [{ id, game, settings, state }] = await dailiesToTakeAlong(service, player, TODAY);
  const words = [state.puzzle.word];
  expect(await send({ id, game, settings, words, moves: words.map(guess) })).toBe(true);
  expect(await standing()).toMatchObject({ id, status: "won", letters: before.letters });
});

test("a record that replaces one under the same id has a review of its own", async () => {
  const { service, player, send } = await newPlayer();
  const lost = daily({ moves: () => [guess("xylyl"), { type: "give-up" }] });
  const turnsOf = async (played) => (await send(played)) && (await reviewGame(service, player, played.id, 30)).turns;
  expect(await turnsOf(lost)).toHaveLength(1);
  expect(await turnsOf(daily({ moves: ([word]) => [guess("fuzzy"), guess(word)] }))).toHaveLength(2);
});

test("a player who has no room for more games cannot send one", async () => {
  const { service, send, standing } = await newPlayer();
  await service.store.write((db) => db.updateTable("players").set({ play_bytes: LIMITS.playBytes }).execute());
  await expect(send(daily())).rejects.toMatchObject({ code: "storage-full" });
  expect(await standing()).toBeUndefined();
});

test("another game's id cannot cost a player their record", async () => {
  const { service, player, send, standing } = await newPlayer();
  const { view } = await startGame(service, player, { game: "wordguess", daily: TODAY });
  const other = await startGame(service, await createPlayer(service), { game: "hangman" });
  await expect(send({ ...daily(), id: other.view.id })).rejects.toMatchObject({ code: "invalid-request" });
  expect((await standing()).id).toBe(view.id);
});

test("a privately keyed calendar stays on the server", async () => {
  const { url, service, player } = await newServer({}, { dailyKey: "secret" });
  await startGame(service, player, { game: "wordguess", daily: TODAY });
  const get = async (path) => (await fetch(url + path, { headers: { cookie: `wordnook=${player.token}` } })).text();
  expect(JSON.parse(await get("/offline/briefing")).dailies).toEqual([]);
  await expect(takeOfflineGame(service, player, daily())).rejects.toMatchObject({ code: "invalid-request" });
  const worker = await get("/service-worker.js");
  expect(worker).not.toMatch(/daily\/|secret/);
  const [words] = worker.match(/words\/\w+\//);
  const statusOf = async (file) => (await fetch(`${url}/offline/${words}en/${file}`)).status;
  expect([await statusOf("answers/easy.txt"), await statusOf("daily/wordguess.txt")]).toEqual([200, 404]);
});

test("the route says whether a game was news, and takes no room, challenge or retry with it", async () => {
  const { url } = await newServer();
  const call = await newClient(url);
  const post = async (body) =>
    (
      await fetch(`${url}/offline/games`, {
        method: "POST",
        headers: { cookie: `wordnook=${call.token}` },
        body: JSON.stringify(body),
      })
    ).status;
  const played = offline("hangman", { list: "food" });
  const settings = { list: "food", room: "ABCD", challenge: "x", assignment: "y", retry: "z" };
  expect([
    await post({ ...played, settings }),
    await post(played),
    await post({ ...played, id: "1" }),
    await post(null),
  ]).toEqual([201, 204, 400, 400]);
  expect((await call("GET", `/games/${played.id}`)).body.settings).toEqual({ list: "food" });
});
