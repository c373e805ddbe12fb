import { characters } from "./alphabet.ts";

const BLANK = "___";
/** A shorter word turns up inside others by chance. */
const SHORTEST_PART = 4;

/** A clue with its word blanked out, as a teacher's example sentence needs. */
export function withoutAnswer(clue: string, word: string, language: string): string {
  const answer = characters(word, language).join("");
  if (!characters(clue, language).join("").includes(answer)) return clue;
  const letters = answer.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/[iı]/g, "[iıİ]");
  const pattern = answer.length < SHORTEST_PART ? `(?<!\\p{L})${letters}(?!\\p{L})` : letters;
  return clue.replace(new RegExp(pattern, "giu"), BLANK);
}
