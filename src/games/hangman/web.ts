import { z } from "@hono/zod-openapi";
import { MAX_WORD_LENGTH } from "../../engine/lists.ts";
import {
  type Choice,
  choicesOf,
  figure,
  figureOf,
  letters,
  pattern,
  reviewedTurn,
  type WebParts,
} from "../../web/game-parts.ts";
import { EASY_LIVES, MAX_LIVES, PICTURES, USUAL_LIVES } from "./rules.ts";

const LIVES = Array.from({ length: MAX_LIVES }, (_, index): Choice => [index + 1, `${index + 1}`]);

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

  settings({ games }) {
    const say = games.hangman.settings;
    return [
      { name: "picture", label: say.drawing, choices: choicesOf(PICTURES, PICTURES[0], (picture) => say[picture]) },
      {
        name: "lives",
        label: say.lives,
        dropDown: true,
        choices: [["", say.usualLives(USUAL_LIVES, EASY_LIVES)], ...LIVES],
      },
      {
        name: "reveal",
        label: say.headStart,
        help: say.headStartHelp,
        choices: [
          ["", say.off],
          ["true", say.on],
        ],
      },
    ];
  },
};
