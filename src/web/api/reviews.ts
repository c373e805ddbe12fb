import { z } from "@hono/zod-openapi";
import { WORD_SOURCES } from "../../engine/reviews.ts";
import { reviewGame } from "../../service/reviews.ts";
import { requireCaller } from "../identity.ts";
import { BY_ID, json, OR_PROBLEM, router } from "./describe.ts";

const figure = <Value extends z.ZodType>(value: Value) =>
  z.object({ value, exact: z.boolean().describe("Otherwise it is an estimate.") });
const Figure = figure(z.number()).openapi("Figure");
const source = z.enum(WORD_SOURCES).describe("The words that the answer was taken to be among.");
const Turn = z.object({ guess: z.string(), wordsBefore: Figure, wordsLeft: Figure });

export const Review = z
  .discriminatedUnion("game", [
    z.object({
      game: z.literal("wordguess"),
      source,
      turns: z.array(
        Turn.extend({ marks: z.string(), best: figure(z.string().nullable()), skill: Figure, luck: Figure }),
      ),
    }),
    z.object({
      game: z.literal("hangman"),
      source,
      turns: z.array(Turn.extend({ hit: z.boolean(), chance: Figure, best: figure(z.string()), bestChance: Figure })),
    }),
    z.object({ game: z.literal("anagram"), source, otherAnswers: z.array(z.string()) }),
  ])
  .openapi("Review");

export const reviews = router().openapi(
  {
    method: "get",
    path: "/games/{id}/review",
    summary: "The coach's review of a finished game",
    description: "409 `game-not-over` until then, and 503 `coach-busy` when too many are waiting.",
    request: { params: BY_ID },
    responses: { 200: json(Review, "The review."), ...OR_PROBLEM },
  },
  async (c) => c.json(await reviewGame(c.env.service, await requireCaller(c), c.req.valid("param").id), 200),
);
