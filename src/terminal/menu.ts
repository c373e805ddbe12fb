import { homedir } from "node:os";
import { intro, isCancel, log, SELECT_INSTRUCTIONS, select, text } from "@clack/prompts";
import { Problem } from "../codes.ts";
import { LEVELS, type Level, takesOneWord } from "../engine/game.ts";
import { partsOfId } from "../engine/list-ids.ts";
import { hasReview } from "../games/reviews.ts";
import { DAILY_GAMES, GAME_NAMES, type GameName, gameNamed, isGameName } from "../games/rules.ts";
import { terminalOf } from "../games/terminal.ts";
import { allCatalogues, type Catalogue } from "../languages/catalogue.ts";
import { aboutGame, clueChoices, gameTitle, listTitle, ownName, problemText } from "../languages/wording.ts";
import { localDate, systemTimeZone } from "../service/daily.ts";
import { listWithClues } from "../service/lists.ts";
import { dailyGames, statsOf } from "../service/stats.ts";
import { boardText } from "../ui/board.ts";
import { resultText } from "../ui/result.ts";
import { showPage } from "./page.ts";
import { playOnScreen } from "./play.ts";
import { type PlayRequest, yesterdayNotes } from "./request.ts";
import { type Exit, withScreen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { statsLines } from "./stats.ts";
import { type Paint, padded, paintFor, widthOf, wrap } from "./style.ts";
import { useWordFile } from "./word-file.ts";

interface Choices {
  level?: Level;
  words?: { list: string; title: string };
}

interface Item<T extends string> {
  value: T;
  label: string;
  hint?: string;
}

/** Escape or Ctrl+C gives nothing. */
async function choose<T extends string>(message: string, options: Item<T>[], initialValue?: T): Promise<T | undefined> {
  const choice = await select<string>({ message, options, initialValue });
  return isCancel(choice) ? undefined : (choice as T);
}

function chooseGameName(say: Catalogue): Promise<GameName | undefined> {
  const games = GAME_NAMES.map((value) => ({
    value,
    label: gameTitle(say, value),
    hint: aboutGame(say, value).summary,
  }));
  return choose<GameName>(say.menu.whichGame, games);
}

async function chooseGame(say: Catalogue, { level, words }: Choices): Promise<PlayRequest | undefined> {
  const game = await chooseGameName(say);
  if (!game) return undefined;
  const run = { game, level, list: words?.list };
  if (!takesOneWord(gameNamed(game))) return run;
  const way = await choose(say.menu.whichWay, [
    { value: "run", label: say.menu.run },
    { value: "pair", label: say.menu.twoPlayers },
  ]);
  return way && (way === "run" ? run : { game, twoPlayer: true });
}

const todayOf = ({ service }: Sitting): string => localDate(service.now(), systemTimeZone());

/** Today's puzzles, each with how it stands. */
async function todaysItems(sitting: Sitting): Promise<(Item<GameName> & { finished: boolean })[]> {
  const { say, service, player } = sitting;
  const begun = await dailyGames(service, player, todayOf(sitting));
  const stats = await statsOf(service, player);
  const titleOf = (game: GameName): string => say.menu.today(gameTitle(say, game, true));
  const width = Math.max(...DAILY_GAMES.map((game) => widthOf(titleOf(game))));
  return DAILY_GAMES.map((game) => {
    const view = begun.find((each) => each.game === game);
    const result = view ? resultText(terminalOf(game), view, boardText(say, game)) : say.play.notStarted;
    const { streak } = stats[game];
    const standing = streak > 0 ? say.menu.withStreak(result, streak) : result;
    const finished = view !== undefined && view.status !== "playing";
    return { value: game, label: `${padded(titleOf(game), width)}   ${standing}`, finished };
  });
}

/** The id of a topic's list, with the clues that the player wants. */
async function chooseClues({ say, service, player }: Sitting, topic: string): Promise<string> {
  const choices = clueChoices(say, player.language).map(([value, label]) => ({ value, label }));
  return listWithClues(service, topic, await choose(say.languages.clues, choices));
}

async function chooseLanguage({ say, player }: Sitting, choices: Choices): Promise<void> {
  const languages = (await allCatalogues()).map((each) => ({ value: each.tag, label: ownName(each) }));
  player.language = (await choose(say.languages.words, languages, player.language)) ?? player.language;
  // A topic was chosen in the language before.
  if (choices.words && partsOfId(choices.words.list).name) choices.words = undefined;
}

/** Asks until a file can be read, or none is given. */
async function chooseFile(sitting: Sitting, initialValue?: string): Promise<Choices["words"]> {
  const typed = await text({ message: sitting.say.menu.whichFile, initialValue });
  if (typeof typed !== "string" || !typed.trim()) return undefined;
  // A file dragged into a terminal arrives in quotes.
  const path = typed
    .trim()
    .replace(/^(['"])(.*)\1$/, "$2")
    .replace(/^~(?=\/)/, homedir());
  try {
    const { list, notes } = await useWordFile(sitting, path);
    for (const line of notes) log.info(line);
    return { list, title: path };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    log.error(problemText(sitting.say, error));
    return chooseFile(sitting, typed);
  }
}

async function chooseWords(sitting: Sitting, current: Choices["words"]): Promise<Choices["words"]> {
  const { say, service, player } = sitting;
  const topics = service.packs
    .orUsual(player.language)
    .topicLists()
    .map((list) => ({ value: list.id, label: listTitle(say, list) }));
  const choice = await choose(say.menu.whichWords, [
    { value: "file", label: say.menu.ownFile },
    { value: "built-in", label: say.menu.builtIn },
    ...topics,
  ]);
  if (choice === "built-in") return undefined;
  const topic = topics.find(({ value }) => value === choice);
  if (topic) return { list: await chooseClues(sitting, topic.value), title: topic.label };
  return choice ? ((await chooseFile(sitting)) ?? current) : current;
}

/** On a screen of its own, as the menu leaves too little room above it. */
async function read(sitting: Sitting, title: string, body: (paint: Paint) => string[]): Promise<Exit> {
  const choice = await withScreen((screen) =>
    showPage(sitting, screen, {
      lines: () => [screen.paint("bold", title), "", ...body(screen.paint)],
      enter: sitting.say.terminal.keys.back,
      last: true,
    }),
  );
  return choice === "gone" ? "gone" : "back";
}

async function howToPlay(sitting: Sitting): Promise<Exit | undefined> {
  const { say } = sitting;
  const game = await chooseGameName(say);
  if (!game) return undefined;
  const { commands, afterwards } = say.terminal;
  const text = [...aboutGame(say, game).rules, "", say.help.hints, commands, ...(hasReview(game) ? [afterwards] : [])];
  return read(sitting, gameTitle(say, game), () => wrap(text.join("\n")));
}

async function chooseLevel(say: Catalogue, current: Level | undefined): Promise<Level | undefined> {
  const level = await choose<Level | "usual">(say.menu.whichLevel, [
    { value: "usual", label: say.menu.usualLevel, hint: say.menu.usualLevelHint },
    ...LEVELS.map((value) => ({ value, label: say.listTitles[value] })),
  ]);
  return level === "usual" ? undefined : (level ?? current);
}

async function carryOut(sitting: Sitting, choice: string, choices: Choices): Promise<Exit | undefined> {
  const { say, service, player } = sitting;
  if (isGameName(choice)) {
    const request = { game: choice, daily: todayOf(sitting) };
    return playOnScreen(sitting, request, await yesterdayNotes(sitting, request));
  }
  if (choice === "play") {
    const request = await chooseGame(say, choices);
    return request && playOnScreen(sitting, request, []);
  }
  if (choice === "stats") {
    const stats = await statsOf(service, player);
    return read(sitting, say.site.stats, (paint) => statsLines(say, stats, paint));
  }
  if (choice === "help") return howToPlay(sitting);
  if (choice === "level") choices.level = await chooseLevel(say, choices.level);
  if (choice === "language") await chooseLanguage(sitting, choices);
  if (choice === "words") choices.words = await chooseWords(sitting, choices.words);
  return undefined;
}

export async function runMenu(sitting: Sitting): Promise<void> {
  const { say } = sitting;
  const choices: Choices = {};
  // The library has no option for the line below each question, but lets it be replaced.
  const paint = paintFor(process.stdout);
  SELECT_INSTRUCTIONS.splice(
    0,
    SELECT_INSTRUCTIONS.length,
    ...say.menu.keys.map(({ key, does }) => `${paint("dim", key)} ${does}`),
  );
  intro("Wordnook");
  let practising = false;
  for (;;) {
    const today = await todaysItems(sitting);
    const items: Item<string>[] = [
      ...today,
      { value: "play", label: say.menu.play },
      { value: "help", label: say.site.help },
      { value: "level", label: say.menu.level(choices.level ? say.listTitles[choices.level] : say.menu.usualLevel) },
      { value: "words", label: say.menu.words(choices.words?.title ?? say.menu.builtIn) },
      { value: "language", label: say.menu.language(say.format.language(sitting.player.language ?? say.tag)) },
      { value: "stats", label: say.site.stats },
      { value: "quit", label: say.menu.quit },
    ];
    const unplayed = practising ? undefined : today.find(({ finished }) => !finished);
    const choice = await choose(say.menu.question, items, unplayed?.value ?? "play");
    if (choice === undefined || choice === "quit") return;
    if (["play", "level", "words"].includes(choice)) practising = true;
    else if (isGameName(choice)) practising = false;
    try {
      if ((await carryOut(sitting, choice, choices)) === "gone") return;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      log.error(problemText(say, error));
    }
  }
}
