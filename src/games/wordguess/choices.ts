import { choicesOf, type GameChoices } from "../../ui/choices.ts";
import { MODES } from "./rules.ts";

export const choices: GameChoices = {
  settings({ games }) {
    const say = games.wordguess.settings;
    return [
      { name: "length", label: say.letters, help: say.lettersHelp, choices: choicesOf([4, 5, 6, 7, 8], 5, String) },
      {
        name: "mode",
        label: say.mode,
        help: say.modeHelp,
        choices: choicesOf(MODES, "normal", (mode) => say.modes[mode]),
      },
    ];
  },
};
