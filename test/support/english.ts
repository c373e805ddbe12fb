import { Problem } from "../../src/codes.ts";
import { USUAL_CATALOGUE } from "../../src/languages/catalogue.ts";
import { problemText } from "../../src/languages/wording.ts";

export const say = USUAL_CATALOGUE;

/** Rejects with the problem's code and its sentence in English. */
export function inEnglish(attempt) {
  return attempt.catch((error) => {
    throw error instanceof Problem
      ? Object.assign(new Error(problemText(say, error)), { code: error.code, problem: error })
      : error;
  });
}
