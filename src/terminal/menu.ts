import { homedir } from "node:os";
import { intro, isCancel, log, note, select, text } from "@clack/prompts";
import { Problem } from "../codes.ts";
import type { Level } from "../engine/game.ts";
import { LEVELS } from "../engine/game.ts";
import { GAME_NAMES, type GameName } from "../games/rules.ts";
import { PACKS } from "../languages/installed.ts";
import { problemText } from "../languages/wording.ts";
import { HELP, HINT_HELP, LEVEL_NAMES } from "../messages/help.ts";
import { gameTitle } from "../messages/play.ts";
import { MENU, TERMINAL } from "../messages/terminal.ts";
import { localDate } from "../service/dates.ts";
import { systemTimeZone } from "../service/players.ts";
import { statsOf } from "../service/stats.ts";
import { type PlayRequest, playRun } from "./play.ts";
import { statsText } from "./reports.ts";
import type { Sitting } from "./sitting.ts";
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

function chooseGameName(): Promise<GameName | undefined> {
  const games = GAME_NAMES.map((value) => ({ value, label: gameTitle(value), hint: HELP[value].summary }));
  return choose<GameName>(MENU.whichGame, games);
}

async function chooseGame({ service }: Sitting, { level, words }: Choices): Promise<PlayRequest | undefined> {
  const game = await chooseGameName();
  if (!game) return undefined;
  const way = await choose(MENU.whichWay, [
    { value: "run", label: MENU.run },
    { value: "daily", label: gameTitle(game, true) },
    { value: "pair", label: MENU.twoPlayers },
  ]);
  if (way === "run") return { game, level, list: words?.list };
  if (way === "daily") return { game, daily: localDate(service.now(), systemTimeZone()) };
  return way && { game, twoPlayer: true };
}

async function chooseWords(sitting: Sitting, current: Choices["words"]): Promise<Choices["words"]> {
  const topics = PACKS.usual.topicLists().map(({ id, title }) => ({ value: id, label: title }));
  const choice = await choose(MENU.whichWords, [
    { value: "file", label: MENU.ownFile },
    { value: "built-in", label: MENU.builtIn },
    ...topics,
  ]);
  if (choice === "built-in") return undefined;
  const topic = topics.find(({ value }) => value === choice);
  if (topic) return { list: topic.value, title: topic.label };
  const typed = choice && (await text({ message: MENU.whichFile }));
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
async function howToPlay(): Promise<void> {
  const game = await chooseGameName();
  if (game) note([...HELP[game].rules, HINT_HELP, TERMINAL.commands, TERMINAL.afterwards].join("\n"), gameTitle(game));
}

export async function runMenu(sitting: Sitting): Promise<void> {
  const choices: Choices = {};
  intro("Wordnook");
  for (;;) {
    const choice = await choose(MENU.question, [
      { value: "play", label: MENU.play },
      { value: "help", label: MENU.help },
      { value: "level", label: MENU.level(choices.level ? LEVEL_NAMES[choices.level] : MENU.usualLevel) },
      { value: "words", label: MENU.words(choices.words?.title ?? MENU.builtIn) },
      { value: "stats", label: MENU.stats },
      { value: "quit", label: MENU.quit },
    ]);
    try {
      if (choice === undefined || choice === "quit") return;
      if (choice === "help") await howToPlay();
      if (choice === "words") choices.words = await chooseWords(sitting, choices.words);
      if (choice === "stats")
        note(statsText(await statsOf(sitting.service, sitting.player), paintFor(process.stdout)), MENU.stats);
      if (choice === "level") {
        const level = await choose<Level | "usual">(MENU.whichLevel, [
          { value: "usual", label: MENU.usualLevel, hint: MENU.usualLevelHint },
          ...LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] })),
        ]);
        if (level) choices.level = level === "usual" ? undefined : level;
      }
      const request = choice === "play" && (await chooseGame(sitting, choices));
      if (request && (await playRun(sitting, request)) === "gone") return;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      log.error(problemText(sitting.say, error));
    }
  }
}
