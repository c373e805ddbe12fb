// Writes a release's sample database, with what the API says of it. Its argument is the version, if not package.json's.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { version } from "../package.json";
import { browserId } from "../src/dealing/ordered-ids.ts";
import type { GameRequest } from "../src/dealing/settings.ts";
import { DAY_MS, utcDate } from "../src/engine/daily.ts";
import type { Action, Entry } from "../src/engine/game.ts";
import { DAILY_GAMES, GAME_NAMES } from "../src/games/rules.ts";
import { packed } from "../src/jobs/packed-list.ts";
import { type AssignmentRequest, setAssignments } from "../src/service/assignments.ts";
import { createChallenge } from "../src/service/challenges.ts";
import { noteLinkKept, requireClass } from "../src/service/classes.ts";
import { makeMove, startGame } from "../src/service/games.ts";
import { homeworkFor } from "../src/service/homework.ts";
import { createList, createLists, editList, type NewList } from "../src/service/lists.ts";
import { takeOfflineGame } from "../src/service/offline.ts";
import { forgetPlayer } from "../src/service/player-data.ts";
import { createPlayer } from "../src/service/players.ts";
import { changeRoom, createRoom, requireRoom } from "../src/service/rooms.ts";
import { createClass, type Pupil, pupilsIn } from "../src/service/roster.ts";
import { joinRoom, setRemoved } from "../src/service/seats.ts";
import { checkDatabase, closeService, openService, type Player } from "../src/service/service.ts";
import { classWithDeviceCode, deviceCode, signInOnDevice, signInWithCard } from "../src/service/sign-in.ts";
import { redeemTransferCode, transferCode } from "../src/service/transfers.ts";
import { classPath, editPath } from "../src/ui/links.ts";
import { startServer } from "../src/web/server.ts";

const NAME = `test/fixtures/databases/${process.argv[2] ?? version}`;
if (existsSync(`${NAME}.json`)) throw new Error(`${NAME}.db is kept as it was written. Name the next release.`);
// One without its replies was never finished.
for (const ending of [".db", ".db-wal", ".db-shm"]) rmSync(NAME + ending, { force: true });

// It begins a week ago, so that a refresher can fall due.
let now = Date.now() - 7 * DAY_MS;
const service = await openService(`${NAME}.db`, { now: () => ++now });

type Caller = Player & { token: string };

/** The API's replies to these are kept. */
const reads: { token: string; path: string }[] = [];
/** What only pages show: each is asked for with some cookies, or posted a form, and then has these texts. */
const visits: { cookies?: object; path: string; form?: object; shows: string[] }[] = [];

const read = ({ token }: Caller, ...paths: string[]): number => reads.push(...paths.map((path) => ({ token, path })));

const wordsIn = async (id: string): Promise<string[]> =>
  (await service.store.db.selectFrom("games").select("word").where("id", "=", id).executeTakeFirstOrThrow()).word.split(
    "\n",
  );

/** `:win` guesses the answers, and `:first` the first of them. Returns the game's id. */
async function playUnread(player: Player, request: GameRequest, ...moves: string[]): Promise<string> {
  const { id } = (await startGame(service, player, request)).view;
  const words = await wordsIn(id);
  const texts = moves.flatMap((move) => ({ ":win": words, ":first": words.slice(0, 1) })[move] ?? move);
  for (const [turn, text] of texts.entries()) {
    const action = text.startsWith(":") ? { type: text.slice(1) } : { type: "guess", text };
    await makeMove(service, player, id, turn, action as Action);
  }
  return id;
}

async function play(player: Caller, request: GameRequest, ...moves: string[]): Promise<string> {
  const id = await playUnread(player, request, ...moves);
  read(player, `/games/${id}`);
  return id;
}

const listOf = (title: string, language: string, words: (string | Entry)[]): NewList =>
  packed({ title, language, entries: words.map((word) => (typeof word === "string" ? { word } : word)) });

const [teacher, player] = [await createPlayer(service), await createPlayer(service)];
const asTeacher = { wordnook: teacher.token };

// Lists: a plain one, an edited one with every choice, and a term's.
const french = await createList(
  service,
  teacher,
  listOf("Mots", "fr", [{ word: "élève", clue: "À l’école" }, "arc-en-ciel", "straße"]),
);
const exact = await createList(service, teacher, listOf("Draft", "es", ["gato"]));
await editList(service, teacher, exact.id, {
  ...listOf("Acentos", "es", [{ word: "Camión", clue: "Lleva carga", spoken: "camion", emoji: "🚚" }]),
  accents: "exact",
  showClues: true,
  lowerCase: true,
  alphabetical: true,
  picture: "snowman",
});
const TERM = {
  "Week 1 – Red": ["said", "ox"],
  "Week 1 – Blue": ["once", "otter"],
  "Week 2 – Red": ["because"],
  "Week 2 – Blue": ["friend"],
};
const drafts = Object.entries(TERM).map(([title, words]) => listOf(title, "en", words));
const term = (await createLists(service, teacher, drafts)).map(({ id }) => id);
const [red = "", blue = "", laterRed = ""] = term;
read(teacher, ...[french.id, exact.id, ...term].map((id) => `/lists/${id}`));
visits.push({ path: editPath(exact.id, exact.key, "/edit"), shows: ["Acentos", "Camión", "camion", "🚚"] });

// A class's first week: homework for a group, for chosen pupils and for all, with words known, helped and missed.
const { id: classId, key: classKey } = await createClass(service, teacher, {
  name: "Owls",
  timeZone: "Europe/London",
  pupils: [{ name: "Amy", group: "Red" }, { name: "Benoît", group: "Blue" }, { name: "Cyrus" }],
});
const owls = await requireClass(service, teacher, classId);
await noteLinkKept(service, owls);
const [amy, benoit, cyrus] = (await Promise.all(
  (
    await pupilsIn(service, owls)
  ).map(async (pupil) => ({
    ...pupil,
    classId,
    token: await signInWithCard(service, pupil.code),
  })),
)) as [Caller & Pupil, Caller & Pupil, Caller & Pupil];

async function set(request: AssignmentRequest): Promise<GameRequest> {
  const [assignment] = await setAssignments(service, teacher, await requireClass(service, teacher, classId), [request]);
  return { game: request.game, assignment };
}

const spelling = await set({ game: "spell", prompt: "look", list: red, group: "Red" });
await play(amy, spelling, "sed", ":hint", ":win");
await play(amy, spelling, ":win");
const guessing = await set({ game: "wordguess", list: red, pupils: [cyrus.id] });
await play(cyrus, guessing, "sand", ":give-up");
await play(benoit, await set({ game: "hangman", list: blue, group: "Blue" }), "z");
await play(amy, await set({ game: "anagram", list: exact.id }), ":give-up");
await play(benoit, await set({ game: "ladder", list: "easy" }), ":first", ":give-up");

// Its second: refreshers, homework that is still to come, a room, and a device of its own.
now += 7 * DAY_MS;
for (const pupil of [amy, benoit, cyrus]) {
  const refresher = (await homeworkFor(service, pupil)).homework.find(({ kind }) => kind === "refresher");
  if (refresher) await play(pupil, { game: refresher.game, assignment: refresher.id }, ":hint");
}
await set({ game: "spell", list: laterRed, group: "Red", from: utcDate(now + 7 * DAY_MS) });

async function join(who: Player, code: string, name: string): Promise<string> {
  return (await joinRoom(service, who, await requireRoom(service, code), name)).member.seat;
}

const { code: classRoom } = await createRoom(service, teacher, { game: "spell", list: blue, class: classId });
await join(amy, classRoom, "");
await play(amy, { game: "spell", room: classRoom }, "wuns", ":win");
const code = await deviceCode(service, owls);
const { deviceKey = "" } = (await classWithDeviceCode(service, code)) ?? {};
const tapped = { ...benoit, token: await signInOnDevice(service, [deviceKey], benoit.id) };
for (const pupil of [amy, tapped, cyrus]) read(pupil, "/assignments");
read(teacher, `/classes/${classId}/results.csv`, `/rooms/${classRoom}/results.csv`);
visits.push(
  { path: classPath(classId, "/cards", classKey), shows: ["Owls", "Benoît", amy.code] },
  { cookies: asTeacher, path: classPath(classId, "/term"), shows: ["Week 2", "Blue"] },
  { cookies: asTeacher, path: classPath(classId, `/assignments/${guessing.assignment}`), shows: ["said", "Cyrus"] },
  { cookies: asTeacher, path: classPath(classId, `/pupils/${amy.id}`), shows: ["sed", "wuns", "Camión"] },
  { path: `/p/${cyrus.code}`, shows: ["Cyrus", "Acentos"] },
  { cookies: { "wordnook-pupil": amy.token }, path: `/homework/${spelling.assignment}`, shows: ["Week 1 – Red"] },
  { path: "/device", form: { code }, shows: ["Owls", "Amy"] },
  { cookies: { "wordnook-device": deviceKey }, path: "/sign-in", form: { pupil: benoit.id }, shows: ["Week 1 – Blue"] },
);

// Each game, won, lost and under way, and each language.
const daily = utcDate(now);
for (const game of GAME_NAMES) {
  await play(player, { game }, ":hint", ":win");
  await play(player, { game, list: "animals" }, ":hint", ":give-up");
  await play(player, { game, level: "easy" }, ":hint");
}
for (const game of DAILY_GAMES) await play(player, { game, daily }, ":win");
for (const language of service.packs.languages.slice(1)) {
  await play(player, { game: "wordguess", daily, language }, ":win");
  await play(player, { game: "hangman", language }, "e");
}
await play(player, { game: "wordguess", daily: utcDate(now - 3 * DAY_MS), mode: "hard" }, "salet", ":win");
await play(player, { game: "hangman", level: "hard", reveal: 1, lives: 9 }, "zzzz", ":hint");
await play(player, { game: "quartet", level: "hard" }, ":first");
await play(player, { game: "ladder", level: "hard" }, ":first", ":hint");

// Runs: a second lap, a retry, a word that comes back, and a whiteboard's match.
const retry = await play(player, { game: "hangman", list: exact.id }, "o", ":give-up");
await play(player, { game: "hangman", list: exact.id }, "ó");
await play(player, { game: "hangman", list: exact.id, retry }, ":win");
await play(player, { game: "spell", list: exact.id }, "camion", ":win");
await play(player, { game: "spell", list: exact.id, prompt: "clue" }, "camion");
await play(teacher, { game: "hangman", list: french.id, match: "b" }, "q");

const challenge = await createChallenge(service, teacher, { game: "anagram", word: "decimal", clue: "In tens" });
await play(player, { game: "anagram", challenge }, "lamiced", "medical");
visits.push({ cookies: asTeacher, path: `/challenges/${challenge}`, shows: ["decimal"] });

// Played with no network: free play, and a daily.
const yesterday = { daily: utcDate(now - DAY_MS) };
const [word = ""] = await wordsIn(await playUnread(teacher, { game: "hangman", ...yesterday }));
for (const [settings, text] of [
  [{ list: "food" }, "bread"],
  [yesterday, word],
] as const) {
  const id = browserId();
  await takeOfflineGame(service, player, {
    id,
    game: "hangman",
    settings,
    words: [text],
    moves: [{ type: "guess", text }],
  });
  read(player, `/games/${id}`);
}

// A locked room: a seat that a shared device keeps, one that was removed, and one whose pupil deleted their data.
const { code: room } = await createRoom(service, teacher, { game: "hangman", list: french.id, picture: "snowman" });
const [removed, leaver] = [await createPlayer(service), await createPlayer(service)];
await setRemoved(service, teacher, room, await join(removed, room, "Gone"), true);
for (const [device, name] of [
  [leaver, "Left"],
  [player, "Earlier"],
] as const) {
  await join(device, room, name);
  await playUnread(device, { game: "hangman", room }, "q", ":win");
}
await forgetPlayer(service, leaver);
await join(player, room, "Zoë");
await play(player, { game: "hangman", room }, ":give-up");
await play(player, { game: "hangman", room }, ":hint");
await changeRoom(service, teacher, room, "locked");
const { code: ended } = await createRoom(service, teacher, { game: "quartet", list: "easy", rounds: 1 });
await join(player, ended, "Zoë");
await play(player, { game: "quartet", room: ended }, ":win");
await changeRoom(service, teacher, ended, "ended");
read(teacher, `/rooms/${room}/results.csv`, `/rooms/${ended}/results.csv`);
visits.push({
  cookies: { wordnook: player.token },
  path: "/join",
  form: { code: room, name: "earlier" },
  shows: ["Earlier"],
});

// A second device, joined to the first.
const phone = await createPlayer(service);
await play(phone, { game: "anagram", list: "animals" }, ":win");
const token = await redeemTransferCode(service, phone, (await transferCode(service, player, player.token)).code);
read({ ...player, token }, "/stats", ...service.packs.languages.slice(1).map((tag) => `/stats?language=${tag}`));

await checkDatabase(service);
const kept = {
  editPath: editPath(french.id, french.key),
  transferCode: (await transferCode(service, player, player.token)).code,
  replies: [] as object[],
  visits,
};
const { url, close } = await startServer(service, { host: "127.0.0.1", port: 0, rateLimit: "off", log: console.log });
for (const { token, path } of reads) {
  const reply = await fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  kept.replies.push({ token, path, reply: await reply.text() });
}
await close();
await closeService(service);
writeFileSync(`${NAME}.json`, `${JSON.stringify({ now, ...kept }, null, 2)}\n`);
