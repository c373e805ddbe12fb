import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { packed } from "../../src/jobs/packed-list.ts";
import { homeworkFor } from "../../src/service/homework.ts";
import { createLists } from "../../src/service/lists.ts";
import { createRoom } from "../../src/service/rooms.ts";
import { DAY, doHomework, newClass } from "../support/classes.ts";
import { newJar } from "../support/cookies.ts";
import { client, newServer } from "../support/server.ts";

async function newSchool(settings) {
  const parts = await newServer(settings);
  const owls = await newClass(parts);
  const path = `${parts.url}/classes/${owls.id}`;
  return { ...parts, ...owls, ...owls.pupils, path, link: `${path}?key=${owls.key}` };
}

const codeOn = ({ html }) => html.match(/class="code">([\w-]+)</)[1];

test("a program makes a class, sets homework, plays it as a pupil and reads a CSV that is safe to open", async () => {
  const { url, call } = await newServer();
  const made = await call("POST", "/classes", { name: 'Year "3"\r\n', pupils: ["=1+1", "Zoë, B"], timeZone: "UTC" });
  const { id, editUrl, pupils } = made.body;
  expect([made.status, pupils.map(({ name }) => name)]).toEqual([201, ["=1+1", "Zoë, B"]]);
  const list = (await call("POST", "/lists?language=en&filename=Week.txt", "said")).body.id;
  const assignment = (await call("POST", `/classes/${id}/assignments`, { game: "spell", list, prompt: "look" })).body
    .id;

  const pupil = client(url, (await client(url)("POST", "/pupils/sign-in", { code: pupils[0].code })).body.token);
  expect((await pupil("GET", "/assignments")).body).toEqual({
    assignments: [
      {
        id: assignment,
        game: "spell",
        prompt: "look",
        title: "Week",
        from: "2027-01-10",
        due: "2027-01-16",
        size: 1,
        asked: 0,
        finished: false,
        review: false,
      },
    ],
  });
  const deal = () => pupil("POST", "/games", { game: "spell", assignment });
  for (const attempts of [["@sed", "said"], ["said"]]) {
    const { status, body } = await deal();
    expect([status, body.show, body.settings]).toEqual([201, "said", { assignment }]);
    for (const [turn, text] of attempts.entries())
      await pupil("POST", `/games/${body.id}/moves`, { turn, type: "guess", text });
  }
  expect(await deal()).toMatchObject({ status: 409, body: { code: "assignment-done" } });

  const csv = await client(url)("GET", `/classes/${id}/results.csv${new URL(editUrl).search}`);
  expect(csv.headers.get("content-disposition")).toContain('filename="Year-3-2027-01-10.csv"');
  expect(parse(csv.text).map((row) => row.join("|"))).toEqual([
    "Pupil|Group|Assignment|Game|Starts|Due|Word|Result|Hints|Typed",
    "'=1+1||Week|Spell|2027-01-10|2027-01-16|said|right with help|0|'@sed",
    "Zoë, B||Week|Spell|2027-01-10|2027-01-16|said|not reached|0|",
  ]);
});

test("the private link works in any browser, is remembered there, and stops everywhere when it is replaced", async () => {
  const { url, player, path, link } = await newSchool();
  const [colleague, teacher, maker] = [newJar(), newJar(), newJar({ wordnook: player.token })];
  for (const visit of [colleague, teacher]) expect((await visit(link)).html).toContain("Keep a copy");
  expect((await teacher(`${path}/link/kept`, {})).html).not.toContain("Keep a copy");
  expect((await colleague(`${url}/teach`)).html).toContain("Owls");
  expect((await colleague(`${path}/link`)).html).toContain(link);

  const { address } = await teacher(`${path}/link`, { sure: "on" });
  const statuses = [colleague(path), newJar()(link), teacher(path), maker(path), newJar()(address)];
  expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([404, 404, 200, 200, 200]);
  expect((await teacher(path)).html).toContain("Keep a copy");
});

test("a form that is sent twice makes one class, one assignment and one card; a refused one comes back", async () => {
  const { url, store } = await newServer();
  const visit = newJar();
  const ticket = (await visit(`${url}/classes`)).html.match(/name="ticket" value="(.*?)"/)[1];
  const refused = await visit(`${url}/classes`, { ticket, name: "Owls", pupils: "<b>Sam\n<b>sam" });
  expect([refused.status, refused.html.includes("<b>Sam"), refused.html.includes("&lt;b>Sam\n")]).toEqual([
    409,
    false,
    true,
  ]);
  const twice = (address, form) => Promise.all([visit(address, form), visit(address, form)]);
  const [{ address }] = await twice(`${url}/classes`, { ticket, name: "Owls", pupils: "Sam" });
  const path = address.split("?")[0];
  await twice(`${path}/assignments`, { game: "spell", list: "easy" });
  const rows = (table) => store.db.selectFrom(table).selectAll().execute();
  expect([(await rows("classes")).length, (await rows("assignments")).length]).toEqual([1, 1]);
  const code = codeOn(await visit(`${path}/cards`));
  const replace = async () => codeOn(await visit(`${path}/pupils/${(await rows("pupils"))[0].id}/card`, { code }));
  const replaced = await replace();
  expect([replaced === code, await replace()]).toEqual([false, replaced]);
});

test("a pupil's card hides the browser's own player and classes until they sign out, or it is replaced", async () => {
  const { url, path, link, Amy } = await newSchool();
  const visit = newJar();
  await visit(link);
  const own = (await visit(`${url}/hangman`)).game.view.id;
  const sees = async () => [(await visit(`${url}/games/${own}`)).status, (await visit(path)).status];
  expect((await visit(`${url}/p/${Amy.code}`)).html).toContain("Hello, Amy!");
  await visit(`${url}/anagram`);
  expect([await sees(), (await visit(url)).address]).toEqual([[404, 404], `${url}/homework`]);
  await visit(`${url}/sign-out`, {});
  expect(await sees()).toEqual([200, 200]);

  await visit(`${url}/p/${Amy.code}`);
  await visit(link);
  expect(await sees()).toEqual([200, 200]);
  const atHome = newJar();
  await atHome(`${url}/p/${Amy.code}`);
  await visit(`${path}/pupils/${Amy.id}/card`, {});
  expect((await atHome(`${url}/homework`)).html).toContain("Type the code");
});

test("a teacher's browser that becomes the class's shows names and no results, until the private link takes it back", async () => {
  const parts = await newSchool();
  const { url, service, player, path, link, set, Amy } = parts;
  await doHomework(service, Amy, await set("said"), { said: ["sed"] });
  const visit = newJar({ wordnook: player.token });
  await visit(link);
  const code = codeOn(await visit(`${path}/devices`, {}));
  expect((await visit(`${url}/p/${code}`)).html).toContain('name="sure"');
  expect((await visit(`${url}/device`, { code })).html).toMatch(/Amy.*Ben.*Cy/);
  expect((await newJar()(`${url}/homework`)).html).not.toContain("Amy");
  expect((await newJar()(`${url}/sign-in`, { pupil: Amy.id })).status).toBe(404);

  const closed = [
    link,
    path,
    `${url}/api/v1${new URL(path).pathname}/results.csv`,
    ...["lists", "rooms", "classes", "data"].map((page) => `${url}/${page}`),
  ];
  const statuses = async () =>
    new Set((await Promise.all(closed.map((address) => visit(address)))).map(({ status }) => status));
  expect(await statuses()).toEqual(new Set([403]));
  expect((await visit(`${url}/data/delete`, { sure: "on" })).status).toBe(403);
  const home = await visit(`${url}/sign-in`, { pupil: Amy.id });
  expect(home.html).toMatch(/Next pupil.*All done/);
  expect(home.html + (await visit(`${url}/stats`)).html).not.toMatch(/\b(said|sed)\b/);
  expect(await statuses()).toEqual(new Set([403]));

  const other = await newClass(parts, "Di");
  for (const wrong of ["", path, `${url}/classes/${other.id}?key=${other.key}`])
    expect((await visit(`${url}/device/back`, { link: wrong })).status).toBe(422);
  await visit(`${url}/device/back`, { link: ` ${link} ` });
  expect(await statuses()).toEqual(new Set([200]));
});

test("on a class's device, a result is shown to whoever has just played it, and not to the next who taps their name", async () => {
  const { url, service, player, id, listOf, path, set, Amy } = await newSchool();
  const [teacher, tablet] = [newJar({ wordnook: player.token }), newJar()];
  await tablet(`${url}/device`, { code: codeOn(await teacher(`${path}/devices`, {})) });
  const { code } = await createRoom(service, player, { game: "hangman", list: await listOf("snail"), class: id });
  await tablet(`${url}/sign-in`, { pupil: Amy.id });
  const results = [];
  for (const start of [`/homework/${await set("snail", { game: "hangman" })}`, `/r/${code}`]) {
    const ending = await tablet(`${url}${(await tablet(url + start)).game.path}/moves`, { turn: 0, type: "give-up" });
    expect(ending.html).toContain("snail");
    results.push(ending.address);
  }
  expect((await tablet(`${url}/r/${code}`)).html).toContain("You solved 0 of 1");
  for (const [action, form] of [
    ["sign-out", {}],
    ["sign-in", { pupil: Amy.id }],
  ]) {
    await tablet(`${url}/${action}`, form);
    for (const address of [...results, `${url}/r/${code}`])
      expect((await tablet(address)).address).toBe(`${url}/homework`);
  }
});

test("a pupil who is late for a locked room, or loses their card mid-word, is shown the way on", async () => {
  const { url, service, player, id, call, path, set, Amy } = await newSchool();
  const { code } = await createRoom(service, player, { game: "hangman", list: "food", class: id });
  await call("PATCH", `/rooms/${code}`, { state: "locked" });
  const amy = newJar();
  await amy(`${url}/p/${Amy.code}`);
  const { html } = await amy(`${url}/r/${code}`);
  expect(["locked", "Back to my homework", "nickname"].map((text) => html.includes(text))).toEqual([true, true, false]);
  const { game } = await amy(`${url}/homework/${await set("said")}`);
  await newJar({ wordnook: player.token })(`${path}/pupils/${Amy.id}/card`, {});
  expect((await amy(`${url}${game.path}/moves`, { turn: 0, text: "sed" })).html).toContain("Type the code");
});

test("a term takes its sheet's dates, names a list that does not suit, and moves when it is set again", async () => {
  const { service, store, clock, player, path, Amy, Cy } = await newSchool();
  const titles = ["11/01/2027", "18/01/2027", "01/02/2027"].map((date) => `Week of ${date} – Red`);
  const [{ id: lists }] = await createLists(
    service,
    player,
    titles.map((title) => packed({ title, language: "en", entries: [{ word: "said" }] })),
  );
  const visit = newJar({ wordnook: player.token });
  const offered = async () =>
    Array.from((await visit(`${path}/term`)).html.matchAll(/name="week-\d"(?: value="(.*?)")?/g), ([, date]) => date);
  expect(await offered()).toEqual(["2027-01-11", undefined, "2027-02-01"]);
  const form = { lists, game: "spell", "for Red": 0, "week-0": "2027-01-11" };
  expect((await visit(`${path}/term`, { ...form, game: "quartet" })).html).toContain(`(${titles[0]})`);
  await visit(`${path}/term`, { ...form, days: 4, prompt: "look" });
  clock.instant += 2 * DAY;
  expect((await visit(`${path}/term`)).html).toMatch(/value="look" checked.*name="days" value="4"/);
  await visit(`${path}/term`, { ...form, "week-1": "2027-01-25" });
  const rows = await store.db.selectFrom("assignments").select("starts").orderBy("starts").execute();
  expect(rows.map(({ starts }) => starts)).toEqual(["2027-01-11", "2027-01-25", "2027-02-01"]);
  expect(await offered()).toEqual(["2027-01-11", "2027-01-25", undefined]);
  expect((await visit(`${path}/pupils/${Cy.id}`)).html).toMatch(/No homework is to come.*Blue/);

  const starts = async () =>
    (await store.db.selectFrom("assignments").select("starts").orderBy("starts").execute()).map((row) => row.starts);
  const stacked = await visit(`${path}/term`, { ...form, "week-1": "2027-02-01", "week-2": "2027-02-01" });
  expect(stacked.html).toContain("“Week of 01/02/2027” must start after");
  // This week moves too, until somebody has played it.
  await visit(`${path}/term`, { ...form, "week-0": "2027-01-12" });
  expect(await starts()).toEqual(["2027-01-12", "2027-01-19", "2027-01-26"]);
  await doHomework(service, Amy, (await homeworkFor(service, Amy)).homework[0].id);
  await visit(`${path}/term`, { ...form, "week-0": "2027-01-18" });
  expect(await starts()).toEqual(["2027-01-12", "2027-01-25", "2027-02-01"]);
});

test("a trolley's tablet shows each class that it was given to", async () => {
  const parts = await newSchool();
  const { url, player } = parts;
  const [teacher, tablet] = [newJar({ wordnook: player.token }), newJar()];
  for (const { id } of [parts, await newClass(parts, "Di")])
    await tablet(`${url}/device`, { code: codeOn(await teacher(`${url}/classes/${id}/devices`, {})) });
  expect((await tablet(url)).html).toMatch(/(?=.*>Amy<)(?=.*>Di<)/);
  await teacher(`${parts.path}/devices/forget`, {});
  expect((await tablet(url)).html).not.toContain(">Amy<");
});

test("a stranger who guesses cards is stopped, on the page and in the API alike", async () => {
  const { url, clock, Amy } = await newSchool();
  const guess = (code, at) =>
    at % 2 ? newJar()(`${url}/p/${code}`) : client(url)("POST", "/pupils/sign-in", { code });
  const replies = await Promise.all(Array.from({ length: 220 }, (_, at) => guess(`WRONG${at}`, at)));
  expect(replies.filter(({ status }) => status === 422)).toHaveLength(200);
  expect((await guess(Amy.code, 0)).status).toBe(429);
  // The refusal's page gives a cookie, and with it an allowance that strangers cannot use up.
  const pupil = newJar();
  await pupil(`${url}/p/${Amy.code}`);
  expect((await pupil(`${url}/sign-in`, { code: Amy.code })).html).toContain("Hello, Amy!");
  clock.instant += DAY;
  expect((await guess(Amy.code, 0)).status).toBe(200);
});

test("with a teacher key, making a class needs it, and a colleague's link and a pupil's card do not", async () => {
  const { url, call, link, path, Amy } = await newSchool({ teacherKey: "chalk" });
  const make = (headers) => call("POST", "/classes", { name: "Foxes", pupils: ["Di"] }, headers);
  expect([(await make()).status, (await make({ "x-teacher-key": "chalk" })).status]).toEqual([403, 201]);
  const visit = newJar();
  expect((await visit(`${url}/classes`, { name: "Foxes", pupils: "Di" })).status).toBe(403);
  await visit(link);
  expect((await visit(`${path}/assignments`, { game: "spell", list: "easy" })).html).toContain("Set 1 assignment.");
  expect((await newJar()(`${url}/p/${Amy.code}`)).html).toContain("20 words");
});

test("a list's link leads a pupil to its homework until that is done, and missing work shows beside a full score", async () => {
  const { url, service, clock, player, path, listOf, set, Amy } = await newSchool();
  const list = await listOf("said");
  const [amy, teacher] = [newJar(), newJar({ wordnook: player.token })];
  const assignment = await set("", { list });
  await set("once twice");
  await amy(`${url}/p/${Amy.code}`);
  expect((await amy(`${url}/l/${list}`)).address).toBe(`${url}/homework`);
  await doHomework(service, Amy, assignment);
  expect((await amy(`${url}/l/${list}`)).html).toContain("Pick a game");
  expect((await teacher(`${url}/lists/${list}`)).html).toContain(`${url}/spell?list=${list}&amp;prompt=clue`);

  clock.instant += 7 * DAY;
  await set("thrice");
  expect((await teacher(path)).html).toMatch(/Amy<\/a><\/th><td[^>]*>100<sup>\*/);
  expect((await teacher(`${path}/pupils/${Amy.id}/report`)).html).toContain("not yet tried: 3 words");
});
