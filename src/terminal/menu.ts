import { homedir } from "node:os";
import { intro, isCancel, log, note, SELECT_INSTRUCTIONS, select, text } from "@clack/prompts";
import { Problem } from "../codes.ts";
import { LEVELS, type Level, takesOneWord } from "../engine/game.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame, gameTitle, listTitle, problemText } from "../languages/wording.ts";
import { localDate, systemTimeZone } from "../service/daily.ts";
import { statsOf } from "../service/stats.ts";
import { type PlayRequest, playRun } from "./play.ts";
import type { Sitting } from "./sitting.ts";
import { statsText } from "./stats.ts";
import { paintFor } from "./style.ts";
import { useWordFile } from "./word-file.ts";

interface Choices {
  level?: Level;
  words?: { list: string; title: string };
}

/** Escape or Ctrl+C gives nothing. */
async function choose<T extends string>(
  message: string,
  options: { value: T; label: string; hint?: string }[],
): Promise<T | undefined> {
  const choice = await select<string>({ message, options });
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

async function chooseGame({ say, service }: Sitting, { level, words }: Choices): Promise<PlayRequest | undefined> {
  const game = await chooseGameName(say);
  if (!game) return undefined;
  const way = await choose(say.menu.whichWay, [
    { value: "run", label: say.menu.run },
    { value: "daily", label: gameTitle(say, game, true) },
    ...(takesOneWord(gameNamed(game)) ? [{ value: "pair" as const, label: say.menu.twoPlayers }] : []),
  ]);
  if (way === "run") return { game, level, list: words?.list };
  if (way === "daily") return { game, daily: localDate(service.now(), systemTimeZone()) };
  return way && { game, twoPlayer: true };
}

async function chooseWords(sitting: Sitting, current: Choices["words"]): Promise<Choices["words"]> {
  const { say, service } = sitting;
  const topics = service.packs.usual.topicLists().map((list) => ({ value: list.id, label: listTitle(say, list) }));
  const choice = await choose(say.menu.whichWords, [
    { value: "file", label: say.menu.ownFile },
    { value: "built-in", label: say.menu.builtIn },
    ...topics,
  ]);
  if (choice === "built-in") return undefined;
  const topic = topics.find(({ value }) => value === choice);
  if (topic) return { list: topic.value, title: topic.label };
  const typed = choice && (await text({ message: say.menu.whichFile }));
  if (typeof typed !== "string" || !typed.trim()) return current;
  // A file dragged into a terminal arrives in quotes.
  const path = typed
    .trim()
    .replace(/^(['"])(.*)\1$/, "$2")
    .replace(/^~(?=\/)/, homedir());
  const { list, notes } = await useWordFile(sitting, path);
  for (const line of notes) log.info(line);
  return { list, title: path };
}

/** One game at a time, so that it fits above the menu. */
async function howToPlay(say: Catalogue): Promise<void> {
  const game = await chooseGameName(say);
  if (game)
    note(
      [...aboutGame(say, game).rules, say.help.hints, say.terminal.commands, say.terminal.afterwards].join("\n"),
      gameTitle(say, game),
    );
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
  for (;;) {
    const choice = await choose(say.menu.question, [
      { value: "play", label: say.menu.play },
      { value: "help", label: say.site.help },
      { value: "level", label: say.menu.level(choices.level ? say.listTitles[choices.level] : say.menu.usualLevel) },
      { value: "words", label: say.menu.words(choices.words?.title ?? say.menu.builtIn) },
      { value: "stats", label: say.site.stats },
      { value: "quit", label: say.menu.quit },
    ]);
    try {
      if (choice === undefined || choice === "quit") return;
      if (choice === "help") await howToPlay(say);
      if (choice === "words") choices.words = await chooseWords(sitting, choices.words);
      if (choice === "stats")
        note(statsText(say, await statsOf(sitting.service, sitting.player), paint), say.site.stats);
      if (choice === "level") {
        const level = await choose<Level | "usual">(say.menu.whichLevel, [
          { value: "usual", label: say.menu.usualLevel, hint: say.menu.usualLevelHint },
          ...LEVELS.map((value) => ({ value, label: say.listTitles[value] })),
        ]);
        if (level) choices.level = level === "usual" ? undefined : level;
      }
      const request = choice === "play" && (await chooseGame(sitting, choices));
      if (request && (await playRun(sitting, request)) === "gone") return;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      log.error(problemText(say, error));
    }
  }
}
