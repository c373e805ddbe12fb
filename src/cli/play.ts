import { wrongCall } from "../command-error.ts";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { takesOneWord } from "../engine/game.ts";
import type { WordChoice } from "../engine/lists.ts";
import { GAME_NAMES, type GameName, type GameOptions, gameNamed } from "../games/rules.ts";
import { parseLanguage } from "../import/language.ts";
import type { ReadOptions } from "../import/reading.ts";
import { localDate, systemTimeZone } from "../service/daily.ts";
import { statsOf } from "../service/stats.ts";
import { builtInPack, topicList } from "../terminal/built-in.ts";
import { playPiped } from "../terminal/piped.ts";
import { yesterdayNotes } from "../terminal/request.ts";
import { localCatalogue, type Sitting, withSitting } from "../terminal/sitting.ts";
import { statsLines } from "../terminal/stats.ts";
import { paintFor } from "../terminal/style.ts";

interface PlayFlags extends WordChoice, GameOptions, ReadOptions {
  daily?: string | true;
  words?: string;
  topic?: string;
  twoPlayer?: boolean;
}

/** A script that names no language must get the same words on every machine. */
const FOR_PROGRAMS = DEFAULT_LANGUAGE;

function goodbye({ say, score: { solved, failed } }: Sitting): string {
  return say.terminal.goodbye(solved, solved + failed);
}

export async function play(game: GameName, given: PlayFlags): Promise<void> {
  const { words, topic, daily, encoding, separator, column, clueColumn, sheet, keepNames, ...flags } = given;
  const reading = { encoding, separator, column, clueColumn, sheet, keepNames };
  if (words === undefined && Object.values(reading).some(Boolean)) {
    throw wrongCall("There is no file for that option to apply to. Name one with --words FILE.");
  }
  const language = flags.language === undefined ? undefined : parseLanguage(flags.language);
  const builtIn = words || flags.twoPlayer ? undefined : language && builtInPack(language).language;
  if (flags.twoPlayer && !takesOneWord(gameNamed(game)))
    throw wrongCall(`--two-player is for games of one word, and ${game} has several.`);

  await withSitting(async (sitting) => {
    const { say, service, player, score } = sitting;
    player.language = builtIn ?? (process.stdin.isTTY ? player.language : FOR_PROGRAMS);
    const topicId = topic === undefined ? undefined : topicList(topic, player.language);
    const file =
      words === undefined
        ? undefined
        : await (await import("../terminal/word-file.ts")).useWordFile(sitting, words, { ...reading, language });
    const date = daily === true ? localDate(service.now(), systemTimeZone()) : daily;
    const request = { ...flags, game, language, daily: date, list: file?.list ?? topicId };
    const notes = [...(file?.notes ?? []), ...(await yesterdayNotes(sitting, request))];
    for (const note of notes) process.stderr.write(`${note}\n`);
    // Standard error lies behind the game's screen until the player leaves, so its notes are said again.
    if (process.stdin.isTTY) await (await import("../terminal/play.ts")).playOnScreen(sitting, request, notes);
    else await playPiped(sitting, request);
    process.stdout.write(`${process.stdin.isTTY ? goodbye(sitting) : say.piped.score(score)}\n`);
  });
}

export async function menu([unknown]: string[]): Promise<void> {
  if (unknown) throw wrongCall(`There is no command “${unknown}”. See “wordnook --help”.`);
  if (!process.stdin.isTTY) throw wrongCall(`The menu needs a terminal. Try “wordnook play ${GAME_NAMES[0]}”.`);
  await withSitting(async (sitting) => {
    // Ctrl+D in a prompt closes the input, and the process ends without the prompt returning.
    process.once("exit", () => process.stdout.write(`\x1b[?25h${goodbye(sitting)}\n`));
    // After Ctrl+Z and fg, readline leaves the input paused, which would end the menu.
    process.on("SIGCONT", () => setImmediate(() => process.stdin.resume()));
    await (await import("../terminal/menu.ts")).runMenu(sitting);
  });
}

export async function stats({ json, language }: { json?: boolean; language?: string }): Promise<void> {
  const figures = await withSitting(({ service, player }) =>
    statsOf(service, {
      ...player,
      language: builtInPack(language ?? (json ? FOR_PROGRAMS : player.language)).language,
    }),
  );
  process.stdout.write(
    `${json ? JSON.stringify(figures) : statsLines(await localCatalogue(), figures, paintFor(process.stdout)).join("\n")}\n`,
  );
}
