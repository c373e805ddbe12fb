import { z } from "@hono/zod-openapi";
import { severalWords, type WebParts } from "../../web/game-parts.ts";
import { scramble } from "../anagram/web.ts";

export const web: WebParts = {
  viewName: "LadderView",
  view: {
    rung: z.int().describe("From 0. Once all are solved it is still the last."),
    ...scramble,
    solved: z.array(z.string()).describe("The words that the player made."),
    intended: z.string().optional().describe("The word that was dealt, when another has just solved its rung."),
    livesLeft: z.int(),
    ...severalWords,
  },
};
