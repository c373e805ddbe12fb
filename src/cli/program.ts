import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { LEVELS } from "../engine/game.ts";
import { MAX_WORD_LENGTH } from "../engine/lists.ts";
import { GAME_NAMES, OTHER_PICTURES } from "../games/rules.ts";
import { terminalOf } from "../games/terminal.ts";
import { USUAL_CATALOGUE } from "../languages/catalogue.ts";
import { aboutGame } from "../languages/wording.ts";
import { MAX_VERSIONS, PAPERS, PRINTABLE } from "../print/options.ts";
import { wholeNumber } from "../terminal/game-parts.ts";
import { menu, play, stats } from "./play.ts";

/** Adds the flags that say how a word file is read. They arrive under the names of `ReadOptions`. */
function withReadingFlags(command: Command): Command {
  return command
    .option("--language <tag>", "the words' language, such as es")
    .option("--encoding <name>", "the file's encoding, such as windows-1251")
    .option("--separator <character>", "what divides its columns: a character, tab, comma, semicolon, space or none")
    .option("--column <name>", "the column with the words: a name, a number from 1, or all")
    .option("--clue-column <name>", "the column with the clues: a name, a number from 1, or none")
    .option("--sheet <name>", "the workbook's sheet: a name or a number from 1")
    .option("--keep-names", "keep a dictionary's names and possessives");
}

/** Adds the flags of a command that makes a file from a word list. */
function withWordFile(command: Command, output: string): Command {
  return withReadingFlags(command.requiredOption("--words <file>", "the word list"))
    .requiredOption("-o, --output <file>", output)
    .option("--title <text>", "the heading (default: the list's own, or the file's name)");
}

/** Enough for a school of 1,000 behind one address, each pupil moving every three seconds. */
export const USUAL_RATE_LIMIT = 60_000;

/** A longer one makes a QR code too fine to scan. */
const MAX_LINK_LENGTH = 400;

function webAddress(text: string): string {
  const { href = "" } = URL.parse(text) ?? {};
  if (/^https?:/.test(href) && href.length <= MAX_LINK_LENGTH) return href;
  throw new InvalidArgumentError(`Use an http:// or https:// address of up to ${MAX_LINK_LENGTH} characters.`);
}

function database(what: string): Option {
  return new Option("--db <location>", `${what} (default: wordnook.db in the data folder)`).env("WORDNOOK_DB");
}

/** Declares every command. Apart from the terminal's games, each one's code is loaded only when it is run. */
export function createProgram(): Command {
  const program = new Command("wordnook")
    .description("Word games, on built-in words or your own. Without a command, opens the menu.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "wordnook:")) });

  program.command("menu", { isDefault: true, hidden: true }).argument("[command...]").action(menu);

  const playCommand = program
    .command("play")
    .description("play in the terminal")
    .addArgument(new Argument("<game>").choices(GAME_NAMES))
    .addOption(new Option("--level <level>", "how hard the words are").choices(LEVELS))
    .option("--length <letters>", "only words of this length", wholeNumber(1, MAX_WORD_LENGTH));
  for (const flag of GAME_NAMES.flatMap((game) => terminalOf(game).flags?.() ?? [])) playCommand.addOption(flag);
  playCommand
    .addOption(new Option("--daily [date]", "the puzzle of today, or of YYYY-MM-DD").conflicts(["words", "topic"]))
    .option("--words <file>", "play the words in a file")
    .addOption(
      new Option("--topic <name>", "play a built-in topic, such as animals or animals-pictures").conflicts("words"),
    )
    .addOption(
      new Option("--two-player", "one player types the word, the other guesses it").conflicts([
        "daily",
        "words",
        "topic",
        "level",
        "length",
      ]),
    );
  withReadingFlags(playCommand).action(play);

  withReadingFlags(program.command("words"))
    .description("show how a word list is read")
    .argument("<file>", "text, CSV, .xlsx, JSON, or a Quizlet, Anki, KVTML or Hunspell file")
    .option("--json", "print JSON")
    .action(async (file, options) => (await import("./files.ts")).words(file, options));

  program
    .command("serve")
    .description("serve the web games and the API")
    .addOption(
      new Option("--port <port>", "0 picks a free one")
        .env("WORDNOOK_PORT")
        .default(8080)
        .argParser(wholeNumber(0, 65535)),
    )
    .addOption(
      new Option("--host <address>", "0.0.0.0 lets other devices in").env("WORDNOOK_HOST").default("127.0.0.1"),
    )
    .addOption(database("a SQLite file or a postgres:// address"))
    .addOption(
      new Option("--daily-key <key>", "a secret that gives you a daily calendar of your own").env("WORDNOOK_DAILY_KEY"),
    )
    .addOption(
      new Option("--teacher-key <key>", "a secret that is needed to make lists, rooms and classes").env(
        "WORDNOOK_TEACHER_KEY",
      ),
    )
    .addOption(
      new Option("--embed-origins <origins>", "the sites that may frame /embed/GAME, such as https://example.org").env(
        "WORDNOOK_EMBED_ORIGINS",
      ),
    )
    .addOption(
      new Option("--rate-limit <n|off>", "requests a minute from one address")
        .env("WORDNOOK_RATE_LIMIT")
        .default(USUAL_RATE_LIMIT)
        .argParser((text) => (text === "off" ? text : wholeNumber(1, 1e9)(text))),
    )
    .addOption(
      new Option("--trust-proxy <addresses>", "the proxies whose forwarded headers count, such as 127.0.0.1").env(
        "WORDNOOK_TRUST_PROXY",
      ),
    )
    .addOption(
      new Option("--log <what>", "what to log on standard error")
        .choices(["faults", "requests"])
        .default("faults")
        .env("WORDNOOK_LOG"),
    )
    .action(async (options) => (await import("./serve.ts")).serve(options));

  program
    .command("backup")
    .description("copy the SQLite database, also while it is being served")
    .argument("<file>", "where to put the copy")
    .addOption(database("the SQLite file"))
    .action(async (file, options) => (await import("./database.ts")).backup(file, options));

  program
    .command("migrate")
    .description("copy the SQLite database into an empty PostgreSQL one")
    .argument("<url>", "postgres://USER@HOST/NAME")
    .addOption(database("the SQLite file"))
    .action(async (url, options) => (await import("./database.ts")).migrate(url, options));

  program
    .command("stats")
    .description("show the terminal player's statistics")
    .option("--language <tag>", "the words' language, such as es")
    .option("--json", "print JSON")
    .action(stats);

  withWordFile(program.command("print"), "the PDF to write")
    .description("make a worksheet and its answer key, or a pack of them all")
    .addArgument(new Argument("<game>").choices(PRINTABLE))
    .addOption(new Option("--paper <size>", "the paper").choices(PAPERS).default("a4"))
    .option("--versions <count>", "how many different sheets", wholeNumber(1, MAX_VERSIONS), 1)
    .option("--word-bank", "list the answers above the puzzles")
    .addOption(
      new Option("--level <level>", "the word search's: easy runs across and down").choices(LEVELS).default("easy"),
    )
    .option("--link <url>", "where the words are played, for the take-home list's QR code", webAddress)
    .action(async (game, options) => (await import("./files.ts")).print(game, options));

  const exportCommand = withWordFile(program.command("export"), "the HTML file to write")
    .description("put every game on a list into one offline file")
    .option("--show-clues", "show each clue from the start")
    .action(async (options) => (await import("./files.ts")).exportGames(options));
  for (const { game, picture } of OTHER_PICTURES)
    exportCommand.option(`--${picture}`, aboutGame(USUAL_CATALOGUE, game).pictures?.[picture]?.onList);

  withReadingFlags(program.command("site"))
    .description("write the player's site, for any static host")
    .requiredOption("-o, --output <folder>", "where to write it")
    .option("--words <file...>", "a word list to offer on it; give as many as you like")
    .action(async (options) => (await import("./site.ts")).site(options));

  const solve = program.command("solve").description("help with a board from anywhere");
  for (const game of GAME_NAMES) {
    terminalOf(game).addSolver?.((summary) =>
      solve
        .command(game)
        .description(summary)
        .option("--language <tag>", "the words' language, such as es")
        .option("--dictionary", "name the dictionary's words too, which nobody has checked")
        .option("--json", "print JSON"),
    );
  }

  return program;
}
