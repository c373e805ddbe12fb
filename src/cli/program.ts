import { Argument, Command, Option } from "commander";
import { version } from "../../package.json";
import { MAX_WORD_LENGTH } from "../engine/entry.ts";
import { LEVELS } from "../engine/game.ts";
import { MAX_LIVES, USUAL_LIVES } from "../games/hangman/rules.ts";
import { GAME_NAMES } from "../games/rules.ts";
import { MODES } from "../games/wordguess/rules.ts";
import { MAX_VERSIONS, PAPERS, PRINT_GAMES } from "../print/choices.ts";
import { wholeNumber, withReadingFlags, withWordFile } from "./arguments.ts";
import { menu, play, stats } from "./play.ts";

/** Enough for a school of 1,000 behind one address, each pupil moving every three seconds. */
export const USUAL_RATE_LIMIT = 60_000;

function database(description: string): Option {
  return new Option("--db <location>", `${description} (default: wordnook.db in the data folder)`).env("WORDNOOK_DB");
}

/** Declares every command. Apart from the terminal's games, each one's code is loaded only when it is run. */
export function createProgram(): Command {
  const program = new Command("wordnook")
    .description("Hangman, a daily word and anagrams. Without a command, opens the menu.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "wordnook:")) });

  program.command("menu", { isDefault: true, hidden: true }).argument("[command...]").action(menu);

  const playCommand = program
    .command("play")
    .description("play in the terminal")
    .addArgument(new Argument("<game>").choices(GAME_NAMES))
    .addOption(new Option("--level <level>", "how hard the words are").choices(LEVELS))
    .option("--length <letters>", "only words of this length", wholeNumber(1, MAX_WORD_LENGTH))
    .option("--lives <count>", `Hangman: 1 to ${MAX_LIVES} lives`, wholeNumber(1, MAX_LIVES))
    .option("--reveal [letters]", "Hangman: start with some letters filled in", wholeNumber(0, MAX_WORD_LENGTH))
    .addOption(new Option("--mode <mode>", "Word Guess: how closely guesses must follow the marks").choices(MODES))
    .addOption(new Option("--daily [date]", "the puzzle of today, or of YYYY-MM-DD").conflicts(["words", "topic"]))
    .option("--words <file>", "play the words in a file")
    .addOption(new Option("--topic <name>", "play a built-in topic, such as animals").conflicts("words"))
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
    .option("--json", "print JSON")
    .action(stats);

  withWordFile(program.command("print"), "the PDF to write")
    .description("make a worksheet and its answer key")
    .addArgument(new Argument("<game>").choices(PRINT_GAMES))
    .addOption(new Option("--paper <size>", "the paper").choices(PAPERS).default("a4"))
    .option("--versions <count>", "how many different sheets", wholeNumber(1, MAX_VERSIONS), 1)
    .action(async (game, options) => (await import("./files.ts")).print(game, options));

  withWordFile(program.command("export"), "the HTML file to write")
    .description("put all three games on a list into one offline file")
    .option("--show-clues", "show each clue from the start")
    .option("--snowman", "draw a snowman instead of the gallows")
    .action(async (options) => (await import("./files.ts")).exportGames(options));

  const solve = program.command("solve").description("help with a board from anywhere");
  const solver = (game: string, description: string): Command =>
    solve
      .command(game)
      .description(description)
      .option("--language <tag>", "the language of your own words")
      .option("--json", "print JSON");

  solver("wordguess", "the words that fit, and the best guess")
    .argument("[clues...]", "such as crane=wmwwc: c correct, m misplaced, w wrong")
    .option("--answers <file>", "the possible answers (default: the built-in ones)")
    .option("--guesses <file>", "the words that may be guessed (default: the dictionary)")
    .option("--length <letters>", "the word's length, where no clue shows it", wholeNumber(1, MAX_WORD_LENGTH))
    .addOption(new Option("--mode <mode>", "the mode being played").choices(MODES).default("normal"))
    .addOption(new Option("--review", "judge each guess; without marks, the last is the answer").conflicts("tree"))
    .option("--tree", "find the strategy with the fewest guesses in all")
    .option("--opener <word>", "the strategy's first guess (default: try them all, which is slow)")
    .action(async (clues, options) => (await import("./solve/wordguess.ts")).solveWordGuess(clues, options));

  solver("hangman", "the words that fit, and the best letter")
    .argument("[pattern...]", "such as _a_a_a")
    .option("--misses <letters>", "the letters that were wrong")
    .option("--lives <count>", `lives left (default: ${USUAL_LIVES}, less the misses)`, wholeNumber(1, MAX_LIVES))
    .option("--words <file>", "the possible words (default: the built-in ones, then the dictionary)")
    .option("--all", "play every word, and count the wins")
    .action(async (pattern, options) => (await import("./solve/hangman.ts")).solveHangman(pattern, options));

  solver("anagram", "the words that some letters make")
    .argument("<letters...>")
    .option("--shorter", "shorter words too, down to three letters")
    .option("--words <file>", "the possible words (default: the dictionary)")
    .action(async (letters, options) => (await import("./solve/anagram.ts")).solveAnagram(letters, options));

  return program;
}
