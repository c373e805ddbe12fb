import { z } from "@hono/zod-openapi";
import { STATUSES } from "../../engine/game.ts";
import { WORD_SOURCES } from "../../engine/reviews.ts";
import type { GameName as Name } from "../../games/rules.ts";
import { MODES } from "../../games/wordguess/rules.ts";
import { GameName, PlayOptions } from "../input.ts";

const letters = z.array(z.string());
const pattern = z.array(z.string().nullable()).describe("A character for each place that is known, else null.");

export const Settings = PlayOptions.extend({
  daily: z.string().max(10).optional().describe("A date, as YYYY-MM-DD."),
  room: z.string().max(64).optional().describe("The code of a room that you have joined."),
  challenge: z.string().max(64).optional().describe("A challenge's id."),
});

const CommonView = z.object({
  id: z.string(),
  game: GameName,
  status: z.enum(STATUSES),
  turn: z.int().describe("Moves accepted so far."),
  language: z.string(),
  keys: z.array(letters).describe("The rows of an on-screen keyboard."),
  hintsUsed: z.int(),
  last: z
    .object({
      type: z.enum(["guess", "hint", "give-up"]),
      text: z.string().optional(),
      letter: z.string().optional(),
      place: z.int().optional(),
    })
    .optional(),
  clue: z.string().optional().describe("After the first hint, or once the game is over."),
  answer: z.string().optional().describe("Only once the game is over."),
  settings: Settings.describe("What the game was started with."),
  tally: z
    .object({ solved: z.int(), failed: z.int(), total: z.int() })
    .optional()
    .describe("The run so far, in free play."),
});

const VIEWS = {
  hangman: CommonView.extend({
    game: z.literal("hangman"),
    pattern,
    hits: letters,
    misses: letters,
    wrongWords: z.array(z.string()),
    lives: z.int(),
    livesLeft: z.int(),
  }).openapi("HangmanView"),
  wordguess: CommonView.extend({
    game: z.literal("wordguess"),
    length: z.int(),
    mode: z.enum(MODES),
    pattern,
    rows: z.array(z.object({ word: z.string(), marks: z.string().describe("c correct, m misplaced, w wrong.") })),
    guessesLeft: z.int(),
    keyboard: z.record(z.string(), z.enum(["c", "m", "w"])),
  }).openapi("WordGuessView"),
  anagram: CommonView.extend({
    game: z.literal("anagram"),
    letters,
    reshuffles: z.array(letters).describe("Other orders that are fit to show."),
    pattern,
    tries: z.array(z.string()),
  }).openapi("AnagramView"),
} satisfies Record<Name, z.ZodType>;

type ViewSchema = (typeof VIEWS)[Name];

export const View = z.discriminatedUnion("game", Object.values(VIEWS) as [ViewSchema, ...ViewSchema[]]).openapi("View");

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
const turn = z.int().min(0).max(1_000_000).describe("The `turn` of the view that this move answers.");

export const MoveRequest = z
  .discriminatedUnion("type", [
    z.object({ turn, type: z.literal("guess"), text: z.string().max(400) }),
    z.object({ turn, type: z.literal("hint") }),
    z.object({ turn, type: z.literal("give-up") }),
  ])
  .openapi("Move");

export const ChallengeRequest = z.object({
  game: GameName,
  word: z.string(),
  clue: z.string().optional(),
  language: z.string().optional().describe("A BCP 47 tag. Guessed from the word if absent."),
});
