import { z } from "@hono/zod-openapi";
import { MAX_WORD_LENGTH } from "../../engine/lists.ts";
import { figure, figureOf, letters, pattern, reviewedTurn, type WebParts } from "../../web/game-parts.ts";
import { MAX_LIVES } from "./rules.ts";

export const web: WebParts = {
  viewName: "HangmanView",
  view: {
    pattern,
    hits: letters,
    misses: letters,
    wrongWords: z.array(z.string()),
    lives: z.int(),
    livesLeft: z.int(),
    headStart: z.int().optional().describe("How many letters were given at the start, if any."),
    capitals: z.array(z.int()).optional().describe("The places, among those shown, of the word's own capitals."),
  },

  options: {
    lives: z.int().min(1).max(MAX_LIVES).optional().describe("Hangman only."),
    reveal: z
      .union([z.int().min(0).max(MAX_WORD_LENGTH), z.literal(true)])
      .optional()
      .describe("Hangman only: letters filled in at the start. `true` picks up to a third of them."),
  },

  review: {
    turns: z.array(
      reviewedTurn.extend({ hit: z.boolean(), chance: figure, best: figureOf(z.string()), bestChance: figure }),
    ),
  },
};
