import { z } from "@hono/zod-openapi";
import { severalWords, type WebParts } from "../../web/game-parts.ts";
import { markedRows } from "../wordguess/web.ts";

export const web: WebParts = {
  viewName: "QuartetView",
  view: {
    boards: z.array(z.object({ ...markedRows, solved: z.boolean(), clue: z.string().optional() })),
    guessesLeft: z.int(),
    hinted: z.int().optional().describe("The board that the latest move was a hint for, from 0."),
    ...severalWords,
  },
};
