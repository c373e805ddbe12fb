import { choicesOf, type GameChoices } from "../../ui/choices.ts";
import { PROMPTS } from "./rules.ts";

export const choices: GameChoices = {
  ways({ games }) {
    const { label, ...names } = games.spell.ways;
    return { name: "prompt", label, choices: choicesOf(PROMPTS, PROMPTS[0], (prompt) => names[prompt]) };
  },
};
