import type { GameName } from "../../games/rules.ts";
import type { GameText } from "../wording.ts";
import * as anagram from "./games/anagram.ts";
import * as hangman from "./games/hangman.ts";
import * as ladder from "./games/ladder.ts";
import * as quartet from "./games/quartet.ts";
import * as spell from "./games/spell.ts";
import * as wordguess from "./games/wordguess.ts";

export const games = { wordguess, hangman, anagram, quartet, ladder, spell } satisfies Record<GameName, GameText>;

/** The levels and the topics, by their ids. */
export const listTitles = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  animals: "Animals",
  body: "Body",
  clothes: "Clothes",
  food: "Food",
  home: "Home",
  music: "Music",
  nature: "Nature",
  school: "School",
  space: "Space",
  sports: "Sports",
  transport: "Transport",
  weather: "Weather",
};
