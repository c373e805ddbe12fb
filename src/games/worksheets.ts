import { worksheet as anagram } from "./anagram/worksheet.ts";
import { worksheet as hangman } from "./hangman/worksheet.ts";

/** The games that have a worksheet. */
export const WORKSHEETS = { anagram, hangman };

export type PrintGame = keyof typeof WORKSHEETS;

export const PRINT_GAMES = Object.keys(WORKSHEETS) as [PrintGame, ...PrintGame[]];
