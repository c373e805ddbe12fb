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
  medium: "Medio",
  hard: "Difficile",
  animals: "Animali",
  body: "Corpo",
  clothes: "Vestiti",
  food: "Cibo",
  home: "Casa",
  music: "Musica",
  nature: "Natura",
  school: "Scuola",
  space: "Spazio",
  sports: "Sport",
  transport: "Trasporti",
  weather: "Meteo",
};
