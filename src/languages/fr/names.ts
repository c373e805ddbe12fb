import type { GameName } from "../../games/rules.ts";
import type { GameText } from "../wording.ts";
import * as anagram from "./games/anagram.ts";
import * as hangman from "./games/hangman.ts";
import * as ladder from "./games/ladder.ts";
import * as quartet from "./games/quartet.ts";
import * as spell from "./games/spell.ts";
import * as wordguess from "./games/wordguess.ts";

export const games = { wordguess, hangman, anagram, quartet, ladder, spell } satisfies Record<GameName, GameText>;

export const listTitles = {
  easy: "Facile",
  medium: "Moyen",
  hard: "Difficile",
  animals: "Animaux",
  body: "Corps",
  clothes: "Vêtements",
  food: "Aliments",
  home: "Maison",
  music: "Musique",
  nature: "Nature",
  school: "École",
  space: "Espace",
  sports: "Sports",
  transport: "Transports",
  weather: "Météo",
};
