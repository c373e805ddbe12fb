import { hunspellForms, naughtyWords, type Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: ["dictionary-es", "naughty-words"],
  longest: 9,
  accepted: () => hunspellForms("dictionary-es"),
  offensive: () => naughtyWords("es"),
};
