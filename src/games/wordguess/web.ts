import { z } from "@hono/zod-openapi";
import { choicesOf, figure, figureOf, pattern, reviewedTurn, type WebParts } from "../../web/game-parts.ts";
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

  settings({ games }) {
    const say = games.wordguess.settings;
    return [
      { name: "length", label: say.letters, help: say.lettersHelp, choices: choicesOf([4, 5, 6, 7, 8], 5, String) },
      {
        name: "mode",
        label: say.mode,
        help: say.modeHelp,
        choices: choicesOf(MODES, "normal", (mode) => say.modes[mode]),
      },
    ];
  },
};
