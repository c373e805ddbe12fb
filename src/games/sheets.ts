import { sheet as anagram } from "./anagram/sheet.ts";
import { sheet as hangman } from "./hangman/sheet.ts";

/** The games that have a worksheet. */
export const SHEETS = { anagram, hangman };

export type PrintGame = keyof typeof SHEETS;

export const PRINT_GAMES = Object.keys(SHEETS) as [PrintGame, ...PrintGame[]];
