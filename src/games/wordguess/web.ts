import { z } from "@hono/zod-openapi";
import { figure, figureOf, pattern, reviewedTurn, type WebParts } from "../../web/game-parts.ts";
import { MODES } from "./rules.ts";

export const markedRows = {
  pattern,
  rows: z.array(z.object({ word: z.string(), marks: z.string().describe("c correct, m misplaced, w wrong.") })),
  keyboard: z.record(z.string(), z.enum(["c", "m", "w"])),
};

export const web: WebParts = {
  viewName: "WordGuessView",
  view: {
    length: z.int(),
    mode: z.enum(MODES),
    ...markedRows,
    guessesLeft: z.int(),
  },

  options: { mode: z.enum(MODES).optional().describe("Word Guess only.") },

  review: {
    turns: z.array(
      reviewedTurn.extend({ marks: z.string(), best: figureOf(z.string().nullable()), skill: figure, luck: figure }),
    ),
  },
};
