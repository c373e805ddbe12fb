import { Option } from "commander";
import { EDIT_MARKS, type Marked } from "../../engine/edits.ts";
import { inDirection, type TerminalParts } from "../../terminal/game-parts.ts";
import { flowed, type Paint, wrap } from "../../terminal/style.ts";
import { narrator, wordToLookAt } from "./narrator.ts";
import { PROMPTS } from "./rules.ts";

const LOOKS = { right: ["c", "[]"], wrong: ["m", "()"], extra: ["w", "--"], missing: ["m", "  "] } as const;

function cell({ mark, letter = "_" }: Marked, paint: Paint): string {
  const [style, [before, after]] = [LOOKS[mark][0], [...LOOKS[mark][1]]];
  return paint(style, before + (letter === " " && mark !== "right" ? "␣" : letter) + after);
}

export const terminal: TerminalParts<"spell"> = {
  ...narrator,

  freeText: true,

  lines(view, say, paint, live) {
    const { board, terminal: own } = say.games.spell;
    const { attempts, prompt, given, status } = view;
    const word = wordToLookAt(view);
    if (word) {
      const shown = live?.typing ? paint("dim", own.covered) : paint("bold", word);
      return [...wrap(prompt === "hear" ? own.noVoice : own.look), "", `  ${shown}`];
    }
    const rows = attempts.flatMap(({ marks }) =>
      flowed(
        inDirection(
          marks.map((each) => cell(each, paint)),
          view,
        ),
        " ",
      ),
    );
    const used = EDIT_MARKS.filter((mark) => attempts.some(({ marks }) => marks.some((each) => each.mark === mark)));
    const legend = used.map(
      (mark) => `${cell(mark === "missing" ? { mark } : { mark, letter: "a" }, paint)} ${board.edits[mark]}`,
    );
    return [
      ...(rows.length > 0 ? rows : wrap(prompt === "clue" ? own.fromClue : "")),
      ...(status === "won" || rows.length === 0 ? [] : ["", ...flowed(legend, "   ")]),
      ...(given && status === "playing" ? ["", `${given}…`] : []),
    ];
  },

  flags: () => [
    new Option("--prompt <prompt>", "Spell: how the word is asked for; hear is shown, as look").choices(PROMPTS),
  ],
};
