import { type Command, InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

/** Adds the flags that say how a word file is read. They arrive under the names of `ReadOptions`. */
export function withReadingFlags(command: Command): Command {
  return command
    .option("--language <tag>", "the language of your own words, such as es")
    .option("--encoding <name>", "the file's encoding, such as windows-1251")
    .option("--separator <character>", "what divides its columns: a character, tab, comma, semicolon, space or none")
    .option("--column <name>", "the column with the words: a name, a number from 1, or all")
    .option("--sheet <name>", "the workbook's sheet: a name or a number from 1")
    .option("--keep-names", "keep a dictionary's names and possessives");
}

/** Adds the flags of a command that makes a file from a word list. */
export function withWordFile(command: Command, output: string): Command {
  return withReadingFlags(command.requiredOption("--words <file>", "the word list"))
    .requiredOption("-o, --output <file>", output)
    .option("--title <text>", "the heading (default: the list's own, or the file's name)");
}
