import { expect, test } from "vitest";
import { DAILY_GAMES, GAME_NAMES } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { CATALOGUES } from "../support/catalogues.ts";
import { client, newClient, newPupil, newServer } from "../support/server.ts";
import { answerOf, answersOf } from "../support/service.ts";

const DATE = "2027-01-10";

async function open(serviceSettings) {
  const server = await newServer({}, serviceSettings);
  const { call, service } = server;
  const start = async (request) => (await call("POST", "/games", request)).body;
  const move = async ({ id, turn }, action) => (await call("POST", `/games/${id}/moves`, { turn, ...action })).body;
  const guess = (view, text) => move(view, { type: "guess", text });
  async function win(request) {
    let view = await start(request);
    for (const word of await answersOf(service, view.id)) view = await guess(view, word);
    return view;
  }
  const stats = async (query = "") => (await call("GET", `/stats${query}`)).body;
  return { ...server, start, move, guess, win, stats };
}

test.each(PACKS.languages)("every game is dealt in %s, free and daily, and has its coach", async (language) => {
  const { call, win } = await open();
  for (const game of GAME_NAMES) {
    for (const daily of DAILY_GAMES.includes(game) ? [undefined, DATE] : [undefined]) {
      const view = await win({ game, language, daily });
      expect(view).toMatchObject({ status: "won", language });
      const words = view.written ?? view.answers ?? [view.answer];
      expect(words.map((word) => PACKS.of(language).findAnswer(word)?.entry.word)).toEqual(words);
    }
  }
  const { id } = await win({ game: "wordguess", language });
  const [turn] = (await call("GET", `/games/${id}/review`)).body.turns;
  const fives = PACKS.of(language)
    .answers()
    .filter((word) => word.replaceAll("œ", "oe").length === 5);
  expect(turn.wordsBefore.value).toBe(fives.length);
});

test("each language has its own daily, streak and statistics, and English's are those without one", async () => {
  const { call, win, stats, start } = await open();
  const daily = { game: "wordguess", daily: DATE };
  const spanish = await win({ ...daily, language: "es" });
  expect((await stats()).wordguess).toMatchObject({ played: 0, streak: 0 });
  expect((await stats("?language=es")).wordguess).toMatchObject({ played: 1, streak: 1 });
  expect((await start({ ...daily, language: "es" })).id).toBe(spanish.id);

  const english = await win(daily);
  expect(english.settings).toEqual({ daily: DATE });
  expect((await start({ ...daily, language: "en" })).id).toBe(english.id);
  expect(await stats("?language=en")).toEqual(await stats());

  const { id: list } = (await call("POST", "/lists?language=fr", "maison")).body;
  await win({ game: "hangman", list });
  await win({ game: "hangman", list: "fr-animals" });
  await win({ game: "hangman", list, language: "de" });
  const played = async (language) => (await stats(`?language=${language}`)).hangman.played;
  expect(await Promise.all(["en", "fr", "de", "es"].map(played))).toEqual([1, 1, 1, 0]);
});

test("a private key orders each language's calendar in its own way", async () => {
  const { service, start } = await open({ dailyKey: "secret" });
  async function dayOf(language) {
    const { id } = await start({ game: "ladder", daily: DATE, language });
    const line = (await answersOf(service, id)).join(" ");
    return [...PACKS.of(language).calendar("ladder")].find(([, words]) => words.toLowerCase() === line)[0];
  }
  expect(new Set(await Promise.all(["en", "es", "fr"].map(dayOf))).size).toBe(3);
});

test("a language without built-in words is refused, with those that have them", async () => {
  const { call } = await open();
  for (const reply of [
    await call("POST", "/games", { game: "hangman", language: "nl" }),
    await call("GET", "/stats?language=nl"),
    await call("GET", "/lists?language=nl"),
  ])
    expect(reply.body).toMatchObject({ code: "invalid-request", detail: expect.stringMatching(/language.*es, fr/) });
});

test("Spanish Word Guess takes words, with or without accents, and nothing else", async () => {
  const { start, guess } = await open();
  const view = await start({ game: "wordguess", language: "es" });
  expect((await guess(view, "AEIOU")).code).toBe("not-a-word");
  expect((await guess(view, "which")).code).toBe("not-a-word");
  expect((await guess(await guess(view, "niños"), "comia")).turn).toBe(2);
});

test("a language's lists hold every answer, and their ids work wherever a list's does", async () => {
  const { url, call, start, service } = await open();
  const { lists } = (await call("GET", "/lists?language=de", undefined, { "accept-language": "fr" })).body;
  expect(lists.slice(2, 4)).toMatchObject([{ id: "de-hard" }, { id: "de-animals", title: "Animaux" }]);
  const levels = await Promise.all(lists.slice(0, 3).map(({ id }) => call("GET", `/lists/${id}`)));
  expect(levels.flatMap(({ body }) => body.entries)).toHaveLength(PACKS.of("de").answers().length);

  expect(await start({ game: "hangman", list: "de-easy" })).toMatchObject({ language: "de", lives: 8 });
  expect((await start({ game: "hangman", list: "animals", language: "it" })).settings).toEqual({ list: "it-animals" });
  const { code } = (await call("POST", "/rooms", { game: "hangman", list: "de-animals" })).body;
  const pupil = await newPupil(url, code, "Mia");
  const { id } = (await pupil("POST", "/games", { game: "hangman", room: code })).body;
  expect(PACKS.list("de-animals").entries.map(({ word }) => word.toLowerCase())).toContain(await answerOf(service, id));

  for (const list of ["en-animals", "es-easy-en", "es-animals-es", "es-animals-nl", "nl-animals", "es-"])
    expect((await start({ game: "hangman", list })).code, list).toBe("not-found");
});

test("a topic is played with clues in another language, or with pictures alone", async () => {
  const { call, start, service } = await open();
  const clueOf = async (list, word) =>
    (await call("GET", `/lists/${list}`)).body.entries.find((each) => each.word === word)?.clue;
  expect(await clueOf("es-animals-en", "gato")).toBe("cat – A pet that purrs");
  expect(await clueOf("es-animals-en", "koala")).toMatch(/^A sleepy/);
  expect(await clueOf("animals-de", "cat")).toMatch(/^Katze – /);
  expect(await clueOf("fr-animals-pictures", "chat")).toBe("🐈");
  expect(await clueOf("fr-animals-pictures", "morse")).toBeUndefined();

  const { id, clue } = await start({ game: "hangman", list: "es-animals-pictures" });
  expect(clue).toBe(await clueOf("es-animals-pictures", await answerOf(service, id)));
});

test("a list can ask for exact accents, and still takes the dictionary's words", async () => {
  const { call, start, guess } = await open();
  const listOf = async (query) => (await call("POST", `/lists?language=fr${query}`, "élève")).body.id;
  expect((await guess(await start({ game: "wordguess", list: await listOf("") }), "eleve")).status).toBe("won");

  const view = await start({ game: "wordguess", list: await listOf("&accents=exact") });
  expect(view.keys.flat()).toEqual(expect.arrayContaining([..."éèêçù"]));
  const next = await guess(await guess(view, "eleve"), "école");
  expect(next.rows.map(({ marks }) => marks)).toEqual(["wcwcc", "cwwmc"]);
  expect((await guess(next, "ÉLÈVE")).status).toBe("won");
  expect((await call("POST", "/lists?accents=loose", "élève")).body.detail).toMatch(/accents.*exact/);
});

test("a guess that spells ß as ss can be sent again", async () => {
  const { call, start, guess } = await open();
  const { id: challenge } = (await call("POST", "/challenges", { game: "anagram", word: "Straße", language: "de" }))
    .body;
  const view = await start({ game: "anagram", challenge });
  expect([(await guess(view, "strasse")).status, (await guess(view, "strasse")).status]).toEqual(["won", "won"]);
});

test("a nickname is judged in the pupil's language and the room's, and in no other", async () => {
  const { url, call } = await open();
  async function joins(list, name, language) {
    const { code } = (await call("POST", "/rooms", { game: "hangman", list })).body;
    const pupil = await newClient(url);
    return (await pupil("POST", `/rooms/${code}/players`, { name }, { "accept-language": language })).status === 201;
  }
  expect(await joins("animals", "Gilipollas", "es")).toBe(false);
  expect(await joins("es-animals", "Gilipollas", "en")).toBe(false);
  expect(await joins("es-animals", "Concha", "es")).toBe(true);
  expect(await joins("fr-animals", "Shag", "fr")).toBe(true);
});

test.each(CATALOGUES)("a problem's detail follows Accept-Language: $tag", async ({ tag, problems }) => {
  const { url } = await open();
  const { body } = await client(url)("GET", "/lists/none", undefined, { "accept-language": `nl, ${tag}-XX;q=0.5` });
  expect(body.detail).toBe(problems["not-found"]({ thing: "list" }));
});

test.each(CATALOGUES)("a list's CSV is headed in $tag, and reads back as it was", async ({ tag, editor }) => {
  const { url, call, player } = await open();
  const { id, entries } = (await call("POST", "/lists", "otter\tSwims well\nheron\tWades in ponds")).body;
  const headers = { authorization: `Bearer ${player.token}`, "accept-language": tag };
  const csv = await (await fetch(`${url}/lists/${id}/words.csv`, { headers })).text();
  expect(csv).toContain(`${editor.headings.word},${editor.headings.clue}`);
  expect((await call("POST", "/lists", csv)).body.entries).toEqual(entries);
});
