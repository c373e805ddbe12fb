import { Problem } from "../codes.ts";
import { readTable } from "../import/entries.ts";
import { textTable } from "../import/formats/delimited.ts";
import { type Reading, UPLOAD_LIMITS } from "../import/reading.ts";
import { scriptLanguage } from "../languages/recognise.ts";
import { PACKS, withWords } from "./words.ts";

/** Telling one built-in language from another would take all their dictionaries, but another script is plain to see. */
function inItsScript(reading: Reading): Reading {
  const words = reading.entries.map(({ word }) => word);
  const language = PACKS.of(reading.language) && !/\p{sc=Latin}/u.test(words.join("")) && scriptLanguage(words);
  return language ? { ...reading, language, notes: [...reading.notes, { code: "language", language }] } : reading;
}

/** It is large, and too new for Safari before 16.4, so is a script of its own, with its own `Problem`. */
export async function readPasted(text: string, language: string): Promise<Reading | Pick<Problem, "fault">> {
  try {
    return await withWords(() => inItsScript(readTable(textTable(text, {}, false), { language }, UPLOAD_LIMITS)));
  } catch (error) {
    if (error instanceof Problem) return error.toJSON();
    throw error;
  }
}
