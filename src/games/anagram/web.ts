import { z } from "@hono/zod-openapi";
import { letters, pattern, type WebParts } from "../../web/game-parts.ts";

export const web: WebParts = {
  viewName: "AnagramView",
  view: {
    letters,
    reshuffles: z.array(letters).describe("Other orders that are fit to show."),
    pattern,
    tries: z.array(z.string()),
  },
  review: { otherAnswers: z.array(z.string()) },
};
