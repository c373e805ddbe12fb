import { arranged } from "../engine/keyboards.ts";
import { terminalOf } from "../games/terminal.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { headingLine, meaningLines, placeText, statusLines } from "./game-lines.ts";
import type { Page } from "./page.ts";
import type { Screen } from "./screen.ts";
import type { Finish } from "./turns.ts";

interface Ending extends Pick<Page, "enter" | "last"> {
  /** For the heading, instead of the place in the run. */
  standing?: string;
  /** What follows the result. */
  below?(): string[];
}

/** A finished game: its board, how it went, and its words with their meanings. */
export function resultPage(say: Catalogue, { paint }: Screen, { view, habit }: Finish, ending: Ending): Page {
  const { standing = placeText(say, view), below, ...keys } = ending;
  const lines = (): string[] => [
    headingLine(say, view, paint, standing),
    "",
    ...terminalOf(view.game).lines({ ...view, keys: arranged(view.keys, say.tag) }, say, paint, {
      draft: [],
      shuffles: 0,
      caret: "",
    }),
    "",
    ...statusLines(say, view, paint),
    ...meaningLines(view, paint),
    ...(below ? ["", ...below()] : []),
  ];
  return { ...keys, lines, habit, finished: view };
}
