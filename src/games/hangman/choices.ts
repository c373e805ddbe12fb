import { type Choice, choicesOf, type GameChoices } from "../../ui/choices.ts";
import { EASY_LIVES, MAX_LIVES, PICTURES, USUAL_LIVES } from "./rules.ts";

const LIVES = Array.from({ length: MAX_LIVES }, (_, index): Choice => [index + 1, `${index + 1}`]);

export const choices: GameChoices = {
  settings({ games }) {
    const say = games.hangman.settings;
    return [
      { name: "picture", label: say.drawing, choices: choicesOf(PICTURES, PICTURES[0], (picture) => say[picture]) },
      {
        name: "lives",
        label: say.lives,
        dropDown: true,
        choices: [["", say.usualLives(USUAL_LIVES, EASY_LIVES)], ...LIVES],
      },
      {
        name: "reveal",
        label: say.headStart,
        help: say.headStartHelp,
        choices: [
          ["", say.off],
          ["true", say.on],
        ],
      },
    ];
  },
};
