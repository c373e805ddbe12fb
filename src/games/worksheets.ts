import type { MakeSheet } from "../print/sheet.ts";
import { worksheet as anagram } from "./anagram/worksheet.ts";
import { worksheet as hangman } from "./hangman/worksheet.ts";
import type { PRINT_GAMES } from "./rules.ts";
import { worksheet as spell } from "./spell/worksheet.ts";

export const WORKSHEETS: Record<(typeof PRINT_GAMES)[number], MakeSheet> = { spell, hangman, anagram };
