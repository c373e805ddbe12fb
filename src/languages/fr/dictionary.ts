import { hunspellForms, naughtyWords, type Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: ["dictionary-fr", "naughty-words"],
  longest: 9,
  accepted: () => hunspellForms("dictionary-fr"),
  offensive: () => naughtyWords("fr"),
};
