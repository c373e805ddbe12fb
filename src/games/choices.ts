import type { GameChoices } from "../ui/choices.ts";
import { choices as hangman } from "./hangman/choices.ts";
import type { GameName } from "./rules.ts";
import { choices as spell } from "./spell/choices.ts";
import { choices as wordguess } from "./wordguess/choices.ts";

export const CHOICES: Record<GameName, GameChoices> = {
  wordguess,
  hangman,
  anagram: {},
  quartet: {},
  ladder: {},
  spell,
};
