import { Problem } from "../codes.ts";
import { readTable } from "../import/entries.ts";
import { textTable } from "../import/formats/delimited.ts";
import { type Reading, UPLOAD_LIMITS } from "../import/reading.ts";
import { withWords } from "./words.ts";

/** It is large, and too new for Safari before 16.4, so is a script of its own, with its own `Problem`. */
export async function readPasted(text: string, language: string): Promise<Reading | Pick<Problem, "fault">> {
  try {
    return await withWords(() => readTable(textTable(text, {}, false), { language }, UPLOAD_LIMITS));
  } catch (error) {
    if (error instanceof Problem) return error.toJSON();
    throw error;
  }
}
