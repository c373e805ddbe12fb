import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { dailyEntries } from "../../src/engine/daily.ts";
import { gameNamed } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { dailySource } from "../../src/service/daily.ts";
import { newPage } from "../support/browser.ts";
import { say } from "../support/english.ts";
import { madeUp, madeUpText } from "../support/made-up.ts";
import { newServer } from "../support/server.ts";

test("a pack whose files were fetched deals and judges in a browser, as it does on the server", async () => {
  const source = `
    import { dailyEntries } from "./engine/daily.ts";
    import { play } from "./engine/game.ts";
    import { INDEX_FILE, linesIn } from "./engine/pack.ts";
    import { Packs } from "./engine/packs.ts";
    import { gameNamed } from "./games/rules.ts";

    window.played = (async () => {
      const get = async (file) => [file, await (await fetch("/en/" + file)).text()];
      const index = await get(INDEX_FILE);
      const files = new Map([index, ...(await Promise.all(linesIn(index[1]).map(get)))]);
      const packs = new Packs(["en"], (_language, file) => files.get(file));
      const { usual } = packs;
      const source = { calendar: usual.calendar("wordguess"), findEntry: (word) => usual.findAnswer(word)?.entry };
      const entries = dailyEntries(source, "2027-01-10");
      const [game, lexicon] = [gameNamed("wordguess"), packs.lexicon("en")];
      const state = game.deal({ entries, language: "en" }, lexicon);
      const refusals = ["zzzzz", "salet"].map((text) => play(game, state, { type: "guess", text }, lexicon).refused);
      return { entries, refusals, topics: usual.topicIds() };
    })();`;
  const [script] = buildSync({
    stdin: { contents: source, resolveDir: "src" },
    bundle: true,
    write: false,
  }).outputFiles;
  const { url, service } = await newServer();
  const page = await newPage(url);
  await page.route("**/en/**", (route) =>
    route.fulfill({ body: readFileSync(`dist/languages${new URL(route.request().url()).pathname}`) }),
  );
  await page.goto("/healthz");
  await page.evaluate(script.text);
  expect(await page.evaluate("played")).toEqual({
    entries: dailyEntries(dailySource(service, gameNamed("wordguess")), "2027-01-10"),
    refusals: ["not-a-word", undefined],
    topics: PACKS.usual.topicIds(),
  });
});

test.each([
  [undefined, "There is no such game."],
  ["fr, en;q=0.8, qaa;q=0.5", "There is no such game."],
  ["en;q=0.5, fr, QAA-BR;q=0.8", madeUpText("There is no such game.")],
  ["qaa;q=0", "There is no such game."],
])("with Accept-Language %s, a problem's detail is %s", async (wanted, detail) => {
  const { call } = await newServer({ catalogues: [say, { ...madeUp, tag: "qaa" }] });
  const { body } = await call("GET", "/games/none", undefined, wanted && { "accept-language": wanted });
  expect(body).toMatchObject({ code: "not-found", detail });
});
