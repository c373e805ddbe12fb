import { hunspellForms, naughtyWords, type Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: ["dictionary-pt", "naughty-words"],
  longest: 9,
  accepted: () => hunspellForms("dictionary-pt"),
  offensive: () => naughtyWords("pt"),
};
