import { decodeHTMLAttribute } from "entities";
import { expect, test } from "vitest";
import { packed } from "../../src/jobs/packed-list.ts";
import { LIMITS } from "../../src/service/limits.ts";
import { createList } from "../../src/service/lists.ts";
import { newJar } from "../support/cookies.ts";
import { newServer } from "../support/server.ts";

/** What a page's form would send, untouched, of its inputs. */
function fieldsOf({ html }) {
  const inputs = html
    .match(/<input (?:[^">]|"[^"]*")*>/g)
    .filter((tag) => !/type="(file|checkbox)"/.test(tag) || / checked/.test(tag));
  const attribute = (tag, name) => decodeHTMLAttribute(tag.match(new RegExp(` ${name}="(.*?)"`))?.[1] ?? "");
  return Object.fromEntries(inputs.map((tag) => [attribute(tag, "name"), attribute(tag, "value")]));
}

const titlesOn = ({ html }) =>
  Array.from(html.matchAll(/<li><a href="\/lists\/\w+" dir="auto">(.*?)</g), ([, title]) => title);
const wordsOn = ({ html }) =>
  Array.from(html.matchAll(/<li><b .*?>(.*?)<\/li>/g), ([, row]) => row.replace(/<.*?>/g, "").trim());

async function newTeacher(settings) {
  const server = await newServer(settings);
  const jar = newJar();
  const visit = (path, form) => jar(new URL(path, server.url).href, form);
  await visit("/lists");
  return { ...server, visit };
}

test("a form that is sent twice at once makes one list, and both replies have its edit link", async () => {
  const { visit } = await newTeacher();
  const form = fieldsOf(await visit("/lists", { text: "otter\nheron" }));
  const [first, second] = await Promise.all([visit("/new-list", form), visit("/new-list", form)]);
  expect([first.address, wordsOn(second)]).toEqual([second.address, ["otter", "heron"]]);
  expect(second.html).toContain("Private edit link");
  expect(titlesOn(await visit("/lists"))).toEqual(["My words"]);
});

test("an edit that is sent twice is no conflict, but two different edits are", async () => {
  const { visit } = await newTeacher();
  const edit = (await visit("/new-list", { text: "otter" })).address.replace("?", "/edit?");
  const save = (form, word) => visit(edit, { ...form, "word-0-1-0": word }).then(({ status }) => status);
  const once = fieldsOf(await visit(edit));
  expect(await Promise.all([save(once, "heron"), save(once, "heron")])).toEqual([200, 200]);
  const twice = fieldsOf(await visit(edit));
  expect((await Promise.all([save(twice, "stork"), save(twice, "crane")])).sort()).toEqual([200, 409]);
});

test("a term that does not fit is not saved in part", async () => {
  const { visit } = await newTeacher();
  const weeks = LIMITS.lists / 2 + 1;
  const text = Array.from({ length: weeks }, (_, week) => `Week ${week}\ncat\ndog`).join("\n");
  const save = async () => visit("/new-list", { ...fieldsOf(await visit("/lists", { text })), do: "several" });
  await save();
  const reply = await save();
  const kept = titlesOn(await visit("/lists")).length;
  expect([reply.status, fieldsOf(reply)["title-1"], kept]).toEqual([422, "Week 1", weeks]);
});

test("under a long heading, a term's titles still differ", async () => {
  const { visit } = await newTeacher();
  const text = `# ${"Spellings ".repeat(9)}\nWeek 1\ncat\ndog\nWeek 2\nhen\nfox`;
  const saved = await visit("/new-list", { ...fieldsOf(await visit("/lists", { text })), do: "several" });
  expect(titlesOn(saved).map((title) => title.slice(-6))).toEqual(["Week 1", "Week 2"]);
});

test("a heading that is ticked joins the list below it, and added words the last", async () => {
  const { visit } = await newTeacher();
  const form = fieldsOf(await visit("/lists", { text: "Week 1\ncat\ndog\nWeek 2\nhen\nfox" }));
  const { html } = await visit("/new-list", { ...form, "use-0-1-0": "on", more: "owl, bee", do: "several" });
  expect(html).toMatch(/Saved 2 lists.*Week 1.*3 words.*Week 2.*4 words/);
});

test("a program's lines are saved as they stand", async () => {
  const { visit } = await newTeacher();
  const saved = await visit("/new-list", { text: "yes, please | polite\r\n\r\nWeek 3\na||b | c | d\npetit(e)" });
  expect(wordsOn(saved)).toEqual(["yes, please polite", "Week 3", "a|b c | d", "petit(e)"]);
});

test("a list that is opened and saved is unchanged, whatever its words look like", async () => {
  const { visit, call } = await newTeacher();
  const entries = [
    { word: "Word", clue: "Clue" },
    { word: "a - b" },
    { word: "1. petit(e)", clue: '<b>"x"</b> &amp;' },
  ];
  const { id, editUrl } = (await call("POST", "/lists", JSON.stringify(entries))).body;
  const edit = editUrl.replace("?", "/edit?");
  expect((await visit(edit, fieldsOf(await visit(edit)))).address).toBe(editUrl);
  expect((await call("GET", `/lists/${id}`)).body.entries).toEqual(entries);
});

test("a swap that would drop words is shown before it is saved", async () => {
  const { visit } = await newTeacher();
  const edit = (await visit("/new-list", { text: "otter | swimmer\nheron" })).address.replace("?", "/edit?");
  const held = await visit(edit, { ...fieldsOf(await visit(edit)), column: "2", language: "en" });
  expect([held.status, held.html]).toEqual([400, expect.stringContaining("has nothing in column 2")]);
  expect(wordsOn(await visit(edit, fieldsOf(held)))).toEqual(["swimmer otter"]);
});

test("a list that was stored before there was a limit opens, and can be made smaller", async () => {
  const { visit, service, player } = await newTeacher();
  const words = service.packs.usual.dictionaryWords(6).slice(0, 5000);
  const entries = words.map((word) => ({ word, clue: "猫".repeat(300) }));
  const { id, key } = await createList(service, player, packed({ title: "Large", language: "en", entries }));
  const edit = `/lists/${id}/edit?key=${key}`;
  const form = fieldsOf(await visit(edit));
  expect((await visit(edit, form)).status).toBe(413);
  expect((await visit(edit, { ...form, clue: "none" })).html).toContain("5000 words");
});

test("a form that is refused for its pace comes back, and can be sent again", async () => {
  const { visit, clock } = await newTeacher({ rateLimit: 10_000 });
  const form = { ...fieldsOf(await visit("/lists", { text: "otter" })), "word-0-1-0": "heron" };
  let reply = { status: 200 };
  for (let count = 0; count < 70 && reply.status !== 429; count++)
    reply = await visit("/new-list", { ...form, do: "update" });
  expect([reply.status, fieldsOf(reply)]).toEqual([429, { ...form, do: "update" }]);
  clock.instant += 60_000;
  expect(fieldsOf(await visit("/new-list", fieldsOf(reply)))["word-0-1-0"]).toBe("heron");
});

test.each([
  { source: "" },
  { source: "AAAA" },
  { draft: "AAAA" },
  { column: "9" },
  { language: "?" },
  { encoding: "x" },
])("a form with %j is refused by name", async (change) => {
  const { visit, logs } = await newTeacher();
  const reply = await visit("/new-list", { ...fieldsOf(await visit("/lists", { text: "otter" })), ...change });
  expect([reply.status, logs]).toEqual([400, []]);
  expect(reply.html).toContain('role="alert"');
});

test("a tag that the words contradict is not saved unasked", async () => {
  const { visit } = await newTeacher();
  const text = JSON.stringify({ language: "en", words: ["tröja", "byxor", "skjorta", "strumpa"] });
  const preview = await visit("/lists", { text });
  expect(preview.html).toMatch(/says that it is in English.*<option value selected>Choose a language/);
  expect((await visit("/new-list", { ...fieldsOf(preview), language: "" })).status).toBe(400);
});

test("a challenge whose language cannot be told asks for it, and a program's has none", async () => {
  const { visit, call } = await newTeacher();
  const asked = await visit("/challenges", { game: "hangman", word: "Zoë", language: "" });
  expect([asked.status, fieldsOf(asked).word]).toEqual([400, "Zoë"]);
  expect(asked.html).toContain("cannot be told");
  for (const [word, language] of [
    ["Zoë", "und"],
    ["José", "und"],
    ["cumpleaños", "es"],
    ["otter", "en"],
    ["château", "fr"],
    ["кошка", "ru"],
  ]) {
    const challenge = (await call("POST", "/challenges", { game: "hangman", word })).body.id;
    expect((await call("POST", "/games", { game: "hangman", challenge })).body.language).toBe(language);
  }
});
