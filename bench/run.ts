import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { classes } from "./classes.ts";
import { heavy } from "./heavy.ts";
import { lists } from "./lists.ts";
import { moves } from "./moves.ts";
import { packs } from "./packs.ts";
import { rooms } from "./rooms.ts";
import { hangmanSolver, wordGuessSolver } from "./solvers.ts";
import { startup } from "./startup.ts";

const file = (path: string): string => resolve(path);
const PARTS = ["startup", "packs", "lists", "solvers", "moves", "rooms", "classes", "heavy"];

const command = new Command("npm run bench --")
  .addArgument(new Argument("[parts...]", "default: all").choices(PARTS))
  .option("--answers <file>", "Word Guess answers, with salet's game among them", file)
  .option("--guesses <file>", "Word Guess guesses", file)
  .option("--peer <program>", "Alex Selby's solver, to run beside ours", file)
  .option("--hangman <file>", "a word list, such as /usr/share/dict/american-english", file)
  .parse();
const { answers, guesses, peer, hangman } = command.opts();
const wanted = (part: string): boolean => command.args.length === 0 || command.args.includes(part);

if (wanted("startup")) startup();
if (wanted("packs")) packs();
if (wanted("lists")) lists();
if (wanted("solvers")) {
  if (answers && guesses) wordGuessSolver(answers, guesses, peer);
  else console.log("Not run: the Word Guess solver, which needs --answers and --guesses.");
  if (hangman) hangmanSolver(hangman);
  else console.log("Not run: the Hangman solver, which needs --hangman.");
}
if (wanted("moves")) await moves();
if (wanted("rooms")) await rooms();
if (wanted("classes")) await classes();
if (wanted("heavy")) await heavy();
