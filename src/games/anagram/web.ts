import { z } from "@hono/zod-openapi";
import { letters, pattern, type WebParts } from "../../web/game-parts.ts";

export const scramble = {
  letters,
  reshuffles: z.array(letters).describe("Other orders that are fit to show."),
  pattern,
  tries: z.array(z.string()),
};

export const web: WebParts = {
  viewName: "AnagramView",
  view: scramble,
  review: { otherAnswers: z.array(z.string()) },
};
