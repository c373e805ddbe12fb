import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { inEnglish } from "../../test/support/english.ts";
import { brief, read, sheetRows, workbook } from "../../test/support/lists.ts";
import { PACKS } from "../languages/installed.ts";
import { layoutOf } from "./columns.ts";
import { readListFile } from "./file.ts";
import { tableIn } from "./formats/choose.ts";
import { LOCAL_LIMITS } from "./reading.ts";
import { itemsOf } from "./rows.ts";

const sample = (name) => readFileSync(`test/fixtures/wordlists/${name}`);

const samples = Object.entries(JSON.parse(sample("expected.json")));

test.each(samples)("%s", async (name, { entries, language, error }) => {
  const reading = inEnglish(readListFile(`test/fixtures/wordlists/${name}`, {}));
  if (error) return expect(reading).rejects.toThrow(error);
  expect((await reading).entries.map(Object.values)).toEqual(entries);
  if (language) expect(language).toContain((await reading).language);
});

test.each(samples.filter(([name, { error }]) => !error && name !== "polish.dic"))(
  "%s, with no name",
  async (name, { entries }) => expect((await read(sample(name))).entries.map(Object.values)).toEqual(entries),
);

test.each([
  [
    "Dear parents,\n\nHere are the words for this week:\n\ncat\nice cream\n\nThe test is on Friday.\n\nThanks,\nAnn Lee",
    "cat|ice cream",
  ],
  [
    "Hi all,\nThis week's words are: cat, dog, hen and fox.\nPlease practise, as ever.\nBest wishes\nMr Day",
    "cat|dog|hen|fox",
  ],
  ["From: a@school.example\nSubject: Spelling\n\nHello,\n> 1. cat\n> 2. dog\nSent from my phone", "cat|dog"],
  ["Good morning!\nWe will have a test on these words on\nFriday.\n\ncat\ndog\n\nSee you soon!\nMrs Day", "cat|dog"],
  ["hello\nthanks\ndear\ngood morning", "hello|thanks|dear|good morning"],
  ["word\nwork\nworld", "word|work|world"],
  ["Word\notter\nheron", "otter|heron"],
  ["1. cat 2. dog 3. hen", "cat|dog|hen"],
  ["1.\tcat - a pet\n2.\tdog - it barks", "cat=a pet|dog=it barks"],
  ["•\tcat\n•\tdog", "cat|dog"],
  ["# Pets\n- **cat**: a pet\n- dog = it barks", "cat=a pet|dog=it barks"],
  ["big: large, huge\nsmall: tiny, little", "big=large, huge|small=tiny, little"],
  ["Animals: cat, dog, hen\nFruit: fig, pear, plum", "cat|dog|hen|fig|pear|plum"],
  ["cat dog hen fox owl", "cat|dog|hen|fox|owl"],
  ["a piece of cake\nbreak a leg\nonce in a blue moon", "a piece of cake|break a leg|once in a blue moon"],
  ["cat\tdog\then\nfox\towl\tbee", "cat|dog|hen|fox|owl|bee"],
  ["sep=|\rHinweis|Wort\rbellt|Hund", "Hund=bellt"],
  ["perro,dog\ngato,cat", "perro=dog|gato=cat"],
  ["Animal,Sound\ncow,moo\ncat,miaow", "cow=moo|cat=miaow"],
  [
    "It has a long trunk;elephant\nIt has black stripes;zebra",
    "elephant=It has a long trunk|zebra=It has black stripes",
  ],
  [
    "cell,the unit of life, they say\natom,a very small thing",
    "cell=the unit of life, they say|atom=a very small thing",
  ],
  ["cell,unit of life;atom,a small thing;", "cell=unit of life|atom=a small thing"],
  ['cat\t"purrs a lot\ndog\tsays "woof"', 'cat="purrs a lot|dog=says "woof"'],
  ['Word,Clue\ncat,"two\nlines"\ndog', "cat=two lines|dog"],
  ["#separator:tab\nA {{c1::cat}} purrs\t", "cat=A … purrs"],
  ['<kvtml><e><o l="es">sol</o><t>sun &amp; star</t></e></kvtml>', "sol=sun & star"],
  [
    '<kvtml><entries><entry><translation id="0"><text>owl</text><comment>Hoots</comment></translation></entry></entries></kvtml>',
    "owl=Hoots",
  ],
  ['```json\n["cat"]\n```', "cat"],
  ['sep=;\r\ncat;"a pet"\r\ndog;"it barks"\r\n', "cat=a pet|dog=it barks"],
  ["#separator:tab\r\n#deck column:1\r\nPets\tcat\ta pet\r\n", "cat=a pet"],
  ["Hello,\nGoodbye,\nPlease,\nThanks,\nSorry", "Hello|Goodbye|Please|Thanks|Sorry"],
  ["cat\ndog\n\nThanks!\nMrs Lee", "cat|dog"],
  ["cat\ndog\nBest wishes,\nAnn", "cat|dog"],
  ["1. cat\t3. hen\n2. dog\t4. fox", "cat|hen|dog|fox"],
  ["1.\tcat\t3.\then\n2.\tdog\t4.\tfox", "cat|hen|dog|fox"],
  ["1. cat\t1. gato\n2. dog\t2. perro", "cat=1. gato|dog=2. perro"],
  ["orbit (noun): a path\nvast (adj) - huge", "orbit=a path|vast=huge"],
  ["orbit (n.) a path round a star\nspin (v.) to turn", "orbit=a path round a star|spin=to turn"],
  ["orbit (n.)\ta path\nspin [verb]\tto turn", "orbit=a path|spin=to turn"],
  ["orbit (n.)   spin (v.)   vast (adj.)", "orbit|spin|vast"],
  ["Rosa Parks\nMartin Luther King Jr.\nGandhi", "Rosa Parks|Martin Luther King Jr.|Gandhi"],
  ["Name: ______  Date: ____\n\n1. cat ______\n2. name: ______", "cat|name"],
  ["cat::a pet\ndog::it barks", "cat=a pet|dog=it barks"],
  ["cat##a pet\ndog##it barks", "cat=a pet|dog=it barks"],
  ["**orbit** (noun): a path\n**spin** (verb): to turn", "orbit=a path|spin=to turn"],
  ["Subject: who acts\nVerb: a doing word", "Subject=who acts|Verb=a doing word"],
  ["orbit\na path round a star\n\nspin\nto turn very fast", "orbit=a path round a star|spin=to turn very fast"],
  ["cat\nonce upon a time\ndog\nhot air balloon", "cat|once upon a time|dog|hot air balloon"],
  ["List 1\tList 2\ncat\tdog\nfox\towl", "cat|dog|fox|owl"],
  ["Name: ____\tDate: ____\ncat\tdog\then\nfox\towl\tbee", "cat|dog|hen|fox|owl|bee"],
  ["cat:a pet|dog:it barks", "cat=a pet|dog=it barks"],
  ["cat - a pet, dog - it barks", "cat=a pet|dog=it barks"],
  [
    "Hello!\nHow are you?\nThank you.\nBest wishes\nSee you soon.\nGoodbye",
    "Hello!|How are you?|Thank you.|Best wishes|See you soon.|Goodbye",
  ],
  ["pequeño/a\nrojo/-a\nalto/alta\nel/la estudiante\nand/or", "pequeño|rojo|alto|el estudiante|and/or"],
  ["maison (f)\npetit(e)\nactif, -ive\nami·e·s\nBrussel·les", "maison|petit|actif|ami|Brussel·les"],
  [
    "der Tisch, -e\ttable\nder Apfel, Ä-\tapple\ndas Kind, die Kinder\tchild\nhelfen (+ Dat.)\tto help",
    "der Tisch=table|der Apfel=apple|das Kind=child|helfen=to help",
  ],
  ["word,clue\n-ing,an ending", "-ing=an ending"],
  ["```tsv\ncat\ta pet\ndog\tit barks\nhen\tit clucks\n```", "cat=a pet|dog=it barks|hen=it clucks"],
  ["der Tisch; -e\ndie Lampe,  -n", "der Tisch|die Lampe"],
  ["stanco/a/i/e\ttired\n~~bello~~\tfine", "stanco=tired|bello=fine"],
  ["μήλο· γάτα· σκύλος", "μήλο|γάτα|σκύλος"],
  ["-cat\n-dog", "cat|dog"],
  ["Nº;Nivel;PALABRA;Ejemplo;DEFINICIÓN\n1;A1;mesa;La mesa es roja;mueble", "mesa=mueble"],
  ["a1b2,cat,a pet\nc3d4,dog,barks\ne5f6,hen,clucks", "cat=a pet|dog=barks|hen=clucks"],
  ["cell\tthe unit\nof all living things\nion\tcharged", "cell=the unit of all living things|ion=charged"],
  ["word,clue\n<b>cat</b>,a&nbsp;pet<br>purrs\n`dog`,it *barks*", "cat=a pet purrs|dog=it barks"],
  ["猫 cat\n犬 dog", "猫=cat|犬=dog"],
  ["猫：cat\n狗：dog", "猫=cat|狗=dog"],
  ["قطة، كلب، طائر", "قطة|كلب|طائر"],
  ["noon - 12:00\nlunch at 1:30", "noon=12:00|lunch at 1:30"],
  ["cat    dog\nhen    fox\nowl    bee", "cat|dog|hen|fox|owl|bee"],
  ['{"cat":"a pet"}', "cat=a pet"],
  ['{"words":[{"Term":"cat","Definition":"a pet"}]}', "cat=a pet"],
])("%j", async (text, entries) => expect(brief(await read(text))).toBe(entries));

test.each([
  [{ separator: "none" }, "yes, please", "yes, please"],
  [{ separator: "space" }, "cat dog", "cat|dog"],
  [{ separator: "comma" }, "perro, dog\ngato, cat", "perro=dog|gato=cat"],
  [{ column: "2" }, "perro,dog\ngato,cat", "dog=perro|cat=gato"],
  [{ column: "english" }, "Spanish,English\nperro,dog", "dog=perro"],
  [{ clueColumn: "none" }, "perro,dog\ngato,cat", "perro|gato"],
  [{ clueColumn: "example" }, "Word,Clue,Example\ncat,a pet,My cat purrs", "cat=My cat purrs"],
  [{ column: "all" }, "cat,dog\nhen,fox", "cat|dog|hen|fox"],
])("the option %j", async (options, text, entries) => expect(brief(await read(text, options))).toBe(entries));

test.each([{ separator: "dots" }, { encoding: "klingon" }, { column: "9" }, { language: "?" }])(
  "%j is refused",
  (options) => expect(read("cat,a pet", options)).rejects.toMatchObject({ code: "invalid-request" }),
);

test("a clue is kept when it is the first, far down a list", async () => {
  expect(brief(await read(`${"cat\n".repeat(300)}owl - it hoots`))).toBe("cat|owl=it hoots");
});

test("quoted cells of several lines are whole wherever they fall in a long file", async () => {
  const words = PACKS.usual.dictionaryWords(4).slice(0, 1000);
  const { entries } = await read(`Word,Clue\n${words.map((word) => `${word},"one\ntwo, three"`).join("\n")}`);
  expect(entries).toEqual(words.map((word) => ({ word, clue: "one two, three" })));
});

test("a subheading among words with clues is kept, and flagged", async () => {
  const { entries, notes } = await read("Word,Clue\ncat,purrs\nBirds,\nowl,hoots\nhen,clucks");
  expect([entries.length, notes[0].text]).toEqual([4, expect.stringContaining("“Birds”")]);
});

test("a doubtful line is kept, and named in a note", async () => {
  const reading = await read("cat\ndog\nhen\nfox\nBring a pencil and a ruler tomorrow");
  expect([reading.entries.length, reading.notes[0].text]).toEqual([5, expect.stringContaining("Bring a pencil")]);
});

test.each([
  [
    'Week,Red,Blue\n1,"cat, dog",hen\n2,fox,"owl, bee, ant"',
    "Week 1 – Red: cat dog|Week 1 – Blue: hen|Week 2 – Red: fox|Week 2 – Blue: owl bee ant",
  ],
  ["Week,Group,Word\n1,Red,cat\n1,Red,dog\n1,Blue,hen\n1,Blue,fox", "Week 1 – Red: cat dog|Week 1 – Blue: hen fox"],
  [
    "KW;Rot;Blau\n2;Haus, Maus;Hund\n3;Baum;Igel, Esel",
    "KW 2 – Rot: Haus Maus|KW 2 – Blau: Hund|KW 3 – Rot: Baum|KW 3 – Blau: Igel Esel",
  ],
  [
    "Date;Red;Blue\n4/1;cat;hen\n11/1;dog;owl",
    "Date 4/1 – Red: cat|Date 4/1 – Blue: hen|Date 11/1 – Red: dog|Date 11/1 – Blue: owl",
  ],
  ["Semaine 1;Semaine 2\nchat;pain\nchien;lait", "Semaine 1: chat chien|Semaine 2: pain lait"],
  ["Week 1: cat, dog\nWeek 2: hen, fox", "Week 1: cat dog|Week 2: hen fox"],
  ["Animals\ncat\ndog\n\nFruit\nfig\npear", "Animals: cat dog|Fruit: fig pear"],
  ["Week 1\nRed:\ncat\nBlue:\ndog\nWeek 2\nRed:\nhen", "Week 1 – Red: cat|Week 1 – Blue: dog|Week 2 – Red: hen"],
])("the headings of %j make lists", async (text, expected) => {
  const table = await tableIn(Buffer.from(text), {}, LOCAL_LIMITS);
  const lists = {};
  for (const { list, word, skip } of itemsOf(table, layoutOf(table, {})))
    if (!skip) lists[list] = `${lists[list] ?? `${list}:`} ${word}`;
  expect(Object.values(lists).join("|")).toBe(expected);
});

test("a time in a workbook's cell stays a time", async () => {
  const styles = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>';
  const time = '<c r="B2" s="1"><v>0.3125</v></c></row>';
  const rows = sheetRows([["Word", "Clue"], ["breakfast"]]).replace(/<\/row>$/, time);
  expect(brief(await read(workbook({ Day: rows }, styles)))).toBe("breakfast=07:30");
});

test("a cover sheet gives way to the sheet with the words", async () => {
  const book = workbook({
    Cover: sheetRows([["Exported today"]]),
    Words: sheetRows([
      ["Word", "Clue"],
      ["cat", "a pet"],
    ]),
  });
  expect(brief(await read(book))).toBe("cat=a pet");
});

test("a lone column's heading is no word, below a title too", async () => {
  expect(
    brief(await read(workbook({ One: sheetRows([["Unit 3 vocabulary"], [], ["Term"], ["delta"], ["true"]]) }))),
  ).toBe("delta|true");
});

test("a workbook's other sheets are named, and can be chosen", async () => {
  const book = workbook({ Blank: "", One: sheetRows([["cat", "a pet"]]), Two: sheetRows([["dog"], ["hen"]]) });
  expect((await read(book)).notes).toContainEqual({ text: expect.stringContaining("Two"), option: "sheet" });
  expect(brief(await read(book, { sheet: "two" }))).toBe("dog|hen");
  expect(brief(await read(book, { sheet: "2" }))).toBe("cat=a pet");
});

test.each(["utf-16le", "utf-16be"])("%s with no mark is refused by name, and read when named", async (encoding) => {
  const bytes = iconv.encode("кошка\r\nдом", encoding);
  await expect(read(bytes)).rejects.toThrow("UTF-16 with no byte-order mark");
  expect(brief(await read(bytes, { encoding }))).toBe("кошка|дом");
});

test.each([
  ["кошка", "windows-1251"],
  ["θάλασσα", "windows-1253"],
  ["ışık", "windows-1254"],
])("%s in %s gets a note, and is read when named", async (word, encoding) => {
  const bytes = iconv.encode(word, encoding);
  expect((await read(bytes)).notes[0]).toEqual({ text: expect.stringContaining("Windows-1252"), option: "encoding" });
  expect(brief(await read(bytes, { encoding }))).toBe(word);
});
