import { z } from "@hono/zod-openapi";
import { EDIT_MARKS } from "../../engine/edits.ts";
import type { WebParts } from "../../web/game-parts.ts";
import { PROMPTS } from "./rules.ts";

const optionalText = (description: string) => z.string().optional().describe(description);

export const web: WebParts = {
  viewName: "SpellView",
  view: {
    prompt: z.enum(PROMPTS),
    attempts: z.array(
      z.object({
        text: z.string().describe("As it was typed."),
        marks: z
          .array(z.object({ mark: z.enum(EDIT_MARKS), letter: z.string().optional() }))
          .describe("Its shortest edit to the word. A place that is missing has no letter."),
      }),
    ),
    attemptsLeft: z.int(),
    say: optionalText("With `hear`: the word, as a voice should read it."),
    sentence: optionalText("With `hear`: the clue or sentence to read after it."),
    spelling: optionalText("With `hear`, until the first attempt: the word to show, where that is not `say`."),
    show: optionalText("With `look`, until the first attempt: the word."),
    given: optionalText("The start of the word, as far as hints have given it."),
    known: z.boolean().optional().describe("Once it is over: whether the first attempt was right, with no hint."),
  },

  options: {
    prompt: z.enum(PROMPTS).optional().describe("Spell only. `hear` if absent. `clue` deals only words that have one."),
  },
};
